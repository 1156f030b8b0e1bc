#include "core/io/import/drawings/drawings.hpp"
#include "tests/fuzz/checks.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    using namespace tubewright;
    std::ignore = holds_only_lines(text_of(bytes, size));
    check_drawing(read_obj_lines(text_of(bytes, size), Unit::m, {}));
    return 0;
}
