#include "core/io/import/drawings/drawings.hpp"
#include "tests/fuzz/checks.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    using namespace tubewright;
    check_drawing(read_dxf(text_of(bytes, size), Unit::m, {}));
    return 0;
}
