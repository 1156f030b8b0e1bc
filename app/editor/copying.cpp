// Duplicating, copying and pasting.

#include "app/editor/commands.hpp"
#include "app/editor/landing.hpp"
#include "core/document/text.hpp"
#include "core/edit/verbs.hpp"
#include "core/io/import.hpp"
#include "core/io/project.hpp"

namespace tubewright {
namespace {

std::vector<Path> selected_paths(const Editor& editor) {
    std::vector<Path> paths;
    for (const auto& [id, nodes] : editor.selection.entries()) paths.push_back(*editor.path(id));
    return paths;
}

/// Moves copies sideways, by whole grid cells, until they no longer lie on paths that are there already.
void step_aside(const Editor& editor, std::vector<Path>& copies) {
    std::erase_if(copies, [](const Path& path) { return path.nodes.empty(); });
    if (copies.empty()) return;
    Box box;
    for (const Path& path : copies) box.add(node_bounds(path).grown(stand_off_distance(editor, path.style)));
    const int axis = box.size().x < box.size().y ? 0 : 1;
    const double cell = editor.grid().minor();
    Motion step;
    step.shift[axis] = std::ceil(box.size()[axis] / cell) * cell;

    const auto is_taken = [&] {
        bool taken = false;
        editor.picker().for_each_path([&](const Path& path) {
            taken = glm::distance(path.nodes.front().position, copies.front().nodes.front().position) < 1e-6 * cell;
            return !taken;
        });
        return taken;
    };
    while (is_taken()) {
        for (Path& path : copies) move_nodes(path, every_node, step);
    }
    for (Path& path : copies) {
        path.locked = path.hidden = false;
        if (!path.name.ends_with(" copy")) path.name += " copy";
    }
}

}  // namespace

bool add_paths(Editor& editor, std::string label, std::vector<Path> paths,
               const std::function<void(Document&)>& prepare) {
    Selection added;
    editor.edit(std::move(label), [&](Document& document) {
        if (prepare) prepare(document);
        for (const PathId id : add_together(document, std::move(paths))) added.add(id);
    });
    // An edit that would pass a project's limits is refused.
    if (added.empty() || !editor.path(added.entries().begin()->first)) return false;
    editor.selection = added;
    return true;
}

void duplicate_selection(Editor& editor) {
    std::vector<Path> copies = selected_paths(editor);
    step_aside(editor, copies);
    add_paths(editor, "Duplicate", std::move(copies));
}

Result<std::string> copy_selection(const Editor& editor) {
    Document copied{.unit = editor.document().unit};
    add_together(copied, selected_paths(editor));
    return project_to_text(copied);
}

void paste(Editor& editor, std::string_view text) {
    const auto refuse = [&](const Error& error) {
        editor.notify(Notice::Level::error, "Nothing was pasted: " + error.message);
    };
    if (trimmed(text).empty()) return refuse({"the clipboard is empty"});
    std::vector<Path> paths;
    if (trimmed(text).starts_with('{')) {
        const Result<Document> copied = project_from_text(text);
        if (!copied) return refuse(copied.error());
        for (const PathPtr& path : copied->paths.list()) paths.push_back(*path);
        step_aside(editor, paths);
    } else {
        Result<std::vector<Node>> nodes = read_pasted_rows(text, editor.document().unit);
        if (!nodes) return refuse(nodes.error());
        paths.push_back({.style = editor.document().next_style, .nodes = std::move(*nodes)});
    }
    add_paths(editor, "Paste", std::move(paths));
}

}  // namespace tubewright
