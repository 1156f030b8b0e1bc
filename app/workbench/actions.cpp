#include "app/workbench/actions.hpp"

#include <cassert>

#include "app/editor/commands.hpp"
#include "app/editor/view_control.hpp"
#include "app/workbench/action_groups.hpp"

namespace tubewright {
namespace {

bool has_one_path(const Bench& b) {
    return b.editor.selection.single_path() != 0;
}

/// If the step changed only paths that were not selected, they become so, which shows what it did.
void step_history(Bench& b, void (History::*step)()) {
    Editor& editor = b.editor;
    const PathSet before = editor.document().paths;
    (editor.history.*step)();
    editor.refresh();
    Selection changed;
    bool seen = false;
    editor.document().paths.for_each_change(before, [&](const PathPtr&, const PathPtr& path) {
        if (path) changed.add(path->id);
        seen = seen || (path && editor.selection.has(path->id));
    });
    if (!seen && !changed.empty()) editor.selection = changed;
}

/// Returns false if the clipboard could not take the selection.
bool copy(Bench& b) {
    const Result<std::string> text = copy_selection(b.editor);
    text ? b.host.write_clipboard(*text)
         : b.editor.notify(Notice::Level::error, "Nothing was copied: " + text.error().message);
    return text.has_value();
}

void cut(Bench& b) {
    if (!copy(b)) return;
    const Selection selected = b.editor.selection;
    for (const auto& [id, nodes] : selected.entries()) b.editor.selection.add(id);
    delete_selection(b.editor);
}

void toggle_section(Bench& b) {
    const Box box = b.editor.scene().bounds();
    const Vec3 facing = -b.editor.camera.forward();
    const int axis = std::abs(facing.z) > 0.5 ? 2 : (std::abs(facing.x) > std::abs(facing.y) ? 0 : 1);
    const SectionPlane plane{box.empty() ? Vec3(0) : box.centre(), axis_vector(axis) * (facing[axis] < 0 ? -1.0 : 1.0)};
    b.view.section = b.view.section ? std::nullopt : std::optional(plane);
    if (b.view.section) b.panel = Panel::scene;
}

void toggle_projection(Bench& b) {
    Viewpoint view = b.editor.camera.viewpoint();
    view.orthographic = !view.orthographic;
    b.editor.look_from(view);
}

template <auto command>
void on_editor(Bench& b) {
    command(b.editor);
}

template <int axis>
void mirror(Bench& b) {
    mirror_selection(b.editor, axis);
}

template <int steps>
void zoom_interface(Bench& b) {
    b.preferences.zoom = steps == 0 ? 1 : Preferences::allowed_zoom(b.preferences.zoom + steps * 0.125F);
}

std::vector<Action> tool_actions() {
    std::vector<Action> list;
    list.reserve(tool_types.size());
    for (const ToolType* tool : tool_types) {
        list.push_back({tool->name, tool->label, key(tool->key),
                        [tool](Bench& b) {
                            b.toolbox.use(*tool);
                            b.panel = tool->panel.value_or(b.panel);
                        },
                        nullptr, [tool](const Bench& b) { return b.toolbox.is_using(*tool); }});
    }
    return list;
}

template <NamedView view>
Action view_choice(std::string_view name, std::string_view label, Shortcut shortcut) {
    return {name, label, shortcut, [](Bench& b) { b.editor.look_from(turned_to(view, b.editor.camera.viewpoint())); }};
}

template <ViewMode mode>
Action mode_choice(std::string_view label, Shortcut shortcut = {}) {
    return {view_mode_names[static_cast<std::size_t>(mode)],
            label,
            shortcut,
            [](Bench& b) { b.view.mode = b.view.mode == mode ? ViewMode::shaded : mode; },
            nullptr,
            [](const Bench& b) { return b.view.mode == mode; }};
}

template <bool Aids::* aid>
Action aid_switch(std::string_view name, std::string_view label, Shortcut shortcut = {}) {
    return {name,     label,
            shortcut, [](Bench& b) { b.editor.aids.*aid = !(b.editor.aids.*aid); },
            nullptr,  [](const Bench& b) { return b.editor.aids.*aid; }};
}

std::vector<Action> edit_actions() {
    return {
        {.name = "undo",
         .label = "Undo",
         .shortcut = ctrl('Z'),
         .run = [](Bench& b) { step_history(b, &History::undo); },
         .enabled = [](const Bench& b) { return !b.editor.history.undo_label().empty(); },
         .repeats = true},
        {.name = "redo",
         .label = "Redo",
         .shortcut = ctrl_shift('Z'),
         .run = [](Bench& b) { step_history(b, &History::redo); },
         .enabled = [](const Bench& b) { return !b.editor.history.redo_label().empty(); },
         .second_shortcut = ctrl('Y'),
         .repeats = true},
        {"cut", "Cut", ctrl('X'), cut, has_selection},
        {"copy", "Copy", ctrl('C'), [](Bench& b) { copy(b); }, has_selection},
        {"paste", "Paste", ctrl('V'), [](Bench& b) { paste(b.editor, b.host.read_clipboard()); }},
        {"duplicate", "Duplicate", ctrl('D'), on_editor<duplicate_selection>, has_selection, nullptr, shift('D')},
        {"delete", "Delete", {Key::del}, on_editor<delete_selection>, has_selection, nullptr, {Key::backspace}},
        {"select-all", "Select All", ctrl('A'), on_editor<select_all>},
        {"rename", "Rename", {Key::f2}, [](Bench& b) { b.wants_rename = true; }, has_one_path},
    };
}

std::vector<Action> path_actions() {
    return {
        {"toggle-smoothing", "Toggle Elbow / Bezier", key('B'), on_editor<toggle_smoothing>},
        {"close-loop", "Closed Loop", key('C'), on_editor<toggle_closed>, has_selection,
         [](const Bench& b) { return shown_style(b.editor).tube.curve.closed; }},
        {"extend", "Extend", key('E'), [](Bench& b) { b.toolbox.extend_selection(); }, has_one_path},
        {"insert-node", "Insert Node", key('I'), on_editor<insert_after_selected>, has_selection},
        {"split", "Split at Node", key('K'), on_editor<split_at_selected>, has_selection},
        {"join", "Join", key('J'), on_editor<join_selection>, has_selection},
        {"reverse", "Reverse", key('R'), on_editor<reverse_selection>, has_selection},
        {"mirror-x", "Mirror in X", no_key, mirror<0>, has_selection},
        {"mirror-y", "Mirror in Y", no_key, mirror<1>, has_selection},
        {"mirror-z", "Mirror in Z", no_key, mirror<2>, has_selection},
        {"simplify", "Simplify…", no_key, open_sheet<Sheet::simplify>, has_selection},
        {"reset-controls", "Reset Control Points", no_key,
         [](Bench& b) {
             edit_selected(b.editor, "Reset control points",
                           [&](Path& path) { release_controls(path, b.editor.selection.filter(path.id)); });
         },
         has_selection},
    };
}

std::vector<Action> view_actions() {
    return {
        {"frame-all",
         "Frame All",
         key('A'),
         [](Bench& b) { frame(b.editor, shown_bounds(b.editor)); },
         nullptr,
         nullptr,
         {Key::home}},
        {"frame-selection", "Frame Selection", key('F'), on_editor<frame_selection>},
        view_choice<NamedView::front>("front", "Front", key('1')),
        view_choice<NamedView::side>("side", "Side", key('3')),
        view_choice<NamedView::top>("top", "Top", key('7')),
        view_choice<NamedView::iso>("iso", "From an Angle", key('0')),
        {"orthographic", "Orthographic", key('5'), toggle_projection, nullptr,
         [](const Bench& b) { return b.editor.camera.viewpoint().orthographic; }},
        mode_choice<ViewMode::shaded>("Shaded"),
        mode_choice<ViewMode::wireframe>("Wireframe", key('W')),
        mode_choice<ViewMode::uv_checker>("UV Checker"),
        mode_choice<ViewMode::bend_tightness>("Bend Tightness"),
        mode_choice<ViewMode::x_ray>("X-ray"),
        {"section-plane", "Section Plane", no_key, toggle_section, nullptr,
         [](const Bench& b) { return b.view.section.has_value(); }},
        aid_switch<&Aids::show_grid>("show-grid", "Grid", key('G')),
        aid_switch<&Aids::show_dimensions>("show-dimensions", "Dimensions"),
        aid_switch<&Aids::show_drop_lines>("show-drop-lines", "Drop Lines"),
        aid_switch<&Aids::show_smoothing>("show-smoothing", "Smoothing Overlay"),
        aid_switch<&Aids::snap_to_grid>("snap-grid", "Snap to the Grid"),
        aid_switch<&Aids::snap_to_nodes>("snap-nodes", "Snap to Nodes"),
        {"larger", "Larger Interface", ctrl('='), zoom_interface<1>, nullptr, nullptr, ctrl('+')},
        {"smaller", "Smaller Interface", ctrl('-'), zoom_interface<-1>},
        {"usual-size", "Usual Size", ctrl('0'), zoom_interface<0>},
        {"keys", "Keys and Gestures", {Key::f1}, open_sheet<Sheet::keys>},
    };
}

std::vector<Action> all_actions() {
    std::vector<Action> all;
    for (const auto& [group, list] :
         {std::pair("File", file_actions()), std::pair("Edit", edit_actions()), std::pair("Add", add_actions()),
          std::pair("Tools", tool_actions()), std::pair("Path", path_actions()),
          std::pair("Fittings", pipework_actions()), std::pair("View", view_actions())}) {
        for (const Action& action : list) all.emplace_back(action).group = group;
    }
    return all;
}

}  // namespace

std::string Shortcut::text() const {
    std::string name(1, static_cast<char>(key));
    for (const auto& [special, its_name] :
         {std::pair(Key::none, ""), std::pair(Key::del, "Delete"), std::pair(Key::backspace, "Backspace"),
          std::pair(Key::home, "Home"), std::pair(Key::f1, "F1"), std::pair(Key::f2, "F2"),
          std::pair(Key::f12, "F12")}) {
        if (key == special) name = its_name;
    }
    return std::string(modifiers.ctrl ? "Ctrl+" : "") + (modifiers.shift ? "Shift+" : "") + name;
}

std::span<const Action> actions() {
    static const std::vector<Action> table = all_actions();
    return table;
}

const Action& action_named(std::string_view name) {
    const auto found = std::ranges::find(actions(), name, &Action::name);
    assert(found != actions().end());
    return *found;
}

const Action* action_for(Key key, Modifiers modifiers) {
    const Shortcut pressed{key, modifiers};
    const auto found = std::ranges::find_if(
        actions(), [&](const Action& a) { return a.shortcut == pressed || a.second_shortcut == pressed; });
    return key == Key::none || found == actions().end() ? nullptr : &*found;
}

}  // namespace tubewright
