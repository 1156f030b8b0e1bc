#include "app/tools/path_drawing.hpp"

#include <fmt/core.h>

#include "app/editor/anchoring.hpp"
#include "app/editor/landing.hpp"
#include "app/editor/readouts.hpp"
#include "core/document/attachments.hpp"
#include "core/rope/kinds.hpp"

namespace tubewright {
namespace {

/// A click this near to the last one, or to the last node, ends the path. In nominal pixels.
constexpr double same_spot = 5;

constexpr std::array<std::string_view, 3> along_axis{"Along X", "Along Y", "Vertical"};

}  // namespace

const Node& PathDrawing::node_from_end(std::size_t back) const {
    return path().nodes[from_first_ ? back : path().nodes.size() - 1 - back];
}

Snap PathDrawing::aim(Vec2 pixel, Modifiers modifiers) const {
    const Style& style = drawing() ? path().style : editor_.document().next_style;
    SnapQuery query{.pixel = pixel,
                    .snapping = !modifiers.ctrl,
                    .lands_on_tubes = true,
                    .rest_height = rest_height(style),
                    .stand_off = stand_off_distance(editor_, style),
                    .path = path_};
    const std::size_t count = drawing() ? path().nodes.size() : 0;
    if (drawing()) {
        query.anchor = node_from_end(0).position;
        query.locked_axis = lock_.axis(modifiers);
    }
    // Of its own nodes a path snaps only to the far end, which closes it.
    query.can_snap_to = [&](const Path& other, const Node& node) {
        return other.id != path_ || (count >= 3 && node.id == node_from_end(count - 1).id);
    };
    query.can_line_up_with = [&](const Path& other, const Node& node) {
        return other.id != path_ || node.id != node_from_end(0).id;
    };
    return style.tube.curve.kind().hangs ? snap_anchor(editor_, style, query) : snap(editor_, query);
}

bool PathDrawing::closes_loop(const Snap& snap) const {
    return snap.node && snap.node->path->id == path_;
}

Path PathDrawing::extended(const Snap& snap, std::optional<double> length) const {
    Path longer = path();
    if (closes_loop(snap) && !length) {
        longer.style.tube.curve.closed = true;
        return longer;
    }
    const Vec3& from = (from_first_ ? longer.nodes.front() : longer.nodes.back()).position;
    const Vec3 onward = longer.nodes.size() > 1 ? unit_or(from - node_from_end(1).position, x_axis) : x_axis;
    const Vec3 heading = unit_or(snap.point - from, snap.axis ? axis_vector(*snap.axis) : onward);
    if (longer.nodes.size() == 1) land(editor_, longer, 0, -heading);

    Node node(length ? glm::clamp(from + heading * *length, -limits::coordinate, limits::coordinate) : snap.point);
    // After a reducer or a roll the tube goes on as it is.
    const NodeSettings& end = node_from_end(0).settings();
    node.set_settings({.radius = end.radius_after && !from_first_ ? end.radius_after : end.radius, .roll = end.roll});
    const auto index = static_cast<NodeIndex>(from_first_ ? 0 : longer.nodes.size());
    insert_nodes(longer, index, {&node, 1});
    if (!length) attach_as_snapped(longer, index, snap);
    return longer;
}

void PathDrawing::start(const Pointer& pointer) {
    start_at(aim(*pointer.pixel, pointer.modifiers));
    last_click_ = pointer.pixel;
}

void PathDrawing::start_at(const Snap& snap) {
    PathId id = 0;
    editor_.edit("Start path", [&](Document& document) {
        const std::string name = fmt::format("{} {}", noun_for(document.next_style), document.last_path_id + 1);
        Path path{.name = name, .style = document.next_style, .nodes = {Node(snap.point, 1)}};
        attach_as_snapped(path, 0, snap);
        id = document.add(std::move(path));
    });
    if (editor_.path(id)) extend(id, false);
}

void PathDrawing::extend(PathId path, bool from_first) {
    path_ = path;
    from_first_ = from_first;
    last_click_.reset();
    editor_.selection = Selection(path);
}

void PathDrawing::finish() {
    const PathId id = std::exchange(path_, 0);
    typed_.close();
    lock_.release();
    editor_.set_sketch({});
    if (!editor_.path(id)) return;
    const bool lone = editor_.path(id)->nodes.size() < 2;
    editor_.edit(lone ? "Drop lone node" : "Land on surface", [&](Document& document) {
        if (!lone) return change_path(document, id, [&](Path& path) { land_end(editor_, path, from_first_ ? 0 : 1); });
        document.paths.erase(id);
        if (document.last_path_id == id) --document.last_path_id;
    });
}

void PathDrawing::place(const Snap& snap, std::optional<double> length) {
    Path longer = extended(snap, length);
    const bool closed = longer.style.tube.curve.closed;
    const bool attached = parent_at(longer, from_first_ ? 0 : 1) != 0;
    editor_.edit(closed ? "Close loop" : "Add node",
                 [&](Document& document) { document.paths.put(std::move(longer)); });
    lock_.release();
    typed_.close();
    if (closed || attached) finish();
}

void PathDrawing::click(Vec2 pixel, Modifiers modifiers) {
    // A double-click is told by place and not by time, so a slow frame cannot turn it into two nodes.
    const auto is_near = [&](const std::optional<Vec2>& spot) {
        return spot && glm::distance(*spot, pixel) <= same_spot * editor_.pixel_scale;
    };
    if (is_near(std::exchange(last_click_, pixel)) || is_near(editor_.camera.project(node_from_end(0).position)))
        return finish();
    Snap target = aim(pixel, modifiers);
    // A click that the grid would round onto the last node still has to land.
    if (target.point == node_from_end(0).position) target = aim(pixel, {.ctrl = true, .shift = modifiers.shift});
    const Result<double> length = typed_.value(editor_.document().unit);
    place(target, length ? std::optional(*length) : std::nullopt);
}

void PathDrawing::remove_last_node() {
    if (path().nodes.size() == 1) return finish();
    const NodeId last = node_from_end(0).id;
    last_click_.reset();
    editor_.edit("Remove node", [&](Document& document) {
        change_path(document, path_,
                    [&](Path& path) { remove_nodes(path, [last](const Node& node) { return node.id == last; }); });
    });
}

bool PathDrawing::handle(const InputEvent& event, const Pointer& pointer) {
    last_pixel_ = pointer.pixel.value_or(last_pixel_);
    if (last_click_ && glm::distance(*last_click_, last_pixel_) > same_spot * editor_.pixel_scale) last_click_.reset();
    if (event.is_press(Button::left)) {
        click(event.pointer, event.modifiers);
    } else if (TypedLength::starts_number(event) || (typed_.is_open() && TypedLength::is_typing(event))) {
        // The key comes before its character, and only the character is typed.
        if (!typed_.is_open() && event.kind == InputEvent::Kind::text) typed_.open();
        const std::optional<double> length = typed_.is_open() ? typed_.handle(event, editor_) : std::nullopt;
        if (length) place(aim(last_pixel_, event.modifiers), length);
    } else if (event.is_key(Key::enter) || event.is_key(Key::escape)) {
        finish();
    } else if (event.is_key(Key::backspace) || event.is_key(Key::del)) {
        remove_last_node();
    } else {
        return lock_.handle(event);
    }
    return true;
}

std::string PathDrawing::describe_leg(const Path& sketch) const {
    const std::vector<Node>& nodes = sketch.nodes;
    const std::size_t count = nodes.size();
    // A leg that closes the loop ends at the far end.
    const std::size_t tip = sketch.style.tube.curve.closed ? count - 1 : 0;
    const auto back = [&](std::size_t i) {
        return nodes[from_first_ ? (tip + i) % count : count - 1 - (tip + i) % count].position;
    };
    std::string length = format_dimension(glm::distance(back(0), back(1)), editor_.document().unit);
    if (count < 3 || back(0) == back(1)) return length;
    return fmt::format("{}    turn {}°", length,
                       format_number(to_degrees(angle_between(back(1) - back(2), back(0) - back(1))), 3));
}

void PathDrawing::update(const Pointer& pointer, Feedback& feedback) {
    if (drawing()) {
        const PathPtr& current = editor_.path(path_);
        if (!current || current->nodes.empty() || current->hidden || current->locked ||
            current->style.tube.curve.closed || editor_.selection.single_path() != path_) {
            finish();
        }
    }
    last_pixel_ = pointer.pixel.value_or(last_pixel_);
    if (pointer.pixel || typing()) feedback.snap = aim(last_pixel_, pointer.modifiers);
    if (feedback.snap) feedback.caption = feedback.snap->reason;
    if (!drawing()) return;

    feedback.typed = typed_.text();
    feedback.hints = {{"Click", "add a node"},   {"Type", "its length"},  {"Shift", "vertical"},
                      {"X Y Z", "lock an axis"}, {"Ctrl", "no snapping"}, {"Backspace", "remove the last"},
                      {"Enter", "finish"}};
    if (typing())
        feedback.hints = {{"Enter", "place the node"},
                          {"Esc", "stop typing"},
                          {"", "Units and fractions work: 25mm, 5 3/16in, 2ft 6in"}};
    if (!feedback.snap || (feedback.snap->point == node_from_end(0).position && !typing()))
        return editor_.set_sketch({});

    Snap& target = *feedback.snap;
    const Result<double> length = typed_.value(editor_.document().unit);
    Path sketch = extended(target, length ? std::optional(*length) : std::nullopt);
    feedback.readout = describe_leg(sketch);
    if (target.axis) {
        feedback.caption = fmt::format("{}{}{}{}", along_axis[static_cast<std::size_t>(*target.axis)],
                                       lock_.axis(pointer.modifiers) ? " (locked)" : "",
                                       target.reason.empty() ? "" : "  ·  ", target.reason);
    }
    if (sketch.style.tube.curve.closed) {
        feedback.caption = "Click to close the loop";
    } else if (parent_at(sketch, from_first_ ? 0 : 1) != 0) {
        feedback.caption = "Click to end on this pipe";
    } else if (length) {
        target.point = target.work_plane.point = (from_first_ ? sketch.nodes.front() : sketch.nodes.back()).position;
        target.guides = {{node_from_end(0).position, target.point, target.axis}};
    }
    editor_.set_sketch(std::move(sketch));
}

}  // namespace tubewright
