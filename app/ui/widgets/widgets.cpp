#include "app/ui/widgets/widgets.hpp"

#include <fmt/core.h>
#include <imgui_internal.h>

#include "app/ui/widgets/icons.hpp"
#include "app/workbench/actions.hpp"

namespace tubewright {
namespace {

constexpr double tooltip_delay = 0.55;

bool coloured_button(const std::string& label, ImVec2 size, ImU32 fill, ImU32 in) {
    const bool strong = fill == colour::chosen;
    ImGui::PushStyleColor(ImGuiCol_Button, fill);
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered, strong ? rgb(0x3b7ad2) : ImGui::GetColorU32(ImGuiCol_ButtonHovered));
    ImGui::PushStyleColor(ImGuiCol_Text, in);
    const bool pressed = ImGui::Button(label.c_str(), size);
    ImGui::PopStyleColor(3);
    return pressed;
}

std::string label_of(const Ui& ui, const Action& action) {
    const History& history = ui.editor.history;
    const std::string_view step =
        action.name == "undo" ? history.undo_label() : (action.name == "redo" ? history.redo_label() : "");
    return step.empty() ? std::string(action.label) : fmt::format("{} {}", action.label, step);
}

void action_item(Ui& ui, std::string_view name) {
    const Action& action = action_named(name);
    const bool chosen =
        ImGui::MenuItem(fmt::format("{}###{}", label_of(ui, action), name).c_str(), action.shortcut.text().c_str(),
                        action.is_checked(ui.bench), action.is_enabled(ui.bench));
    ui.mark(action.label);
    if (chosen) ui.bench.run(action);
}

}  // namespace

void begin_fixed(const char* name, const Rect& place, ImGuiWindowFlags flags) {
    ImGui::SetNextWindowPos(im(place.low));
    ImGui::SetNextWindowSize(im(glm::max(place.size(), 1.0)));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
    ImGui::Begin(name, nullptr,
                 flags | ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollWithMouse |
                     ImGuiWindowFlags_NoFocusOnAppearing | ImGuiWindowFlags_NoNav);
    ImGui::PopStyleVar();
}

void text(Ui& ui, std::string_view words, ImU32 in) {
    ui.fonts.need(words);
    ImGui::PushStyleColor(ImGuiCol_Text, in);
    ImGui::TextUnformatted(words.empty() ? "" : words.data(), words.empty() ? nullptr : words.data() + words.size());
    ImGui::PopStyleColor();
}

void wrapped_text(Ui& ui, std::string_view words, ImU32 in) {
    ImGui::PushTextWrapPos(0);
    text(ui, words, in);
    ImGui::PopTextWrapPos();
}

void bold_text(Ui& ui, std::string_view words) {
    ImGui::PushFont(ui.fonts.bold());
    text(ui, words);
    ImGui::PopFont();
}

void text_in(Ui& ui, const Rect& box, std::string_view words, ImU32 in) {
    if (words.empty()) return;
    ui.fonts.need(words);
    const ImVec2 start(static_cast<float>(box.low.x),
                       std::floor(static_cast<float>(box.centre().y) - ImGui::GetFontSize() / 2));
    const auto right = static_cast<float>(box.high.x);
    ImGui::PushStyleColor(ImGuiCol_Text, in);
    const ImVec2 size = ImGui::CalcTextSize(words.data(), words.data() + words.size());
    ImGui::RenderTextEllipsis(ImGui::GetWindowDrawList(), start, im(box.high), right, right, words.data(),
                              words.data() + words.size(), &size);
    ImGui::PopStyleColor();
}

void tooltip(Ui& ui, std::string_view words) {
    if (words.empty() || !ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) || ImGui::IsAnyItemActive() ||
        ui.scrub)
        return;
    const Vec2 corner = vec(ImGui::GetItemRectMin());
    if (std::exchange(ui.resting_on, corner) != corner) ui.resting_since = ui.now;
    if (ui.now < ui.resting_since + tooltip_delay) return ui.wake_by(ui.resting_since + tooltip_delay);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {ui.px(10), ui.px(7)});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, ui.px(6));
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(ui.px(320));
    text(ui, words);
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
    ImGui::PopStyleVar(2);
}

bool section(Ui& ui, const char* title) {
    const std::string_view shown(title, ImGui::FindRenderedTextEnd(title));
    if (ImGui::GetCursorPosY() > ImGui::GetFrameHeight()) {
        ImGui::Dummy({0, ui.px(2)});
        ImGui::Separator();
    }
    bool& open = *ImGui::GetStateStorage()->GetBoolRef(ImGui::GetID(title), true);
    if (ImGui::InvisibleButton(title, {std::max(1.0F, ImGui::GetContentRegionAvail().x), ImGui::GetFrameHeight()}))
        open = !open;
    ui.mark(shown);
    const Rect box{vec(ImGui::GetItemRectMin()), vec(ImGui::GetItemRectMax())};
    text_in(ui, {{box.high.x - ui.px(16), box.low.y}, box.high + Vec2(ui.px(4), 0)}, open ? icon::open : icon::shut,
            ImGui::IsItemHovered() ? colour::text : colour::faint);
    ImGui::PushFont(ui.fonts.bold());
    text_in(ui, box, shown);
    ImGui::PopFont();
    return open;
}

void row_label(Ui& ui, std::string_view label, std::string_view help) {
    const float width = std::floor(std::min(ImGui::GetContentRegionAvail().x * 0.42F, ui.px(130)));
    ImGui::Dummy({width, ImGui::GetFrameHeight()});
    text_in(ui, {vec(ImGui::GetItemRectMin()), vec(ImGui::GetItemRectMax())}, label, colour::dim);
    tooltip(ui, help);
    ImGui::SameLine(0, 0);
    ImGui::SetNextItemWidth(-FLT_MIN);
}

bool button(Ui& ui, const std::string& label, float width, bool primary) {
    const bool pressed = coloured_button(label, {width < 0 ? -FLT_MIN : width, 0},
                                         primary ? colour::chosen : colour::raised, colour::text);
    ui.mark(label);
    return pressed;
}

bool flat_button(Ui& ui, std::string_view name, const std::string& label, bool on, ImU32 in) {
    const bool is_icon = label.size() == std::string_view(icon::tick).size() && (label.front() & 0x80) != 0;
    if (is_icon) ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y});
    const bool pressed = coloured_button(fmt::format("{}###{}", label, name),
                                         {is_icon ? ImGui::GetFrameHeight() : 0, 0}, on ? colour::chosen : 0, in);
    if (is_icon) ImGui::PopStyleVar();
    ui.mark(name);
    return pressed;
}

std::optional<int> segmented(Ui& ui, std::span<const std::string_view> labels, int current) {
    const float whole = ImGui::GetContentRegionAvail().x;
    const Vec2 corner = vec(ImGui::GetCursorScreenPos());
    ImGui::GetWindowDrawList()->AddRectFilled(im(corner), im(corner + Vec2(whole, ImGui::GetFrameHeight())),
                                              ImGui::GetColorU32(ImGuiCol_FrameBg), ImGui::GetStyle().FrameRounding);
    std::optional<int> clicked;
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y});
    for (int i = 0; i < std::ssize(labels); ++i) {
        const std::string label(labels[static_cast<std::size_t>(i)]);
        if (i > 0) ImGui::SameLine(0, 0);
        const ImVec2 size(std::floor(whole / static_cast<float>(labels.size())), 0);
        if (coloured_button(label, size, i == current ? colour::chosen : 0, i == current ? colour::text : colour::dim))
            clicked = i;
        ui.mark(label);
    }
    ImGui::PopStyleVar();
    return clicked;
}

std::optional<int> combo(Ui& ui, const char* name, std::span<const std::string_view> labels, int current) {
    const Rect box{vec(ImGui::GetCursorScreenPos()),
                   vec(ImGui::GetCursorScreenPos()) + Vec2(ImGui::CalcItemWidth(), ImGui::GetFrameHeight())};
    const std::string shown(current < 0 ? "mixed" : labels[static_cast<std::size_t>(current)]);
    ImDrawList& behind = *ImGui::GetWindowDrawList();
    const bool open = ImGui::BeginCombo(fmt::format("##{}", name).c_str(), shown.c_str(),
                                        ImGuiComboFlags_NoArrowButton | ImGuiComboFlags_HeightLarge);
    behind.AddText(im({box.high.x - ui.px(20), box.low.y + ImGui::GetStyle().FramePadding.y}), colour::faint,
                   icon::open);
    if (!open) {
        ui.mark(name);
        return std::nullopt;
    }
    std::optional<int> clicked;
    for (int i = 0; i < std::ssize(labels); ++i) {
        const std::string label(labels[static_cast<std::size_t>(i)]);
        if (ImGui::Selectable(label.c_str(), i == current)) clicked = i;
        ui.mark(label);
    }
    ImGui::EndCombo();
    return clicked;
}

std::optional<std::size_t> answer_buttons(Ui& ui, const std::vector<std::string>& labels, bool enter_accepts) {
    std::optional<std::size_t> answer;
    if (ui.key == Key::escape) answer = labels.size() - 1;
    if (ui.key == Key::enter && enter_accepts && !ImGui::GetIO().WantTextInput) answer = 0;
    const auto width_of = [&](const std::string& label) {
        return std::max(ui.px(90), ImGui::CalcTextSize(label.c_str()).x + ui.px(24));
    };
    float total = -ImGui::GetStyle().ItemSpacing.x;
    for (const std::string& label : labels) total += width_of(label) + ImGui::GetStyle().ItemSpacing.x;
    ImGui::Dummy({0, ui.px(6)});
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::max(0.0F, ImGui::GetContentRegionAvail().x - total));
    for (std::size_t i = labels.size(); i-- > 0;) {
        if (button(ui, labels[i], width_of(labels[i]), i == 0 && labels.size() > 1)) answer = i;
        if (i > 0) ImGui::SameLine();
    }
    return answer;
}

void action_items(Ui& ui, std::initializer_list<std::string_view> names) {
    for (const std::string_view name : names) name.empty() ? ImGui::Separator() : action_item(ui, name);
}

void action_button(Ui& ui, std::string_view name, const std::string& label) {
    const Action& action = action_named(name);
    ImGui::BeginDisabled(!action.is_enabled(ui.bench));
    const bool pressed = flat_button(ui, name, label, action.is_checked(ui.bench));
    ImGui::EndDisabled();
    const std::string shortcut_text = action.shortcut.text();
    tooltip(ui, label_of(ui, action) + (shortcut_text.empty() ? "" : "   " + shortcut_text));
    if (pressed) ui.bench.run(action);
}

}  // namespace tubewright
