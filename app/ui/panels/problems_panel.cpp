#include <fmt/core.h>

#include "app/editor/commands.hpp"
#include "app/editor/view_control.hpp"
#include "app/ui/panels/panels.hpp"
#include "app/ui/widgets/icons.hpp"
#include "core/document/text.hpp"

namespace tubewright {
namespace {

/// Entries differ in height, so the list is not clipped by row, and has to end somewhere.
constexpr std::size_t most_listed = 200;

/// A card that lights up under the pointer. It returns true if it was clicked.
bool entry(Ui& ui, const std::string& name, const std::string& place, const std::string& words, ImU32 in) {
    const float width = std::max(ui.px(40), ImGui::GetContentRegionAvail().x);
    const float line = ImGui::GetTextLineHeightWithSpacing();
    ui.fonts.need(words);
    const float height = line + ImGui::CalcTextSize(words.c_str(), nullptr, false, width).y;
    const Vec2 corner = vec(ImGui::GetCursorScreenPos());
    const bool clicked = ImGui::Selectable(("##" + name).c_str(), false, 0, {width, height});
    ui.mark(name);
    if (!ImGui::IsItemVisible()) return false;
    text_in(ui, {corner, corner + Vec2(width, ImGui::GetTextLineHeight())}, icon::warning, in);
    text_in(ui, {corner + Vec2(ui.px(20), 0), corner + Vec2(width, ImGui::GetTextLineHeight())}, place);
    ImGui::GetWindowDrawList()->AddText(nullptr, 0, im(corner + Vec2(0, line)), colour::dim, words.c_str(), nullptr,
                                        width);
    return clicked;
}

void show(Editor& editor, const Problem& problem) {
    if (!problem.path) return;
    const PathPtr& path = editor.path(problem.path->id);
    if (!path) return;
    editor.selection =
        problem.node < path->nodes.size() ? Selection(path->id, path->nodes[problem.node].id) : Selection(path->id);
    frame(editor, Box{problem.position, problem.position}.grown(7 * problem.size));
}

void problem_entry(Ui& ui, const Problem& problem, std::size_t index) {
    const Unit unit = size_unit(ui.editor.document().unit);
    if (entry(ui, fmt::format("problem {}", index), describe_place(problem), describe(problem, unit), colour::error))
        show(ui.editor, problem);
    for (const Fix& fix : fixes_for(problem, unit)) {
        ImGui::PushID(static_cast<int>(index));
        ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {ui.px(2), ImGui::GetStyle().FramePadding.y});
        const bool clicked = button(ui, fix.label, -1);
        ImGui::PopStyleVar();
        ImGui::PopID();
        tooltip(ui, fix.label);
        if (clicked) fix_problem(ui.editor, problem, fix);
    }
    ImGui::Dummy({0, ui.px(4)});
}

}  // namespace

void problems_panel(Ui& ui) {
    Editor& editor = ui.editor;
    const std::size_t count = editor.problems().size() + editor.failed_paths().size();
    bold_text(ui, "Problems");
    if (editor.watcher().is_searching() && !editor.watcher().is_behind()) ui.wake_by(ui.now + 0.15);
    if (count == 0) {
        if (editor.document().paths.empty())
            return wrapped_text(ui, "Folds, clashes and bends that do not fit show up here.", colour::faint);
        const bool sure = !editor.watcher().is_behind() && !editor.scenery.is_loading();
        return text(ui, sure ? fmt::format("{} None found", icon::tick) : "Checking…",
                    sure ? colour::good : colour::faint);
    }
    ImGui::SameLine();
    text(ui, std::to_string(count), colour::error);

    ImGui::SetCursorPosX(0);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {ui.px(12), ui.px(4)});
    ImGui::BeginChild("problems", {ImGui::GetWindowWidth(), 0}, false, ImGuiWindowFlags_AlwaysUseWindowPadding);
    ImGui::PopStyleVar();
    ImGui::PushFont(ui.fonts.small());
    std::size_t listed = 0;
    for (const PathId id : editor.failed_paths()) {
        const SceneItem& item = *editor.scene().find(id);
        if (++listed > most_listed) break;
        if (entry(ui, fmt::format("failure {}", id), one_line(item.body.path->name),
                  "It cannot be built: " + describe(*item.error, ui.editor.document().unit) + ".", colour::error)) {
            editor.selection = Selection(id);
            frame_selection(editor);
        }
    }
    for (std::size_t i = 0; i < editor.problems().size() && ++listed <= most_listed; ++i)
        problem_entry(ui, Problem(editor.problems()[i]), i);
    if (count > most_listed)
        wrapped_text(ui, fmt::format("And {} more, which \"tubewright check\" lists.", count - most_listed));
    ImGui::PopFont();
    ImGui::EndChild();
}

}  // namespace tubewright
