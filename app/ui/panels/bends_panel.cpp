#include "app/ui/panels/bends_panel.hpp"

#include <fmt/core.h>

#include "app/editor/view_control.hpp"
#include "app/ui/panels/shop_controls.hpp"
#include "app/ui/widgets/canvas.hpp"
#include "app/workbench/actions.hpp"
#include "app/workbench/shop.hpp"
#include "core/rope/kinds.hpp"

namespace tubewright {
namespace {

void small_text(Ui& ui, std::string_view words, ImU32 in = colour::dim) {
    ImGui::PushFont(ui.fonts.small());
    wrapped_text(ui, words, in);
    ImGui::PopFont();
}

/// Words at the left of a line, and a figure at its right.
void figure_line(Ui& ui, std::string_view words, const std::string& figure, ImU32 in) {
    const Vec2 corner = vec(ImGui::GetCursorScreenPos());
    const Vec2 size(ImGui::GetContentRegionAvail().x, ImGui::GetTextLineHeight());
    ImGui::Dummy(im(size));
    const double split = corner.x + size.x - ImGui::CalcTextSize(figure.c_str()).x - 1;
    text_in(ui, {corner, {split - ui.px(6), corner.y + size.y}}, words, in);
    text_in(ui, {{split, corner.y}, corner + size}, figure, in);
}

std::span<const Problem> first_few(std::span<const Problem> problems) {
    return problems.first(std::min<std::size_t>(problems.size(), 20));
}

std::string table_hint(const Tape& tape, RotationSign sign) {
    return fmt::format("Lengths are in {}. Positive rotation turns the tube {}, seen from end B.", tape.unit_name(),
                       sign == RotationSign::right_handed ? "clockwise" : "counter-clockwise");
}

}  // namespace

void BendsPanel::refresh(Ui& ui) {
    const Stamp now{ui.editor.scene_revision(), ui.editor.watcher().revision(), ui.editor.selection.single_path(),
                    sheet_tape(ui.bench)};
    if (now == stamp_) return;
    if (now.path != stamp_.path) draft_ = {};
    stamp_ = now;
    plan_.reset();
    marks_.clear();
    const SceneItem* item = ui.editor.scene().find(now.path);
    if (item && !item->parts.empty()) plan_ = plan_bends(*item, ui.editor.problems(), now.tape.unit);
    if (plan_ && plan_->table) shape_ = shape_of(*plan_->table);
}

bool BendsPanel::explain(Ui& ui) const {
    if (plan_ && plan_->table) return true;
    if (plan_) {
        totals(ui);
        wrapped_text(ui, fmt::format("This path has no bend table, because {}.", plan_->reason));
        if (page_ == Page::marks && !plan_->is_blocked() && plan_->lists_pieces()) piece_list(ui, 0);
    } else {
        wrapped_text(ui,
                     stamp_.path == 0 ? "Select one path to see its bends." : "This path is hidden, or has no tube.");
    }
    return false;
}

void BendsPanel::totals(Ui& ui) const {
    if (!plan_->is_blocked()) {
        if (plan_->pieces.size() == 1)
            figure_line(ui, "Cut length", stamp_.tape.length(plan_->cut_length()), colour::text);
        else
            figure_line(ui, "Pieces, listed under Marks", std::to_string(plan_->pieces.size()), colour::text);
        figure_line(ui, "Centreline length", stamp_.tape.length(plan_->length), colour::dim);
        return;
    }
    // The height is fixed, so that rows do not move under the pointer as a part comes to fit.
    ImGui::BeginChild("blockers", {0, 2 * ImGui::GetTextLineHeightWithSpacing() - ImGui::GetStyle().ItemSpacing.y});
    for (const Problem& problem : first_few(plan_->blockers))
        small_text(ui, describe(problem, stamp_.tape.unit), colour::error);
    ImGui::EndChild();
    ui.mark("blockers");
    tooltip(ui, describe(plan_->blockers.front(), stamp_.tape.unit));
}

void BendsPanel::piece_list(Ui& ui, float height) const {
    ImGui::BeginChild("pieces", {0, height});
    ImGui::PushFont(ui.fonts.small());
    ImGuiListClipper clipper;
    for (clipper.Begin(static_cast<int>(plan_->pieces.size())); clipper.Step();) {
        for (auto i = static_cast<std::size_t>(clipper.DisplayStart); std::cmp_less(i, clipper.DisplayEnd); ++i) {
            const CutPiece& piece = plan_->pieces[i];
            const std::string cut = stamp_.tape.length(piece.cut_length);
            figure_line(ui, fmt::format("{} to {}", piece_name(i), describe_end(piece, 1, stamp_.tape)), cut,
                        colour::text);
            ui.mark(fmt::format("{}: {}", piece_name(i), cut));
        }
    }
    ImGui::PopFont();
    ImGui::EndChild();
}

void BendsPanel::table_page(Ui& ui, StyleRows& rows) {
    const bool is_new = ui.editor.selection.empty();
    if (!is_new && !explain(ui)) return;
    if (is_new) {
        ImGui::BeginChild("hint", {0, 2 * ImGui::GetTextLineHeightWithSpacing() - ImGui::GetStyle().ItemSpacing.y});
        small_text(ui, "Type a straight, then Tab to its angle and on down the rows, to build a new part.");
        ImGui::EndChild();
    } else {
        totals(ui);
    }
    if (kind_of(rows.style()) == PathKind::pipe) stock_row(ui, rows);
    small_text(ui, table_hint(shop_tape(ui.editor.document().unit), part_style(ui.editor).bender.rotation_sign),
               colour::faint);
    const BendTable none;
    bend_rows(ui, is_new ? nullptr : plan_->path.get(), is_new ? none : *plan_->table, draft_);
}

void BendsPanel::marks_page(Ui& ui) {
    if (!explain(ui)) return;
    totals(ui);
    tape_row(ui);
    if (plan_->is_blocked()) return wrapped_text(ui, "There are no marks until the part can be made.");
    if (ui.editor.watcher().is_behind()) return wrapped_text(ui, "Checking the part…");
    for (const Problem& problem : first_few(plan_->warnings))
        small_text(ui, describe_on_sheet(problem, stamp_.tape), colour::error);
    for (const std::string& note : plan_->notes) small_text(ui, note, colour::warning);
    const bool jointed = plan_->has_joints();
    if (jointed) {
        const float line = ImGui::GetTextLineHeightWithSpacing();
        piece_list(ui, plan_->marks.empty() ? 0
                                            : std::min(ImGui::GetContentRegionAvail().y / 2,
                                                       line * static_cast<float>(plan_->pieces.size())));
    }
    if (plan_->marks.empty()) return;
    if (marks_.empty()) {
        marks_ = bend_cells(*plan_, stamp_.tape);
        std::erase_if(marks_, [](const std::vector<std::string>& row) { return row.back().empty(); });
    }
    small_text(
        ui,
        fmt::format("Marks are from {}. Turns are seen from end B.", jointed ? "the start of their piece" : "end A"),
        colour::faint);
    std::vector<std::size_t> columns;
    std::vector<std::string_view> headings;
    const std::size_t first_setting = first_setting_column(marks_);
    for (std::size_t i = 0; i < marks_.front().size(); ++i) {
        const std::string_view heading = marks_.front()[i];
        if (heading == "Dial" || (i < first_setting && heading != "Piece")) continue;
        columns.push_back(i);
        headings.push_back(heading == "Bend to" ? heading : heading.substr(0, heading.find(' ')));
    }
    const BendTable& table = *plan_->table;
    ImGui::PushFont(ui.fonts.small());
    if (begin_bend_table(ui, "marks", headings, table.bends.size())) {
        ImGuiListClipper clipper;
        for (clipper.Begin(static_cast<int>(table.bends.size())); clipper.Step();) {
            for (auto row = static_cast<std::size_t>(clipper.DisplayStart); std::cmp_less(row, clipper.DisplayEnd);
                 ++row) {
                bend_number(ui, plan_->path.get(), table, row);
                for (const std::size_t column : columns) {
                    ImGui::TableNextColumn();
                    text(ui, marks_[row + 1][column],
                         marks_.front()[column] == "Corner mark" ? colour::dim : colour::text);
                    ui.mark(fmt::format("{} {}: {}", marks_.front()[column], row + 1, marks_[row + 1][column]));
                }
            }
        }
        ImGui::EndTable();
    }
    ImGui::PopFont();
}

void BendsPanel::parts_page(Ui& ui) {
    Editor& editor = ui.editor;
    // The list takes every path into account, so it does not follow a drag, or the stretch that is being drawn.
    const Stamp now{editor.scene_revision(), editor.watcher().revision(), 0, stamp_.tape};
    const bool settled = editor.history.committed_revision() != parts_step_ || now.revision == parts_stamp_.revision ||
                         !ui.viewport.holds(vec(ImGui::GetIO().MousePos));
    if (now != parts_stamp_ && settled && !editor.history.editing()) {
        parts_stamp_ = now;
        parts_step_ = editor.history.committed_revision();
        JobSheet sheet = job_sheet(editor.scene(), editor.problems(), now.tape);
        parts_ = std::move(sheet.parts);
        blocked_.clear();
        for (const BendPlan& plan : sheet.plans) {
            if (plan.is_blocked()) blocked_.push_back(plan.path->id);
        }
    }
    if (parts_.empty()) return wrapped_text(ui, "Tube, rope and fittings are totalled here.");
    tape_row(ui);
    if (!blocked_.empty() && editor.path(blocked_.front())) {
        small_text(ui, fmt::format("{} cannot be made as drawn.", format_count(blocked_.size(), "part")),
                   colour::error);
        if (button(ui, "Show the first", -1)) {
            editor.selection = Selection(blocked_.front());
            frame_selection(editor);
            page_ = Page::table;
        }
    }
    ImGui::BeginChild("parts");
    ImGuiListClipper clipper;
    for (clipper.Begin(static_cast<int>(parts_.size())); clipper.Step();) {
        for (const PartsLine& line :
             std::span(parts_.begin() + clipper.DisplayStart, parts_.begin() + clipper.DisplayEnd)) {
            const bool counted = line.group == PartsLine::Group::fitting;
            const std::string amount = counted ? std::to_string(line.count) : stamp_.tape.length(line.cut_length);
            ImGui::Separator();
            figure_line(ui, line.item, amount, colour::text);
            ui.mark(fmt::format("{}: {}", line.item, amount));
            figure_line(ui, line.size, counted ? "" : format_count(line.count, "piece"), colour::faint);
        }
    }
    ImGui::EndChild();
}

void BendsPanel::draw(Ui& ui, StyleRows& rows) {
    constexpr std::array<std::string_view, 4> pages{"Table", "Marks", "Bender", "Parts"};
    page_ = static_cast<Page>(segmented(ui, pages, static_cast<int>(page_)).value_or(static_cast<int>(page_)));
    refresh(ui);
    ImGui::BeginChild("page", {0, -ImGui::GetFrameHeightWithSpacing()});
    if (page_ == Page::table)
        table_page(ui, rows);
    else if (page_ == Page::marks)
        marks_page(ui);
    else if (page_ == Page::parts)
        parts_page(ui);
    else if (kind_of(rows.style()) == PathKind::pipe)
        bender_controls(ui, rows);
    else
        wrapped_text(ui, "Rope and chain need no bender.");
    if (page_ == Page::bender && plan_ && plan_->table) {
        ImGui::Separator();
        totals(ui);
    }
    ImGui::EndChild();
    if (button(ui, "Save sheet…", -1, true)) ui.bench.run(action_named("save-sheet"));
}

void BendsPanel::draw_overlay(Ui& ui) {
    if (ui.bench.panel != Panel::bends) return;
    refresh(ui);
    if (!plan_ || !plan_->table) return;
    constexpr std::size_t most_numbered = 200;
    constexpr int steps = 16;
    Canvas canvas(ui);
    const auto tag = [&](const Vec3& point, const std::string& name, ImU32 plate) {
        if (const std::optional<Vec2> pixel = canvas.seen(point))
            canvas.label(*pixel, {0.5, 0.5}, name, colour::text, plate);
    };
    const double clear = 2.5 * nominal_radius(plan_->path->style.tube.section);
    const auto gap_at = [&](const Vec3& point) { return clear + 14 / std::max(canvas.pixels_across(1, point), 1e-9); };
    std::size_t marked = 0;
    for (std::size_t i = 0; i < shape_.arcs.size() && marked < most_numbered; ++i) {
        const Arc& arc = shape_.arcs[i];
        const bool selected = is_selected(ui.editor, *plan_->path, plan_->table->bends[i]);
        if (!selected && shape_.arcs.size() > most_numbered) continue;
        ++marked;
        for (int step = 0; selected && step < steps; ++step)
            canvas.line(arc.point(1.0 * step / steps), arc.point((step + 1.0) / steps), colour::accent, 4);
        const Vec3 middle = arc.point(0.5);
        tag(middle + (arc.centre() - middle) * (gap_at(middle) / arc.radius), std::to_string(i + 1),
            selected ? colour::chosen : colour::shadow);
    }
    tag(shape_.start - shape_.first_direction * gap_at(shape_.start), "A", colour::chosen);
    tag(shape_.end + shape_.last_direction * gap_at(shape_.end), "B", colour::chosen);
}

}  // namespace tubewright
