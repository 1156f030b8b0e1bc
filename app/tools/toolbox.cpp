#include "app/tools/toolbox.hpp"

#include "app/tools/draw_tool.hpp"

namespace tubewright {

void Toolbox::use(const ToolType& type) {
    if (is_using(type)) return;
    reset();
    type_ = &type;
    tool_ = type.make(editor_);
}

DrawTool& Toolbox::use_draw_tool() {
    use(draw_tool);
    return dynamic_cast<DrawTool&>(*tool_);
}

bool Toolbox::drawing() const {
    return is_using(draw_tool) && dynamic_cast<const DrawTool&>(*tool_).drawing();
}

void Toolbox::extend_selection() {
    if (can_extend_selection(editor_)) use_draw_tool().extend_selection();
}

void Toolbox::start_branch(const TubeHit& at) {
    use_draw_tool().start_at({.point = at.centre, .parent = at.path->id});
}

bool Toolbox::handle(const InputEvent& event) {
    using Kind = InputEvent::Kind;
    pointer_.modifiers = event.modifiers;
    if (event.kind == Kind::leave) {
        pointer_.pixel.reset();
    } else if (event.kind == Kind::blur) {
        navigation_.stop();
        settle();
    } else if (event.kind == Kind::move || event.kind == Kind::press || event.kind == Kind::scroll) {
        pointer_.pixel = event.pointer;
    }
    const Navigation::Outcome navigated = navigation_.handle(event, tool_->typing());
    Tool::Outcome outcome = Tool::Outcome::used;
    if (navigated == Navigation::Outcome::right_click) outcome = tool_->right_click(pointer_, menu_request_);
    if (navigated == Navigation::Outcome::ignored) outcome = tool_->handle(event, pointer_);
    if (outcome == Tool::Outcome::done) use(select_tool);
    return outcome != Tool::Outcome::ignored;
}

void Toolbox::update() {
    editor_.refresh();
    feedback_ = {};
    tool_->update(navigation_.has_pointer() ? Pointer{.modifiers = pointer_.modifiers} : pointer_, feedback_);
    if (navigation_.has_pointer()) feedback_.hints = {{"Drag", "orbit"}, {"Shift+drag", "pan"}};
    editor_.refresh();
}

}  // namespace tubewright
