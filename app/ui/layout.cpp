// Where the panels go, and the splitters between them.

#include "app/ui/interface.hpp"
#include "app/ui/panels/panels.hpp"

namespace tubewright {
namespace {

constexpr float narrowest_panel = 170;

/// A grip along one edge of the current window. Returns the pointer's coordinate across it while it is dragged.
std::optional<double> splitter(Ui& ui, const char* name, const Rect& edge) {
    const int across = edge.size().x < edge.size().y ? 0 : 1;
    begin_fixed(name, edge, ImGuiWindowFlags_NoBackground);
    ImGui::SetCursorPos({0, 0});
    ImGui::InvisibleButton(name, im(glm::max(edge.size(), 1.0)));
    ui.mark(name);
    const bool held = ImGui::IsItemActive() && ImGui::IsMousePosValid();
    const bool lit = held || ImGui::IsItemHovered();
    if (lit) ImGui::SetMouseCursor(across == 0 ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
    Rect line = edge;
    line.high[across] = line.low[across] + (lit ? ui.px(2) : 1);
    if (lit || across == 1)
        ImGui::GetWindowDrawList()->AddRectFilled(im(line.low), im(line.high), lit ? colour::accent : colour::line);
    ImGui::End();
    return held ? std::optional(vec(ImGui::GetIO().MousePos)[across]) : std::nullopt;
}

template <class Contents>
void panel(const char* name, const Rect& place, const Contents& contents, ImGuiWindowFlags flags = 0) {
    begin_fixed(name, place, flags | ImGuiWindowFlags_NoBringToFrontOnFocus);
    contents();
    ImGui::End();
}

template <class Contents>
void bar(Ui& ui, const char* name, const Rect& place, const Contents& contents, ImGuiWindowFlags flags = 0) {
    ImGui::PushStyleColor(ImGuiCol_WindowBg, colour::bar);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {ui.px(12), ui.px(6)});
    panel(name, place, contents, flags);
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();
}

}  // namespace

void Interface::lay_out() {
    Ui& ui = ui_;
    Preferences& sizes = ui.bench.preferences;
    const Vec2 window = vec(ImGui::GetIO().DisplaySize);
    // The viewport always keeps the middle half of the window.
    const auto panel_width = [&](float nominal) {
        return std::floor(std::min<double>(ui.px(std::max(nominal, narrowest_panel)), window.x / 4));
    };
    const double top = std::floor(2 * ImGui::GetFrameHeight() + ui.px(13));
    const double bottom = std::max(top + 1, std::floor(window.y - ui.px(27)));
    const double left = panel_width(sizes.left_panel);
    const double right = window.x - panel_width(sizes.right_panel);
    const double divide = std::floor(bottom - (bottom - top) * std::clamp(sizes.problems_share, 0.1F, 0.9F));
    ui.viewport = {{left, top}, {right, bottom}};
    ui.editor.camera = Camera(ui.editor.camera.viewpoint(), ui.viewport.size());

    bar(ui, "top", {{0, 0}, {window.x, top}}, [&] { menu_bar(ui), toolbar(ui); }, ImGuiWindowFlags_MenuBar);
    bar(ui, "status", {{0, bottom}, window}, [&] { status_bar(ui); });
    ui.editor.refresh();
    panel("outliner", {{0, top}, {left, divide}}, [&] { outliner_.draw(ui); });
    panel("problems", {{0, divide}, {left, bottom}}, [&] { problems_panel(ui); });
    panel("properties", {{right, top}, {window.x, bottom}}, [&] { properties_panel(ui, bends_); });
    view_widget(ui);

    const double grip = ui.px(5);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    if (const auto x = splitter(ui, "left edge", {{left - grip / 2, top}, {left + grip / 2, bottom}}))
        sizes.left_panel = static_cast<float>(*x / ui.scale);
    if (const auto x = splitter(ui, "right edge", {{right - grip / 2, top}, {right + grip / 2, bottom}}))
        sizes.right_panel = static_cast<float>((window.x - *x) / ui.scale);
    if (const auto y = splitter(ui, "problems edge", {{0, divide}, {left - grip, divide + grip}}))
        sizes.problems_share = static_cast<float>((bottom - *y) / (bottom - top));
    ImGui::PopStyleVar();
}

}  // namespace tubewright
