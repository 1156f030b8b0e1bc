// The axis widget in the viewport's corner, and the buttons under it, which move the view with one button.

#include <fmt/core.h>

#include "app/editor/view_control.hpp"
#include "app/ui/panels/panels.hpp"
#include "app/ui/widgets/icons.hpp"
#include "app/workbench/actions.hpp"

namespace tubewright {
namespace {

struct Knob {
    int axis;
    double sign;
    Vec2 pixel;
    double depth;
};

/// Looks at the scene from along an axis.
void look_from(Editor& editor, const Knob& knob) {
    Viewpoint view =
        turned_to(std::array{NamedView::side, NamedView::front, NamedView::top}[static_cast<std::size_t>(knob.axis)],
                  editor.camera.viewpoint());
    if (knob.axis == 2) view.pitch *= knob.sign;
    if (knob.axis != 2 && (knob.sign < 0) == (knob.axis == 0)) view.yaw = std::remainder(view.yaw + 180, 360);
    editor.look_from(view);
}

/// Back to front.
std::vector<Knob> knobs_of(const Camera& camera, Vec2 centre, double arm) {
    std::vector<Knob> knobs;
    for (int axis = 0; axis < 3; ++axis) {
        for (const double sign : {1.0, -1.0}) {
            knobs.push_back({axis, sign, centre + Vec2(camera.right()[axis], -camera.up()[axis]) * (sign * arm),
                             camera.forward()[axis] * sign});
        }
    }
    std::ranges::sort(knobs, std::greater(), &Knob::depth);
    return knobs;
}

void axes(Ui& ui, float side) {
    Editor& editor = ui.editor;
    const Vec2 centre = vec(ImGui::GetCursorScreenPos()) + side / 2.0;
    const bool released = ImGui::InvisibleButton("axes", {side, side});
    ui.mark("axes");
    tooltip(ui, "Click an axis to look along it. Drag to orbit.");
    const ImGuiIO& io = ImGui::GetIO();
    const bool dragged = std::sqrt(io.MouseDragMaxDistanceSqr[0]) > ui.px(drag_threshold);
    if (ImGui::IsItemActive() && dragged) orbit(editor, editor.camera.viewpoint().target, vec(io.MouseDelta) * 2.0);

    ImDrawList& list = *ImGui::GetWindowDrawList();
    if (ImGui::IsItemHovered() || ImGui::IsItemActive())
        list.AddCircleFilled(im(centre), side / 2, faded(colour::text, 28));
    const float radius = ui.px(9);
    const std::vector<Knob> knobs = knobs_of(editor.camera, centre, side / 2 - radius - ui.px(2));
    const Knob* under = nullptr;
    for (const Knob& knob : knobs)
        under = ImGui::IsItemHovered() && glm::distance(knob.pixel, vec(io.MousePos)) <= radius ? &knob : under;
    for (const Knob& knob : knobs) {
        const ImU32 in = colour::axes[static_cast<std::size_t>(knob.axis)];
        if (knob.sign > 0) list.AddLine(im(centre), im(knob.pixel), in, ui.px(2));
        list.AddCircleFilled(im(knob.pixel), knob.sign > 0 ? radius : radius * 0.75F,
                             knob.sign > 0 ? in : faded(in, 90));
        if (&knob == under) list.AddCircle(im(knob.pixel), radius, colour::text, 0, ui.px(1.5F));
        const std::string name(1, "XYZ"[knob.axis]);
        if (knob.sign > 0)
            list.AddText(ui.fonts.bold(), ui.fonts.bold()->FontSize,
                         im(glm::round(knob.pixel - vec(ImGui::CalcTextSize(name.c_str())) / 2.0)), colour::bar,
                         name.c_str());
    }
    if (released && under && !dragged) look_from(editor, *under);
}

/// The movement of the pointer while the button is held.
Vec2 drag_button(Ui& ui, const char* name, const char* glyph, const char* help) {
    flat_button(ui, name, glyph, false, colour::dim);
    tooltip(ui, help);
    return ImGui::IsItemActive() ? vec(ImGui::GetIO().MouseDelta) : Vec2(0);
}

}  // namespace

void view_widget(Ui& ui) {
    Editor& editor = ui.editor;
    const float side = 4 * ImGui::GetFrameHeight();
    const Vec2 corner(ui.viewport.high.x - side - ui.px(10), ui.viewport.low.y + ui.px(10));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    begin_fixed("view", {corner, corner + Vec2(side, side + ImGui::GetFrameHeightWithSpacing())},
                ImGuiWindowFlags_NoBackground);
    ImGui::PopStyleVar();
    axes(ui, side);

    const Vec2 row = vec(ImGui::GetCursorScreenPos());
    ImGui::GetWindowDrawList()->AddRectFilled(im(row), im(row + Vec2(side, ImGui::GetFrameHeight())),
                                              faded(colour::bar, 150), ui.px(4));
    const Vec3 target = editor.camera.viewpoint().target;
    if (const Vec2 drag = drag_button(ui, "pan", icon::hand, "Drag to pan."); drag != Vec2(0))
        pan(editor, target, drag);
    ImGui::SameLine(0, 0);
    if (const Vec2 drag = drag_button(ui, "zoom", icon::zoom, "Drag up or down to zoom."); drag.y != 0)
        zoom(editor, target, -drag.y / ui.px(25));
    ImGui::SameLine(0, 0);
    action_button(ui, "frame-all", icon::frame);
    ImGui::SameLine(0, 0);
    action_button(ui, "orthographic", icon::cube);
    ImGui::End();
}

}  // namespace tubewright
