#include "app/ui/viewport/floaters.hpp"

#include <ranges>

#include "app/editor/commands.hpp"
#include "app/ui/widgets/widgets.hpp"

namespace tubewright {
namespace {

constexpr std::size_t most_toasts = 4;

double seconds_to_read(const Notice& notice) {
    return (notice.level == Notice::Level::done ? 2 : 4) + std::min(14.0, static_cast<double>(notice.text.size()) / 16);
}

}  // namespace

void Toasts::draw(Ui& ui) {
    for (const Notice& notice : std::exchange(ui.editor.notices, {})) {
        std::erase_if(shown_, [&](const Toast& old) { return old.notice.text == notice.text; });
        if (shown_.size() == most_toasts) shown_.erase(shown_.begin());
        shown_.push_back({notice, ui.now + seconds_to_read(notice)});
    }
    std::erase_if(shown_, [&](const Toast& toast) { return toast.until <= ui.now; });

    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    const Vec2 margin(ui.px(16), ui.px(9));
    const auto wrap = static_cast<float>(std::clamp(ui.viewport.size().x - 4 * margin.x, 50.0, 620.0 * ui.scale));
    double bottom = ui.viewport.high.y - ui.px(14);
    for (const Toast& toast : std::views::reverse(shown_)) {
        const std::string& words = toast.notice.text;
        ui.fonts.need(words);
        ui.wake_by(toast.until);
        const Vec2 size = vec(ImGui::CalcTextSize(words.c_str(), nullptr, false, wrap)) + 2.0 * margin;
        const Vec2 corner = glm::floor(Vec2(ui.viewport.centre().x - size.x / 2, bottom - size.y));
        const ImU32 stripe =
            std::array{colour::good, colour::warning, colour::error}[static_cast<std::size_t>(toast.notice.level)];
        list.AddRectFilled(im(corner), im(corner + size), faded(colour::bar, 240), ui.px(6));
        list.AddRectFilled(im(corner), im(corner + Vec2(ui.px(4), size.y)), stripe, ui.px(6),
                           ImDrawFlags_RoundCornersLeft);
        list.AddText(nullptr, 0, im(corner + margin), colour::text, words.c_str(), nullptr, wrap);
        bottom = corner.y - ui.px(6);
    }
}

void ContextMenu::draw(Ui& ui) {
    if (std::optional<Hover> request = ui.bench.toolbox.take_menu_request()) {
        on_ = std::move(*request);
        ImGui::OpenPopup("context");
    }
    if (!ImGui::BeginPopup("context", ImGuiWindowFlags_NoMove)) return;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {ui.px(12), ui.px(8)});
    const auto chosen_on_tube = [&](const char* label, const char* gesture) {
        if (!on_.tube) return false;
        const bool chosen = ImGui::MenuItem(label, gesture);
        ui.mark(label);
        return chosen && ui.editor.path(on_.tube->path->id) == on_.tube->path;
    };
    if (chosen_on_tube("Insert Node Here", "Double-click")) insert_node(ui.editor, *on_.tube);
    if (chosen_on_tube("Start Branch Here", nullptr)) ui.bench.toolbox.start_branch(*on_.tube);
    if (on_.node) action_items(ui, {on_.node->is_end() ? "extend" : "split", "insert-node", "delete", ""});
    if (on_.node || on_.tube) action_items(ui, {"toggle-smoothing", "close-loop", "reverse", "", "duplicate", "copy"});
    if (on_.tube) action_items(ui, {"join", "delete"});
    if (!on_.node && !on_.tube) action_items(ui, {"draw", "select", "", "paste", "select-all", "frame-all"});
    ImGui::PopStyleVar();
    ImGui::EndPopup();
}

}  // namespace tubewright
