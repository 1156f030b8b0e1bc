#include "app/workbench/shop.hpp"

#include <fmt/core.h>

#include "app/editor/commands.hpp"
#include "app/editor/view_control.hpp"
#include "app/workbench/linked_models.hpp"
#include "app/workbench/workbench.hpp"
#include "core/document/text.hpp"
#include "core/fabrication/bender_settings.hpp"
#include "core/fabrication/table_edits.hpp"
#include "core/io/files/linked_files.hpp"
#include "core/io/import/tables/bend_import.hpp"
#include "core/io/sheets.hpp"
#include "core/rope/kinds.hpp"

namespace tubewright {
namespace {

/// A new part lies on the ground, in front of whatever is there already. Its first bend turns away from that.
Stance free_stance(const Editor& editor, const Style& style) {
    const double radius = nominal_radius(style.tube.section);
    const Box taken = editor.scene().bounds();
    if (taken.empty()) return {{0, 0, radius}};
    return {{taken.high.x, taken.low.y - 8 * radius, radius}, -x_axis};
}

void add_part(Editor& editor, std::string label, const std::function<void(BendTable&)>& change) {
    Path path{.style = part_style(editor)};
    BendTable table{.sign = path.style.bender.rotation_sign, .stance = free_stance(editor, path.style)};
    change(table);
    if (table.length() == 0) return;
    apply_bend_table(path, table);
    add_paths(editor, std::move(label), {path});
}

std::string describe_blockers(const JobSheet& sheet) {
    constexpr std::size_t most_listed = 5;
    std::string text;
    std::size_t count = 0;
    for (const Problem& problem : sheet.blockers()) {
        if (++count <= most_listed)
            text += fmt::format("{}{}: {}", text.empty() ? "" : "\n\n", describe_place(problem),
                                describe(problem, sheet.tape.unit));
    }
    return count > most_listed ? fmt::format("{}\n\nAnd {} more.", text, count - most_listed) : text;
}

void warn_of_sheet(Workbench& bench, const JobSheet& sheet) {
    std::vector<std::string> warnings = length_only_warnings(sheet);
    const std::map<PathId, std::string>& doubts = bench.project.radius_doubts();
    const auto is_sized = [](const Node& node) { return node.settings().radius.has_value(); };
    for (const BendPlan& plan : sheet.plans) {
        const auto doubt = doubts.find(plan.path->id);
        if (doubt == doubts.end() || std::ranges::none_of(plan.path->nodes, is_sized)) continue;
        if (!std::ranges::contains(warnings, doubt->second)) warnings.push_back(doubt->second);
    }
    for (std::string& warning : warnings) bench.editor.notify(Notice::Level::warning, std::move(warning));
}

void save_sheet(Workbench& bench, const std::shared_ptr<const JobSheet>& sheet, const std::filesystem::path& file) {
    if (const Result<> kept = keep_linked_files(bench.editor.document(), file); !kept)
        return bench.dialogs.report("The sheet was not saved", kept.error());
    const auto work = [&bench, sheet, file, title = bench.project.name()](const Progress& progress) -> Job::Ending {
        const Result<> written = write_sheet(*sheet, title, file, progress);
        if (!written && progress.stop.stop_requested()) return [] {};
        if (!written)
            return [&bench, error = written.error()] { bench.dialogs.report("The sheet was not saved", error); };
        return [&bench, sheet, words = describe_written(*sheet, file), clean = sheet->problems().empty()] {
            bench.editor.notify(clean ? Notice::Level::done : Notice::Level::warning, words);
            warn_of_sheet(bench, *sheet);
        };
    };
    bench.dialogs.start("Saving " + file.filename().string(), work);
}

using SheetUser = std::function<void(const std::shared_ptr<const JobSheet>&)>;

/// Passes the sheet to `use`, or tells the user why there can be none.
void make_sheet(Workbench& bench, bool selection_only, const SheetUser& use) {
    Editor& editor = bench.editor;
    // The stretch under the pointer is in the scene, and is no part of any part.
    editor.set_sketch({});
    editor.refresh();
    editor.watcher().finish();
    std::optional<std::set<PathId>> only;
    const std::vector<PathId> selected = editor.selection.paths();
    if (selection_only) only.emplace(selected.begin(), selected.end());
    const auto sheet =
        std::make_shared<const JobSheet>(job_sheet(editor.scene(), editor.problems(), sheet_tape(bench), only));
    for (const PathId id : editor.failed_paths()) {
        if (only && !only->contains(id)) continue;
        return bench.dialogs.report(
            "A part cannot be made as it is drawn",
            {fmt::format("{}: {}.", one_line(editor.path(id)->name), editor.scene().find(id)->error->message)});
    }
    if (sheet->plans.empty())
        return bench.dialogs.report("There is nothing to put on a sheet", {"Draw a path, or show one that is hidden."});
    if (sheet->is_blocked())
        return bench.dialogs.report("A part cannot be made as it is drawn", {describe_blockers(*sheet)});
    use(sheet);
}

}  // namespace

Style part_style(const Editor& editor) {
    Style style = shown_style(editor);
    if (!editor.selection.empty()) return style;
    if (kind_of(style) != PathKind::pipe) style = usual_style(PathKind::pipe);
    style.bundle.count = 1;
    return style;
}

void edit_bends(Editor& editor, std::string label, const std::function<void(BendTable&)>& change) {
    if (editor.selection.empty()) return add_part(editor, std::move(label), change);
    const PathPtr old = editor.path(editor.selection.single_path());
    Result<BendTable> table = old ? bend_table(*old, centreline_of(*old)) : fail("several paths are selected");
    if (!table)
        return editor.notify(Notice::Level::error, "There is no table to change: " + table.error().message + ".");
    change(*table);
    if (table->length() <= 0) return editor.notify(Notice::Level::error, "A part needs some length.");
    edit_selected(editor, std::move(label), [&](Path& path) { apply_bend_table(path, *table); });
    if (old->style.tube.curve.closed)
        editor.notify(Notice::Level::warning, "The loop is now open, between ends A and B.");
}

void paste_bends(Editor& editor, std::string_view text) {
    const Result<BendTable> pasted =
        read_pasted_bends(text, shop_tape(editor.document().unit).unit, part_style(editor));
    if (!pasted) return editor.notify(Notice::Level::error, "Nothing was pasted: " + pasted.error().message);
    edit_bends(editor, "Paste bends",
               [&](BendTable& table) { table = {pasted->bends, pasted->last_straight, pasted->sign, table.stance}; });
    frame_selection(editor);
}

std::string copy_bends(const BendTable& table, Unit unit) {
    const auto length = [unit](double metres) { return format_number(from_metres(metres, unit), 10); };
    std::string rows =
        fmt::format("Straight [{0}]\tRotation [{1}]\tAngle\tRadius [{0}]\n", symbol_of(unit), name_of(table.sign));
    for (const BendRow& bend : table.bends)
        rows += fmt::format("{}\t{}\t{}\t{}\n", length(bend.straight), format_number(bend.rotation, 10),
                            format_number(bend.angle, 10), length(bend.radius));
    return rows + length(table.last_straight) + '\n';
}

Tape sheet_tape(const Workbench& bench) {
    return bench.chosen_tape ? tape_choices[*bench.chosen_tape].tape : shop_tape(bench.editor.document().unit);
}

void ask_to_save_sheet(Workbench& bench, bool selection_only) {
    // The sheet is made again once the file is chosen, since a model may have changed by then.
    const auto save = [&bench, selection_only](const std::filesystem::path& file) {
        with_current_models(bench, [&bench, selection_only, file] {
            make_sheet(bench, selection_only, [&](const auto& sheet) { save_sheet(bench, sheet, file); });
        });
    };
    make_sheet(bench, selection_only, [&](const auto& /*sheet*/) {
        bench.dialogs.file_request = {"Save Bend Sheet",
                                      "Save",
                                      true,
                                      {{"Printable sheet", {".html"}}, {"Spreadsheet", {".csv"}}},
                                      bench.project.folder(),
                                      bench.project.name() + "-bends.html",
                                      save};
    });
}

}  // namespace tubewright
