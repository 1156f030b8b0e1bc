// The drags that move nodes.

#include <fmt/core.h>

#include "app/editor/anchoring.hpp"
#include "app/editor/landing.hpp"
#include "app/editor/readouts.hpp"
#include "app/tools/drags.hpp"
#include "core/document/attachments.hpp"
#include "core/edit/attaching.hpp"

namespace tubewright {
namespace {

void move_selected(Document& document, const Selection& moved, const Motion& motion) {
    for (const auto& [id, nodes] : moved.entries()) {
        if (!document.paths.find(id)->locked)
            change_path(document, id, [&](Path& path) { move_nodes(path, moved.filter(path.id), motion); });
    }
}

/// Shifts some nodes by as much as a reference point moves.
class MoveDrag final : public Drag {
public:
    struct Limits {
        std::optional<int> axis;
        std::optional<int> plane;
        Vec3 not_along{};  ///< a unit direction in which nothing moves, or zero
        bool infers_vertical = false;
    };

    MoveDrag(Editor& editor, Vec2 pixel, const Vec3& reference, Selection moved, const Limits& limits)
        : editor_(editor),
          reference_(reference),
          grip_(editor.camera.project(reference).value_or(pixel) - pixel),
          moved_(std::move(moved)),
          limits_(limits),
          style_(editor.path(moved_.entries().begin()->first)->style) {
        const PathPtr& path = editor.path(moved_.single_path());
        if (!path || moved_.node_count() != 1) return;
        lone_ = {path, *index_of(*path, *moved_.entries().begin()->second.begin())};
        if (limits.plane || editor.scenery.shown().empty()) return;
        const Attachment* attachment = attachment_of(*path, lone_->node().id);
        const OnModel* on = attachment ? attachment->on_model() : nullptr;
        if (is_anchor(*path, lone_->index)) {
            surface_gap_ = anchor_stand_off(style_);
        } else if (on && on->seat && on->seat->gap > style_.tube.section.radius / 2) {
            surface_gap_ = on->seat->gap;
        }
    }

    void move(const DragInput& input, Feedback& feedback) override {
        Snap target =
            snap(editor_, {.pixel = input.pixel + grip_,
                           .anchor = reference_,
                           .locked_axis = limits_.axis ? limits_.axis : input.locked_axis,
                           .locked_plane = limits_.plane,
                           .snapping = !input.modifiers.ctrl,
                           .infers_vertical = limits_.infers_vertical || surface_gap_,
                           .lands_on_scenery = surface_gap_.has_value(),
                           .lands_on_tubes = lone_ && (lone_->is_end() || is_anchor(*lone_->path, lone_->index)),
                           .rest_height = rest_height(style_),
                           .stand_off = surface_gap_.value_or(stand_off_distance(editor_, style_)),
                           .path = moved_.entries().begin()->first,
                           .can_snap_to = [&](const Path& path,
                                              const Node& node) { return !moved_.has(path.id) && stays(path, node); },
                           .can_line_up_with = std::bind_front(&MoveDrag::stays, this)});
        const Motion motion{square_to(target.point - reference_, limits_.not_along)};
        const bool exact = limits_.not_along == Vec3(0);
        const auto change = [&](Document& document) {
            move_selected(document, moved_, motion);
            if (lone_ && exact && !lone_->path->locked)
                change_path(document, lone_->path->id, [&](Path& path) { place_lone_node(path, target); });
            if (input.modifiers.ctrl) leave_ties_behind(editor_.history.committed().paths, document);
        };
        editor_.preview("Move", change);
        if (!exact) {
            target.point = target.work_plane.point = reference_ + motion.shift;
            target.guides = {{reference_, target.point, target.axis}};
        }
        feedback.readout = format_dimension(glm::length(motion.shift), editor_.document().unit);
        feedback.caption = target.reason;
        feedback.snap = std::move(target);
        feedback.hints = {
            {"Shift", "up and down"}, {"X Y Z", "lock an axis"}, {"Ctrl", "no snapping"}, {"Esc", "cancel"}};
    }

private:
    /// Returns false for a node that moves, or that follows what does: snapping to it would chase the pointer.
    [[nodiscard]] bool stays(const Path& path, const Node& node) const {
        const bool is_moved = moved_.has(path.id) && moved_.filter(path.id)(node);
        const Attachment* attachment = attachment_of(path, node.id);
        const bool follows = attachment && attachment->on_path() && moved_.has(attachment->on_path()->path);
        const std::vector<Node>& at_start = editor_.history.committed().paths.find(path.id)->nodes;
        return !is_moved && !follows &&
               at_start[static_cast<std::size_t>(&node - path.nodes.data())].position == node.position;
    }

    /// It takes the snapped point itself, free of the rounding in a shift.
    void place_lone_node(Path& path, const Snap& target) const {
        path.nodes[lone_->index].position = target.point;
        attach_as_snapped(path, lone_->index, target);
        if (lone_->is_end()) land_end(editor_, path, lone_->index == 0 ? 0 : 1);
    }

    Editor& editor_;
    Vec3 reference_;
    Vec2 grip_;  ///< from the pointer to the reference point, on the screen
    Selection moved_;
    Limits limits_;
    Style style_;
    std::optional<double> surface_gap_;  ///< set if the node goes over the scenery as it did when it was drawn
    std::optional<NodeHit> lone_;        ///< if one node is all that moves
};

class TurnDrag final : public Drag {
public:
    TurnDrag(Editor& editor, Vec2 pixel, const GizmoPart& part)
        : editor_(editor),
          plane_{part.centre, axis_vector(part.axis)},
          axis_(part.axis),
          start_(spoke(pixel)),
          turned_(editor.selection) {}

    void move(const DragInput& input, Feedback& feedback) override {
        const Vec3 now = spoke(input.pixel);
        double degrees = to_degrees(angle_about(plane_.normal, start_, now));
        const double step = editor_.aids.angle_step;
        if (step > 0 && !input.modifiers.ctrl) degrees = std::round(degrees / step) * step;
        Motion motion{.pivot = plane_.point};
        for (int axis = 0; axis < 3; ++axis) {
            const Vec3 column = rotated(axis_vector(axis), plane_.normal, to_radians(degrees));
            // Quarter turns are exact, so that what was square to the axes stays so.
            motion.turn[axis] = std::remainder(degrees, 90) == 0 ? glm::round(column) : column;
        }
        editor_.preview("Rotate", [&](Document& document) { move_selected(document, turned_, motion); });
        feedback.readout = fmt::format("{}°", format_number(degrees, 4));
        feedback.snap = Snap{.point = plane_.point, .work_plane = plane_};
        feedback.snap->guides = {{plane_.point, plane_.point + start_},
                                 {plane_.point, plane_.point + motion.turn * start_, axis_}};
        feedback.hints = {{"Ctrl", "no angle steps"}, {"Esc", "cancel"}};
    }

private:
    [[nodiscard]] Vec3 spoke(Vec2 pixel) const {
        return plane_.hit(editor_.camera.ray_through(pixel)).value_or(plane_.point) - plane_.point;
    }

    Editor& editor_;
    Plane plane_;
    int axis_;
    Vec3 start_;
    Selection turned_;
};

}  // namespace

std::unique_ptr<Drag> drag_selection(Editor& editor, Vec2 pixel, const NodeHit& by) {
    return std::make_unique<MoveDrag>(editor, pixel, by.node().position, editor.selection, MoveDrag::Limits{});
}

std::unique_ptr<Drag> drag_leg(Editor& editor, Vec2 pixel, const TubeHit& leg) {
    const Path& path = *leg.path;
    const std::size_t count = path.nodes.size();
    const auto at = [&](std::size_t i) -> const Node& { return path.nodes[(leg.leg + count + i - 1) % count]; };
    const auto is_riser = [&](std::size_t i) {
        return std::abs(unit_or(at(i + 1).position - at(i).position, x_axis).z) > 0.99;
    };
    const bool closed = path.style.tube.curve.closed;
    const bool on_riser = ((closed || leg.leg > 0) && is_riser(0)) || ((closed || leg.leg + 2 < count) && is_riser(2));

    Selection ends(path.id, at(1).id);
    ends.add(path.id, at(2).id);
    const Vec3 along = unit_or(at(2).position - at(1).position, x_axis);
    // The grabbed point leads, so that the leg stays under the pointer; it shares the nodes' place across the leg.
    const Vec3 reference = at(1).position + along * glm::dot(leg.centre - at(1).position, along);
    return std::make_unique<MoveDrag>(editor, pixel, reference, ends,
                                      MoveDrag::Limits{.not_along = along, .infers_vertical = on_riser});
}

std::unique_ptr<Drag> drag_gizmo(Editor& editor, Vec2 pixel, const GizmoPart& part) {
    if (part.kind == GizmoPart::Kind::arc) return std::make_unique<TurnDrag>(editor, pixel, part);
    MoveDrag::Limits limits;
    (part.kind == GizmoPart::Kind::arrow ? limits.axis : limits.plane) = part.axis;
    // A real node leads, so that it is nodes that land on the grid.
    const Vec3* nearest = nullptr;
    for (const auto& [id, nodes] : editor.selection.entries()) {
        const NodeFilter chosen = editor.selection.filter(id);
        for (const Node& node : editor.path(id)->nodes) {
            const bool nearer =
                !nearest || length_squared(node.position - part.centre) < length_squared(*nearest - part.centre);
            if (nearer && chosen(node)) nearest = &node.position;
        }
    }
    return std::make_unique<MoveDrag>(editor, pixel, nearest ? *nearest : part.centre, editor.selection, limits);
}

}  // namespace tubewright
