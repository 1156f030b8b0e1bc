#include <fmt/core.h>

#include "app/ui/viewport/overlays.hpp"
#include "core/problems/kinds/bend_does_not_fit.hpp"
#include "core/problems/kinds/tight_bend.hpp"

namespace tubewright {
namespace {

constexpr std::size_t most_drop_lines = 60;
constexpr std::size_t most_marks = 300;
constexpr std::size_t most_labelled_marks = 12;
constexpr std::size_t most_bare_legs = 2000;

using Role = ControlPoint::Role;

const Vec3& position_of(const Path& path, std::size_t index) {
    return path.nodes[index % path.nodes.size()].position;
}

/// The inscribed circle, and where it touches the legs.
void draw_bend(Canvas& canvas, const Handle& handle, const Bend& bend, bool hot) {
    const Arc& arc = bend.arc;
    const ImU32 in = bend.shrunk() ? colour::error : colour::smoothing;
    canvas.circle(arc.centre(), arc.forward, arc.inward, arc.radius, faded(in, hot ? 255 : 170));
    for (const Vec3& touch : {arc.start, arc.point(1)}) {
        canvas.line(arc.centre(), touch, faded(in, 110));
        if (const auto pixel = canvas.seen(touch)) canvas.dot(*pixel, 2, in);
    }
    canvas.dot(handle.pixel, hot ? 6.5F : 4.5F, in, 4);
}

/// The low point of a hanging span, with its length and its sag.
void draw_belly(Ui& ui, Canvas& canvas, const Handle& handle, const HangingSpan& span, bool hot) {
    canvas.dashed_line(span.belly, span.belly + z_axis * span.sag, faded(colour::smoothing, 150));
    canvas.dot(handle.pixel, hot ? 7.5F : 5.5F, colour::smoothing, 4);
    if (!hot && (!ui.editor.aids.show_dimensions || canvas.pixels_across(span.length, span.belly) < 170)) return;
    const Unit unit = ui.editor.document().unit;
    canvas.label(handle.pixel + Vec2(0, ui.px(12)), {0.5, 0},
                 fmt::format("{} long, sag {}", format_length(span.length, unit, 4), format_length(span.sag, unit, 3)),
                 colour::smoothing);
}

void draw_control(Canvas& canvas, const Handle& handle, const Body& body, bool hot) {
    const std::vector<ControlPoint>& controls = body.skeleton->centreline.controls;
    const ControlPoint& control = controls[handle.index];
    const Path& path = *body.path;
    const bool has_second =
        handle.index + 1 < controls.size() && controls[handle.index + 1].role == Role::second_control;
    const ImU32 thread = faded(colour::smoothing, 150);
    if (control.role != Role::second_control) canvas.line(control.position, position_of(path, control.node), thread);
    if (control.role == Role::second_control || (control.role == Role::control && !has_second)) {
        canvas.line(control.position, position_of(path, control.node + 1), thread);
    }
    const bool held = (path.nodes[control.node].settings().*control_field(control.role)).has_value();
    canvas.dot(handle.pixel, hot ? 7.0F : 5.0F, held ? colour::selected : colour::smoothing, 4);
}

/// The angle that a Bezier joint is left with.
void draw_joint(Ui& ui, Canvas& canvas, const Handle& handle, const Body& body) {
    const std::vector<Joint>& joints = body.skeleton->centreline.joints;
    const auto joint = std::ranges::lower_bound(joints, handle.index, {}, &Joint::node);
    if (joint == joints.end() || joint->node != handle.index) return;
    if (canvas.pixels_across(glm::distance(handle.position, position_of(*body.path, handle.index + 1)),
                             handle.position) < 50)
        return;
    const std::string left = fmt::format("{:.0f}°", joint->angle_left);
    canvas.label(handle.pixel + Vec2(0, ui.px(10)), {0.5, 0},
                 joint->corrected() ? fmt::format("{:.0f}° → {}", joint->angle_found, left) : left,
                 joint->corrected() ? colour::smoothing : colour::dim);
}

void draw_node(Ui& ui, Canvas& canvas, const Handle& handle, const Body& body) {
    const Path& path = *body.path;
    const Node& node = path.nodes[handle.index];
    if (ui.editor.aids.show_smoothing) draw_joint(ui, canvas, handle, body);
    const bool selected = ui.editor.selection.has(path.id, node.id);
    if (handle.attached) canvas.ring(handle.pixel, 10.5F, colour::good);
    // The first node is square, which shows the direction of travel.
    if (handle.index == 0) {
        const Vec2 half(ui.px(4.5F));
        canvas.list().AddRectFilled(canvas.at(handle.pixel - half - 1.5 * ui.scale),
                                    canvas.at(handle.pixel + half + 1.5 * ui.scale), colour::shadow, ui.px(2));
        canvas.list().AddRectFilled(canvas.at(handle.pixel - half), canvas.at(handle.pixel + half),
                                    selected ? colour::selected : colour::text, ui.px(1));
    } else {
        canvas.dot(handle.pixel, selected ? 5.5F : 4.5F, selected ? colour::selected : colour::text);
    }
}

/// What lies under the handles: the straight legs between the nodes, and their drop lines.
void draw_legs(Ui& ui, Canvas& canvas, std::span<const Handle> handles) {
    const auto nodes = std::ranges::equal_range(handles, Handle::Kind::node, {}, &Handle::kind);
    for (const Handle& handle : nodes) {
        const Path& path = *ui.editor.scene().find(handle.path)->body.path;
        if (handle.index < leg_count(path))
            canvas.line(handle.position, position_of(path, handle.index + 1), faded(colour::text, 70));
        const bool is_aloft = std::abs(handle.position.z) > 1.5 * nominal_radius(path.style.tube.section);
        if (ui.editor.aids.show_drop_lines && nodes.size() <= most_drop_lines && is_aloft)
            draw_drop_line(canvas, handle.position);
    }
}

void draw_problems(Ui& ui, Canvas& canvas) {
    const Editor& editor = ui.editor;
    std::size_t marks = 0;
    // Labels go on a layer above all the rings.
    ImDrawListSplitter layers;
    layers.Split(&canvas.list(), 2);
    for (const Problem& problem : editor.problems()) {
        const std::optional<Vec2> pixel = problem.path ? canvas.seen(problem.position) : std::nullopt;
        if (!pixel) continue;
        if (++marks > most_marks) break;
        const ImU32 in = colour::error;
        const auto radius =
            static_cast<float>(std::clamp(1.5 * canvas.pixels_across(problem.size, problem.position), 12.0, 40.0));
        layers.SetCurrentChannel(&canvas.list(), 0);
        canvas.ring(*pixel, radius, in);
        layers.SetCurrentChannel(&canvas.list(), 1);
        if (editor.problems().size() > most_labelled_marks) continue;
        std::string words(problem.kind->title);
        if (const auto* shrunk = problem.as<BendDoesNotFit>())
            words = "only R " + format_length(shrunk->max_radius, size_unit(editor.document().unit), 3) + " fits";
        const bool below = problem.as<TightBend>() != nullptr;
        canvas.label(*pixel + Vec2(0, ui.px(radius + 3) * (below ? 1 : -1)), {0.5, below ? 0 : 1}, words, in);
    }
    layers.Merge(&canvas.list());
    for (const PathId id : editor.failed_paths()) {
        const Path& path = *editor.path(id);
        for (std::size_t leg = 0; leg < std::min(leg_count(path), most_bare_legs); ++leg) {
            canvas.line(position_of(path, leg), position_of(path, leg + 1), colour::error, 2);
        }
    }
}

}  // namespace

void draw_drop_line(Canvas& canvas, const Vec3& point) {
    const Vec3 foot(point.x, point.y, 0);
    canvas.dashed_line(point, foot, faded(colour::text, 110));
    const double pixels_per_metre = canvas.pixels_across(1, foot);
    if (pixels_per_metre > 0) canvas.circle(foot, x_axis, y_axis, 4 / pixels_per_metre, faded(colour::text, 140));
}

void draw_path_overlay(Ui& ui, Canvas& canvas, const Hover& hover) {
    const std::vector<Handle> handles = handles_of(ui.editor);
    draw_legs(ui, canvas, handles);
    draw_problems(ui, canvas);
    for (const Handle& handle : handles) {
        const Body& body = ui.editor.scene().find(handle.path)->body;
        const bool hot = hover.handle && hover.handle->is(handle);
        switch (handle.kind) {
            case Handle::Kind::dimension:
                canvas.label(handle.pixel, {0.5, 0.5}, handle.label, colour::text,
                             hot ? colour::chosen : faded(colour::shadow, 170));
                break;
            case Handle::Kind::bend:
                draw_bend(canvas, handle, body.skeleton->centreline.bends[handle.index], hot);
                break;
            case Handle::Kind::belly:
                draw_belly(ui, canvas, handle, body.skeleton->centreline.hangs[handle.index], hot);
                break;
            case Handle::Kind::control: draw_control(canvas, handle, body, hot); break;
            case Handle::Kind::node: draw_node(ui, canvas, handle, body); break;
        }
    }
    if (const std::optional<Vec2> pixel = hover.node ? canvas.seen(hover.node->node().position) : std::nullopt) {
        if (!ui.editor.selection.has(hover.node->path->id)) canvas.dot(*pixel, 4.5F, colour::text);
        canvas.ring(*pixel, 9, colour::selected);
    }
}

}  // namespace tubewright
