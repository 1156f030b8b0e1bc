#include <fmt/core.h>

#include "app/ui/panels/panels.hpp"
#include "app/ui/viewport/overlays.hpp"

namespace tubewright {
namespace {

ImU32 colour_of(std::optional<int> axis) {
    return axis ? colour::axes[static_cast<std::size_t>(*axis)] : colour::text;
}

/// A patch of grid in the plane, which fades out round the point.
void draw_work_plane(Ui& ui, Canvas& canvas, const Plane& plane) {
    const double metres_per_pixel = ui.editor.camera.metres_per_pixel(plane.point) * ui.scale;
    if (metres_per_pixel <= 0) return;
    const Vec3 u = level_left_of(plane.normal);
    const Vec3 v = glm::cross(plane.normal, u);
    const double reach = 62 * metres_per_pixel;
    double cell = ui.editor.grid().minor();
    cell *= std::exp2(std::max(0.0, std::ceil(std::log2(11 * metres_per_pixel / cell))));
    constexpr int pieces = 8;
    for (const auto& [along, across] : {std::pair(u, v), std::pair(v, u)}) {
        const double shift = std::remainder(glm::dot(plane.point, across), cell);
        const int lines = static_cast<int>(reach / cell) + 1;
        for (int line = -lines; line <= lines; ++line) {
            const double offset = line * cell - shift;
            const auto point = [&](double piece) {
                return plane.point + across * offset + along * (reach * (2 * piece / pieces - 1));
            };
            for (int piece = 0; piece < pieces; ++piece) {
                const double strength = 1 - glm::distance(point(piece + 0.5), plane.point) / reach;
                if (strength > 0)
                    canvas.line(point(piece), point(piece + 1),
                                faded(rgb(0x3f8cff), static_cast<unsigned>(255 * std::min(1.0, 1.5 * strength))));
            }
        }
    }
}

void draw_snap(Ui& ui, Canvas& canvas, const Snap& snap) {
    draw_work_plane(ui, canvas, snap.work_plane);
    if (ui.editor.aids.show_drop_lines) draw_drop_line(canvas, snap.point);
    for (int axis = 0; axis < 3 && snap.axes_from; ++axis) {
        const Vec3 arm = axis_vector(axis) * (130 * ui.scale * ui.editor.camera.metres_per_pixel(*snap.axes_from));
        canvas.dashed_line(*snap.axes_from - arm, *snap.axes_from + arm, faded(colour_of(axis), 150), 1.3F);
    }
    if (snap.axis) {
        const Vec3 far = axis_vector(*snap.axis) * (2 * ui.editor.camera.viewpoint().distance);
        canvas.line(snap.point - far, snap.point + far, faded(colour_of(snap.axis), 130));
    }
    for (const Guide& guide : snap.guides) {
        if (guide.axis && guide.axis == snap.axis) {
            canvas.line(guide.from, guide.to, colour_of(guide.axis), 2.5F);
            continue;
        }
        canvas.dashed_line(guide.from, guide.to, colour_of(guide.axis), 1.5F);
        if (const auto pixel = canvas.seen(guide.from)) canvas.dot(*pixel, 2.5F, colour_of(guide.axis));
    }
    if (const std::optional<Vec2> pixel = canvas.seen(snap.point)) {
        canvas.dot(*pixel, 4.5F, snap.axis ? colour_of(snap.axis) : colour::accent);
        if (snap.node) canvas.ring(*pixel, 10, colour::good);
    }
}

void draw_gizmo_part(Ui& ui, Canvas& canvas, const GizmoPart& part, bool hot) {
    std::vector<ImVec2> points;
    points.reserve(part.outline.size());
    for (const Vec2 pixel : part.outline) points.push_back(canvas.at(pixel));
    const int count = static_cast<int>(points.size());
    const ImU32 in = hot ? colour::warning : colour_of(part.axis);
    ImDrawList& list = canvas.list();
    if (part.kind == GizmoPart::Kind::square) {
        list.AddConvexPolyFilled(points.data(), count, faded(in, hot ? 190 : 90));
        list.AddPolyline(points.data(), count, in, ImDrawFlags_Closed, ui.px(1));
        return;
    }
    list.AddPolyline(points.data(), count, faded(colour::shadow, 120), 0, ui.px(4.5F));
    list.AddPolyline(points.data(), count, in, 0, ui.px(2.5F));
    if (part.kind == GizmoPart::Kind::arc) return;
    const Vec2 tip = part.outline.back();
    const Vec2 along = unit_or(tip - part.outline.front(), Vec2(1, 0)) * static_cast<double>(ui.px(6));
    const Vec2 aside(-along.y, along.x);
    list.AddTriangleFilled(canvas.at(tip + along), canvas.at(tip - along * 1.4 + aside),
                           canvas.at(tip - along * 1.4 - aside), in);
}

void draw_readout(Ui& ui, Canvas& canvas, const Feedback& feedback) {
    const bool at_pointer = !feedback.readout_at && ImGui::IsMousePosValid();
    Vec2 place = at_pointer ? vec(ImGui::GetIO().MousePos) - ui.viewport.low + Vec2(ui.px(18), ui.px(16))
                            : feedback.readout_at.value_or(ui.viewport.size() / 2.0) - Vec2(ui.px(36), ui.px(10));
    const auto add_line = [&](std::string_view words, ImU32 in, ImU32 plate) {
        if (!words.empty()) place.y = canvas.label(place, {0, 0}, words, in, plate).high.y + ui.px(2);
    };
    if (feedback.typed) {
        const bool has_unit = feedback.typed->find_first_not_of("0123456789./- ") != std::string::npos;
        add_line(fmt::format("{:<2}| {:<6}", *feedback.typed, has_unit ? "" : symbol_of(ui.editor.document().unit)),
                 colour::text, colour::chosen);
    }
    add_line(feedback.readout, colour::text, colour::shadow);
    add_line(feedback.caption, feedback.snap && feedback.snap->axis ? colour_of(feedback.snap->axis) : colour::dim,
             colour::shadow);
}

}  // namespace

void draw_tool_overlay(Ui& ui, Canvas& canvas, const Feedback& feedback) {
    if (feedback.snap) draw_snap(ui, canvas, *feedback.snap);
    if (feedback.shows_gizmo) {
        for (const GizmoPart& part : gizmo_of(ui.editor))
            draw_gizmo_part(ui, canvas, part, feedback.hover.gizmo && feedback.hover.gizmo->is(part));
    }
    if (feedback.box) {
        const ImVec2 low = canvas.at(glm::min(feedback.box->first, feedback.box->second));
        const ImVec2 high = canvas.at(glm::max(feedback.box->first, feedback.box->second));
        canvas.list().AddRectFilled(low, high, faded(colour::accent, 36));
        canvas.list().AddRect(low, high, colour::accent);
    }
    draw_readout(ui, canvas, feedback);
}

void draw_overlay(Ui& ui) {
    Canvas canvas(ui);
    const Feedback& feedback = ui.bench.toolbox.feedback();
    draw_path_overlay(ui, canvas, feedback.hover);
    draw_tool_overlay(ui, canvas, feedback);
}

}  // namespace tubewright
