#include "core/checks/find_problems.hpp"
#include "core/io/import/tables/bend_import.hpp"
#include "core/io/import/tables/find_layout.hpp"
#include "core/io/sheets.hpp"
#include "tests/fuzz/checks.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    using namespace tubewright;
    const std::string_view text = text_of(bytes, size);
    if (const Result<BendTable> pasted = read_pasted_bends(text, Unit::mm, {}); !pasted) check_error(pasted.error());
    const Result<TableLayout> layout = find_layout(text, {});
    if (!layout || layout->kind != TableKind::bends) return 0;
    const Result<OpenedDocument> opened = import_bends(text, *layout, {}, {});
    if (!opened) {
        check_error(opened.error());
        return 0;
    }
    require(!opened->document.paths.empty(), "there is a path");
    for (const PathPtr& path : opened->document.paths.list())
        require(std::isfinite(centreline_of(*path).length), "a path has a finite length");
    Scene scene;
    scene.update(opened->document.paths);
    const JobSheet sheet = job_sheet(scene, find_problems(scene.bodies()), shop_tape(opened->document.unit));
    require(html_sheet(sheet, "").has_value() != sheet.is_blocked(), "a sheet is written unless it is blocked");
    return 0;
}
