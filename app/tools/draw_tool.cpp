#include "app/tools/draw_tool.hpp"

namespace tubewright {
namespace {

/// Shift+click starts a new path even on an old one.
bool starts_path(const Hover& hover, const Pointer& pointer) {
    return hover.empty() || pointer.modifiers.shift;
}

}  // namespace

constinit const ToolType draw_tool{"draw", "Draw", 'D', "\uf040", make_tool<DrawTool>};

bool can_extend_selection(Editor& editor) {
    const PathPtr& path = editor.path(editor.selection.single_path());
    if (path && !path->style.tube.curve.closed && !path->locked && !path->hidden && !path->nodes.empty()) return true;
    editor.notify(Notice::Level::warning, "Select one open path, or one of its ends, to extend it.");
    return false;
}

void DrawTool::extend_selection() {
    const PathPtr path = editor_.path(editor_.selection.single_path());
    drawing_.extend(path->id, path->nodes.size() > 1 && editor_.selection.has(path->id, path->nodes.front().id));
}

void DrawTool::finish() {
    select_.settle();
    drawing_.finish();
}

Tool::Outcome DrawTool::right_click(const Pointer& pointer, std::optional<Hover>& menu) {
    if (!drawing()) return select_.right_click(pointer, menu);
    drawing_.finish();
    return Outcome::used;
}

Tool::Outcome DrawTool::handle(const InputEvent& event, const Pointer& pointer) {
    if (drawing()) return drawing_.handle(event, pointer) ? Outcome::used : Outcome::ignored;
    if (event.is_press(Button::left) && !select_.typing() && starts_path(select_.hover_at(event.pointer), pointer)) {
        drawing_.start(pointer);
        return Outcome::used;
    }
    const Outcome outcome = select_.handle(event, pointer);
    const std::optional<NodeHit> clicked = select_.take_clicked_node();
    if (clicked && clicked->is_end() && can_extend_selection(editor_)) extend_selection();
    return outcome;
}

void DrawTool::update(const Pointer& pointer, Feedback& feedback) {
    if (!drawing()) select_.update(pointer, feedback);
    if (select_.busy()) return;
    const Hover& hover = feedback.hover;
    if (drawing() || starts_path(hover, pointer)) {
        feedback.hover = {};
        feedback.hints = {{"Click", "start a path"}, {"Click an end", "extend it"}, {"Drag a node", "move it"}};
        drawing_.update(pointer, feedback);
    } else if (hover.node && hover.node->is_end()) {
        feedback.caption = "Click to extend";
        feedback.hints = {
            {"Click", "extend from this end"}, {"Drag", "move it"}, {"Shift+click", "start a new path here"}};
    } else if (hover.tube) {
        feedback.caption =
            editor_.document().next_style.tube.curve.kind().hangs ? "Shift+click to tie on" : "Shift+click to branch";
        feedback.hints.insert(feedback.hints.begin(), {"Shift+click", "start a branch"});
    }
}

}  // namespace tubewright
