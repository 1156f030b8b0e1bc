#include "app/tools/select_tool.hpp"

#include "app/editor/commands.hpp"

namespace tubewright {
namespace {

// In nominal pixels.
constexpr double node_reach = 10;
constexpr double tube_reach = 4;

constexpr double double_click_seconds = 0.45;

std::vector<Hint> hints_for(const Hover& hover) {
    if (hover.gizmo)
        return {{"Drag", hover.gizmo->kind == GizmoPart::Kind::arc ? "rotate the selection" : "move the selection"}};
    if (hover.node)
        return {{"Drag", "move the node"},
                {"Shift+drag", "up and down"},
                {"Shift+click", "add to the selection"},
                {"Delete", "remove"}};
    if (hover.tube) {
        return {{"Click", "select"},
                {"Drag", hover.tube->straight ? "move the straight sideways" : "move the path"},
                {"Double-click", "insert a node"}};
    }
    if (!hover.handle) return {{"Click", "select"}, {"Drag", "select in a box"}, {"Shift", "add"}, {"D", "draw"}};
    if (hover.handle->kind == Handle::Kind::dimension)
        return {{"Click", "retype this length; the nodes after it move with it"}};
    if (hover.handle->kind == Handle::Kind::belly)
        return {{"Drag", "set the slack"}, {"Double-click", "back to the usual"}};
    return {{"Drag", hover.handle->kind == Handle::Kind::bend ? "set this bend's radius" : "move the control point"},
            {"Double-click", "back to automatic"}};
}

}  // namespace

constinit const ToolType select_tool{"select", "Select", 'V', "\uf245", make_tool<SelectTool>};

Hover SelectTool::hover_at(Vec2 pixel) const {
    const Camera& camera = editor_.camera;
    const double scale = editor_.pixel_scale;
    const std::optional<Handle> handle = handle_at(handles_of(editor_), pixel);
    if (handle && handle->kind == Handle::Kind::node)
        return {.node = NodeHit{editor_.path(handle->path), static_cast<NodeIndex>(handle->index)}};
    if (auto part = with_gizmo ? gizmo_part_at(gizmo_of(editor_), pixel, scale) : std::nullopt)
        return {.gizmo = std::move(part)};
    if (handle) return {.handle = handle};
    if (auto node = editor_.picker().node_at(camera, pixel, node_reach * scale,
                                             [](const Path& path, const Node&) { return !path.locked; })) {
        return {.node = std::move(node)};
    }
    return {.tube = visible_tube_at(editor_, pixel, tube_reach)};
}

void SelectTool::select(const Hover& hover) {
    Selection& selection = editor_.selection;
    if (hover.node && !selection.has(hover.node->path->id, hover.node->node().id)) {
        selection = Selection(hover.node->path->id, hover.node->node().id);
    } else if (hover.tube && (!selection.has(hover.tube->path->id) || selection.node_count() > 0)) {
        selection = Selection(hover.tube->path->id);
    }
}

void SelectTool::press(const InputEvent& event) {
    settle();
    Hover hover = hover_at(event.pointer);
    const bool again = last_press_ && event.time - last_press_->time < double_click_seconds &&
                       glm::distance(last_press_->pointer, event.pointer) <= drag_threshold * editor_.pixel_scale;
    last_press_ = again ? std::nullopt : std::optional(event);
    // The first click may have brought up the gizmo over the tube.
    if (again && hover.gizmo) hover = {.tube = visible_tube_at(editor_, event.pointer, tube_reach)};
    if (again && !event.modifiers.shift &&
        (hover.tube || (hover.handle && hover.handle->kind != Handle::Kind::dimension))) {
        return double_click(hover);
    }
    press_ = {event.pointer, std::move(hover), event.modifiers.shift};
}

void SelectTool::double_click(const Hover& hover) {
    if (hover.tube) return insert_node(editor_, *hover.tube);
    const Handle& handle = *hover.handle;
    const Centreline& centreline = editor_.scene().find(handle.path)->body.skeleton->centreline;
    if (handle.kind == Handle::Kind::belly)
        return reset_slack(editor_, handle.path, centreline.hangs[handle.index].node);
    const bool is_bend = handle.kind == Handle::Kind::bend;
    const NodeIndex index = is_bend ? centreline.bends[handle.index].node : centreline.controls[handle.index].node;
    editor_.edit(is_bend ? "Reset bend radius" : "Reset control point", [&](Document& document) {
        change_path(document, handle.path, [&](Path& path) {
            if (!is_bend)
                return release_controls(path, [id = path.nodes[index].id](const Node& node) { return node.id == id; });
            change_settings(path.nodes[index], [](NodeSettings& own) { own.bend_radius = own.setback = std::nullopt; });
        });
    });
}

void SelectTool::click() {
    const Hover& hover = press_->hover;
    Selection& selection = editor_.selection;
    if (hover.handle && hover.handle->kind == Handle::Kind::dimension) {
        dimension_ = hover.handle;
        typed_.open();
    } else if (hover.node && press_->adding) {
        selection.toggle(hover.node->path->id, hover.node->node().id);
    } else if (hover.node) {
        selection = Selection(hover.node->path->id, hover.node->node().id);
        clicked_node_ = hover.node;
    } else if (hover.tube && press_->adding) {
        selection.toggle(hover.tube->path->id);
    } else if (hover.tube || (hover.empty() && !press_->adding)) {
        selection = hover.tube ? Selection(hover.tube->path->id) : Selection();
    }
}

std::unique_ptr<Drag> SelectTool::start_drag() {
    const auto& [pixel, hover, adding] = *press_;
    before_drag_ = editor_.selection;
    select(hover);
    if (hover.gizmo) return drag_gizmo(editor_, pixel, *hover.gizmo);
    if (hover.node) return drag_selection(editor_, pixel, *hover.node);
    if (hover.tube && hover.tube->straight && editor_.selection.single_path() != 0)
        return drag_leg(editor_, pixel, *hover.tube);
    if (hover.tube) return drag_selection(editor_, pixel, {hover.tube->path, hover.tube->leg});
    if (hover.handle && hover.handle->kind == Handle::Kind::control) return drag_control(editor_, pixel, *hover.handle);
    if (hover.handle && hover.handle->kind == Handle::Kind::bend) return drag_bend(editor_, *hover.handle);
    if (hover.handle && hover.handle->kind == Handle::Kind::belly) return drag_belly(editor_, pixel, *hover.handle);
    return drag_box(editor_, pixel, adding);
}

void SelectTool::follow(const InputEvent& event) {
    if (!drag_ && glm::distance(event.pointer, press_->pixel) > drag_threshold * editor_.pixel_scale)
        drag_ = start_drag();
    if (!drag_) return;
    drag_feedback_ = {};
    drag_->move({event.pointer, event.modifiers, lock_.axis(event.modifiers)}, drag_feedback_);
}

void SelectTool::type(const InputEvent& event) {
    const std::optional<double> length = typed_.handle(event, editor_);
    if (!length) return;
    editor_.edit("Set length", [&](Document& document) {
        change_path(document, dimension_->path,
                    [&](Path& path) { set_leg_length(path, static_cast<NodeIndex>(dimension_->index), *length); });
    });
}

Tool::Outcome SelectTool::handle(const InputEvent& event, const Pointer& /*pointer*/) {
    if (handle_gesture(event)) return Outcome::used;
    if (!event.is_key(Key::escape)) return Outcome::ignored;
    return std::exchange(editor_.selection, {}).empty() ? Outcome::done : Outcome::used;
}

Tool::Outcome SelectTool::right_click(const Pointer& pointer, std::optional<Hover>& menu) {
    if (!cancel_drag() && pointer.pixel) select(menu.emplace(hover_at(*pointer.pixel)));
    return Outcome::used;
}

bool SelectTool::cancel_drag() {
    const bool was_dragging = drag_ != nullptr;
    cancel();
    return was_dragging;
}

bool SelectTool::handle_gesture(const InputEvent& event) {
    if (event.is_press(Button::left)) {
        press(event);
    } else if (typed_.is_open() && TypedLength::is_typing(event)) {
        type(event);
    } else {
        return press_ && handle_while_pressed(event);
    }
    return true;
}

bool SelectTool::handle_while_pressed(const InputEvent& event) {
    if (event.is_release(Button::left)) {
        if (!drag_) follow(event);
        if (!drag_) click();
        let_go();
    } else if (event.is_key(Key::escape)) {
        cancel();
    } else if (lock_.handle(event) || event.kind == InputEvent::Kind::move || event.key == Key::modifier) {
        // Letting go of Shift a moment before the button must not drop the node back to its old height.
        if (event.kind != InputEvent::Kind::key_up) follow(event);
    } else {
        return false;
    }
    return true;
}

void SelectTool::let_go() {
    if (drag_) editor_.history.commit();
    press_.reset();
    drag_.reset();
    lock_.release();
}

void SelectTool::settle() {
    let_go();
    typed_.close();
}

void SelectTool::cancel() {
    if (drag_) {
        editor_.history.cancel();
        editor_.selection = std::move(before_drag_);
    }
    settle();
}

void SelectTool::update(const Pointer& pointer, Feedback& feedback) {
    if (drag_) {
        feedback = drag_feedback_;
        if (press_->hover.gizmo) feedback.hover.gizmo = press_->hover.gizmo;
        return;
    }
    feedback.shows_gizmo = with_gizmo && !typed_.is_open();
    if (typed_.is_open()) {
        feedback.typed = typed_.text();
        feedback.readout_at = dimension_->pixel;
        feedback.caption = "Now " + dimension_->label + ", corner to corner on the centreline";
        feedback.hints = {
            {"Type", "the new length: 25mm, 5 3/16in, 2ft 6in"}, {"Enter", "set it"}, {"Esc", "keep it as it is"}};
        return;
    }
    if (pointer.pixel) feedback.hover = hover_at(*pointer.pixel);
    feedback.hints = hints_for(feedback.hover);
    if (feedback.hover.handle && feedback.hover.handle->kind == Handle::Kind::dimension) {
        feedback.caption = "Corner to corner on the centreline";
    }
}

}  // namespace tubewright
