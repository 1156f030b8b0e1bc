#include "core/io/import/drawings/drawings.hpp"
#include "tests/fuzz/checks.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    using namespace tubewright;
    check_drawing(read_svg(text_of(bytes, size), {}));
    return 0;
}
