#include "core/io/files/text_lines.hpp"
#include "core/io/import/tables/find_layout.hpp"
#include "core/io/import/tables/point_list.hpp"
#include "tests/fuzz/checks.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    using namespace tubewright;
    // A first line that starts with "=" is taken for --columns.
    std::string_view text = text_of(bytes, size);
    const std::string columns(text.starts_with('=') ? take_line(text).substr(1) : "");
    const Result<TableLayout> layout = find_layout(text, {.columns = columns});
    if (!layout) check_error(layout.error());
    if (layout && layout->kind == TableKind::points) check_drawing(read_point_list(text, *layout, {}));
    return 0;
}
