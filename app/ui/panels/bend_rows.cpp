// The bend table that is typed in.

#include <fmt/core.h>

#include "app/editor/typed_value.hpp"
#include "app/editor/view_control.hpp"
#include "app/ui/panels/bends_panel.hpp"
#include "app/workbench/shop.hpp"
#include "core/fabrication/bender_problems.hpp"
#include "core/fabrication/table_edits.hpp"

namespace tubewright {
namespace {

void select_bend(Editor& editor, const Path* path, const BendTable& table, std::size_t row) {
    if (!path) return;
    editor.selection = Selection(path->id);
    if (row >= table.bends.size()) return;
    for (const NodeIndex node : {table.bends[row].node, table.bends[row].last_node})
        editor.selection.add(path->id, path->nodes[node].id);
    // Leaving the last field may have changed the path since its table was drawn.
    editor.selection.prune(path->id, editor.path(path->id));
}

class RowEditor {
public:
    RowEditor(Ui& ui, const Path* path, const BendTable& table, BendRow& draft)
        : ui_(ui),
          editor_(ui.editor),
          path_(path),
          table_(table),
          draft_(draft),
          style_(part_style(ui.editor)),
          tape_(shop_tape(ui.editor.document().unit)) {}

    void buttons() {
        const auto selected =
            std::ranges::find_if(table_.bends, [&](const BendRow& bend) { return is_selected(editor_, *path_, bend); });
        const auto row = static_cast<std::size_t>(selected - table_.bends.begin());
        const float width = std::floor((ImGui::GetContentRegionAvail().x - ui_.px(12)) / 4);
        const auto press = [&](const char* label, bool enabled, std::string_view help) {
            ImGui::BeginDisabled(!enabled);
            const bool pressed = button(ui_, label, width);
            ImGui::EndDisabled();
            tooltip(ui_, help);
            ImGui::SameLine(0, ui_.px(4));
            return pressed;
        };
        if (press("Insert", row < table_.bends.size(), "Repeats the selected row.")) {
            edit_row("Insert bend", row, [](BendTable& table, auto bend) {
                table.bends.insert(bend + 1, {bend->straight, bend->rotation, bend->angle, bend->radius});
            });
        }
        if (press("Remove", row < table_.bends.size(), "Takes out the selected row: its straight and its bend.")) {
            edit_row("Remove bend", row, [](BendTable& table, auto bend) { table.bends.erase(bend); });
        }
        if (press("Copy", path_ != nullptr, "Copies the table for a spreadsheet."))
            ui_.bench.host.write_clipboard(copy_bends(table_, tape_.unit));
        if (press("Paste", true,
                  "Replaces the table with a spreadsheet's rows of straight, rotation, angle and any radius."))
            paste_bends(editor_, ui_.bench.host.read_clipboard());
        ImGui::NewLine();
    }

    void draw_row(std::size_t row) {
        bend_number(ui_, path_, table_, row);
        const bool is_bend = row < table_.bends.size();
        const BendRow& bend = is_bend ? table_.bends[row] : draft_;
        const bool too_short = table_.straight(row) < -1e-9 || is_short_grip(table_, row, style_.bender);
        if (const auto length = cell(row, bend_columns::straight,
                                     path_ ? std::optional(table_.straight(row)) : std::nullopt, too_short)) {
            edit_bends(editor_, "Straight",
                       [&](BendTable& table) { table.straight(std::min(row, table.bends.size())) = *length; });
            if (!is_bend) keep_in_view();
        }
        const auto typed = [&](double value) { return is_bend || value != 0 ? std::optional(value) : std::nullopt; };
        if (row == 0) {
            ImGui::TableNextColumn();
            text(ui_, " –", colour::faint);
            tooltip(ui_, "The first bend sets the plane that the others are turned from.");
        } else if (const auto rotation = cell(row, bend_columns::rotation, typed(bend.rotation))) {
            set(row, "Rotation", &BendRow::rotation, signed_rotation(*rotation));
        }
        if (const auto angle = cell(row, bend_columns::angle, typed(bend.angle)))
            is_bend ? set(row, "Angle", &BendRow::angle, *angle) : add_bend(*angle);
        if (const auto radius =
                cell(row, bend_columns::radius, typed(bend.radius), is_bend && is_off_die(bend, style_.bender)))
            set(row, "Bend radius", &BendRow::radius, *radius);
    }

private:
    /// The table that is shown may be a step ahead of the document, while a path is being drawn.
    template <class Change>
    void edit_row(std::string label, std::size_t row, const Change& change) {
        edit_bends(editor_, std::move(label), [&](BendTable& table) {
            if (row < table.bends.size()) change(table, table.bends.begin() + static_cast<std::ptrdiff_t>(row));
        });
    }

    void set(std::size_t row, std::string label, double BendRow::* field, double value) {
        if (row == table_.bends.size()) {
            draft_.*field = value;
        } else {
            edit_row(std::move(label), row, [&](BendTable& /*table*/, auto bend) { (*bend).*field = value; });
        }
    }

    void add_bend(double angle) {
        const BendRow draft = std::exchange(draft_, {});
        const double radius = draft.radius > 0 ? draft.radius : usual_bend_radius(style_);
        edit_bends(editor_, "Add bend", [&](BendTable& table) {
            table.bends.push_back({table.last_straight, draft.rotation, angle, radius});
            table.last_straight = std::max(2 * radius, style_.bender.shortest_grip);
        });
        keep_in_view();
    }

    /// A part that grows as it is typed would soon leave the view.
    void keep_in_view() {
        if (const SceneItem* item = editor_.scene().find(editor_.selection.single_path()))
            frame(editor_, item->body.skeleton->bounds);
    }

    std::optional<double> cell(std::size_t row, const ParameterInfo& column, std::optional<double> value,
                               bool wrong = false) {
        std::string shown;
        if (value)
            shown =
                column.kind == ValueKind::length ? tape_.size(*value) : format_number(std::round(*value * 100) / 100);
        ImGui::TableNextColumn();
        ImGui::SetNextItemWidth(-FLT_MIN);
        ImGui::PushStyleColor(ImGuiCol_Text, wrong ? colour::error : colour::text);
        const std::optional<std::string> entered =
            text_field(ui_, fmt::format("{} {}", column.name, row + 1), shown, column.name == "angle" ? "add" : "");
        ImGui::PopStyleColor();
        if (ImGui::IsItemActivated() && editor_.selection.single_path() != 0) select_bend(editor_, path_, table_, row);
        if (takes_pasted_rows(ui_)) paste_bends(editor_, ui_.bench.host.read_clipboard());
        tooltip(ui_, column.help);
        const std::optional<Value> read = entered ? typed_value(editor_, column, *entered, tape_.unit) : std::nullopt;
        return read ? std::optional(std::get<double>(*read)) : std::nullopt;
    }

    Ui& ui_;
    Editor& editor_;
    const Path* path_;
    const BendTable& table_;
    BendRow& draft_;
    Style style_;
    Tape tape_;
};

}  // namespace

bool is_selected(const Editor& editor, const Path& path, const BendRow& bend) {
    return editor.selection.has(path.id, path.nodes[bend.node].id) ||
           editor.selection.has(path.id, path.nodes[bend.last_node].id);
}

bool begin_bend_table(Ui& ui, const char* name, std::span<const std::string_view> headings, std::size_t count) {
    if (!ImGui::BeginTable(name, static_cast<int>(headings.size() + 1), ImGuiTableFlags_ScrollY)) return false;
    ImGui::TableSetupScrollFreeze(0, 1);
    ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthFixed,
                            ImGui::CalcTextSize(std::to_string(std::max<std::size_t>(count, 88)).c_str()).x + ui.px(2));
    for (const std::string_view heading : headings)
        ImGui::TableSetupColumn(std::string(heading).c_str(), ImGuiTableColumnFlags_WidthStretch,
                                heading == "Straight" || heading == "Turn" ? 1.2F : 1);
    ImGui::PushStyleColor(ImGuiCol_Text, colour::dim);
    ImGui::PushFont(ui.fonts.small());
    ImGui::TableHeadersRow();
    ImGui::PopFont();
    ImGui::PopStyleColor();
    return true;
}

void bend_number(Ui& ui, const Path* path, const BendTable& table, std::size_t row) {
    const bool is_bend = row < table.bends.size();
    ImGui::TableNextRow();
    ImGui::TableNextColumn();
    ImGui::AlignTextToFramePadding();
    const std::string label = is_bend || !path ? std::to_string(row + 1) : "B";
    if (ImGui::Selectable(label.c_str(), is_bend && is_selected(ui.editor, *path, table.bends[row])))
        select_bend(ui.editor, path, table, row);
    ui.mark(fmt::format("bend {}", row + 1));
}

void bend_rows(Ui& ui, const Path* path, const BendTable& table, BendRow& draft) {
    RowEditor rows(ui, path, table, draft);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {ui.px(4), ImGui::GetStyle().FramePadding.y});
    rows.buttons();
    constexpr std::array headings{bend_columns::straight.label, bend_columns::rotation.label, bend_columns::angle.label,
                                  bend_columns::radius.label};
    if (begin_bend_table(ui, "bends", headings, table.bends.size())) {
        // Tab reaches only fields that are drawn, so a table of the size that is typed by hand is drawn whole.
        constexpr std::size_t most_unclipped = 100;
        const std::size_t count = table.bends.size() + 1;
        ImGuiListClipper clipper;
        if (count <= most_unclipped) {
            for (std::size_t row = 0; row < count; ++row) rows.draw_row(row);
        } else {
            for (clipper.Begin(static_cast<int>(count)); clipper.Step();) {
                for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row)
                    rows.draw_row(static_cast<std::size_t>(row));
            }
        }
        ImGui::EndTable();
    }
    ImGui::PopStyleVar();
}

}  // namespace tubewright
