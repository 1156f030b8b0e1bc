#include "app/editor/commands.hpp"

#include <fmt/core.h>

#include "core/document/drawn_edits.hpp"
#include "core/document/path_edits.hpp"
#include "core/edit/verbs.hpp"

namespace tubewright {
namespace {

/// Passes the condition on, after telling the user what is needed if it is false.
bool needs(Editor& editor, bool condition, const char* advice) {
    if (!condition) editor.notify(Notice::Level::warning, advice);
    return condition;
}

std::vector<NodeIndex> selected_indices(const Editor& editor, const Path& path) {
    std::vector<NodeIndex> indices;
    for (NodeIndex i = 0; i < path.nodes.size(); ++i) {
        if (editor.selection.has(path.id, path.nodes[i].id)) indices.push_back(i);
    }
    return indices;
}

/// What a new path takes over from an old one.
Style inherited(Style style) {
    style.tube.curve.closed = false;
    style.tube.curve.round_drawn_corners();
    style.tube.curve.keep_curves = false;
    style.tube.curve.start_direction = style.tube.curve.end_direction = std::nullopt;
    style.tube.curve.hang.length.reset();
    return style;
}

}  // namespace

const Style& shown_style(const Editor& editor) {
    return editor.selection.empty() ? editor.document().next_style
                                    : editor.path(editor.selection.entries().begin()->first)->style;
}

void preview_style(Editor& editor, std::string label, const std::function<void(Style&)>& change) {
    editor.preview(std::move(label), [&](Document& document) {
        const Selection::Entries& selected = editor.selection.entries();
        Style next = selected.empty() ? document.next_style : document.paths.find(selected.begin()->first)->style;
        change(next);
        document.next_style = inherited(next);
        for (const auto& [id, nodes] : selected) change_path(document, id, [&](Path& path) { change(path.style); });
    });
}

void preview_nodes(Editor& editor, std::string label, const std::function<void(Node&)>& change) {
    editor.preview(std::move(label), [&](Document& document) {
        for (const auto& [id, nodes] : editor.selection.entries()) {
            if (nodes.empty()) continue;
            change_path(document, id, [&](Path& path) {
                const PathPtr before = document.paths.find(path.id);
                for (const NodeIndex i : selected_indices(editor, path)) change(path.nodes[i]);
                carry_spans(path, before->nodes);
            });
        }
    });
}

void edit_selected(Editor& editor, std::string label, const std::function<void(Path&)>& change) {
    if (!needs(editor, !editor.selection.empty(), "Select a path first.")) return;
    editor.edit(std::move(label), [&](Document& document) {
        for (const auto& [id, nodes] : editor.selection.entries()) change_path(document, id, change);
    });
}

void toggle_smoothing(Editor& editor) {
    const bool to_elbows = shown_style(editor).tube.curve.smoothing == Smoothing::bezier;
    preview_style(editor, to_elbows ? "Use elbows" : "Use Bezier",
                  [&](Style& style) { style.tube.curve.use(to_elbows ? Smoothing::elbow : Smoothing::bezier); });
    editor.history.commit();
}

void toggle_closed(Editor& editor) {
    const bool close = !shown_style(editor).tube.curve.closed;
    edit_selected(editor, close ? "Close loop" : "Open loop", [&](Path& path) {
        path.style.tube.curve.closed =
            close && needs(editor, path.nodes.size() >= 3, "A loop needs at least three nodes.");
    });
}

void select_all(Editor& editor) {
    editor.picker().for_each_path([&](const Path& path) {
        if (!path.locked) editor.selection.add(path.id);
        return true;
    });
}

void delete_selection(Editor& editor) {
    editor.edit(editor.selection.node_count() > 0 ? "Delete nodes" : "Delete paths", [&](Document& document) {
        for (const auto& [id, nodes] : editor.selection.entries()) {
            if (!needs(editor, !document.paths.find(id)->locked, "A locked path cannot be deleted.")) continue;
            change_path(document, id, [&](Path& path) { remove_nodes(path, editor.selection.filter(path.id)); });
            if (document.paths.find(id)->nodes.size() < 2) document.paths.erase(id);
        }
    });
}

void insert_node(Editor& editor, const TubeHit& at) {
    editor.edit("Insert node", [&](Document& document) {
        change_path(document, at.path->id, [&](Path& path) {
            const auto leg = std::min(at.leg, static_cast<NodeIndex>(leg_count(path) - 1));
            editor.selection = Selection(path.id, divide_leg(path, leg, at.centre));
        });
    });
}

void insert_after_selected(Editor& editor) {
    if (!needs(editor, editor.selection.node_count() > 0, "Select a node to insert after, or double-click the tube."))
        return;
    Selection inserted;
    edit_selected(editor, "Insert node", [&](Path& path) {
        std::set<NodeIndex, std::greater<>> legs;
        for (const NodeIndex i : selected_indices(editor, path)) {
            if (leg_count(path) > 0) legs.insert(std::min(i, static_cast<NodeIndex>(leg_count(path) - 1)));
        }
        for (const NodeIndex leg : legs) {
            const Vec3 middle = (path.nodes[leg].position + path.nodes[(leg + 1) % path.nodes.size()].position) / 2.0;
            inserted.add(path.id, divide_leg(path, leg, middle));
        }
    });
    editor.selection = inserted;
}

void mirror_selection(Editor& editor, int axis) {
    if (needs(editor, !editor.selection.empty(), "Select a path first."))
        editor.edit("Mirror", [&](Document& document) { mirror(document, editor.selection.paths(), axis); });
}

void reverse_selection(Editor& editor) {
    edit_selected(editor, "Reverse", [](Path& path) { path = reversed(std::move(path)); });
}

void split_at_selected(Editor& editor) {
    const std::uint64_t before = editor.history.committed_revision();
    Selection parts;
    editor.edit("Split", [&](Document& document) {
        for (const auto& [id, nodes] : editor.selection.entries()) {
            const std::vector<NodeIndex> cuts = selected_indices(editor, *document.paths.find(id));
            for (const PathId part : split(document, id, cuts)) parts.add(part);
        }
    });
    if (needs(editor, editor.history.committed_revision() != before,
              "Select a node between a path's ends to split it there.")) {
        editor.selection = parts;
    }
}

void join_selection(Editor& editor) {
    std::vector<PathId> open = editor.selection.paths();
    std::erase_if(
        open, [&](PathId id) { return editor.path(id)->style.tube.curve.closed || editor.path(id)->nodes.empty(); });
    if (!needs(editor, open.size() >= 2, "Select two or more open paths to join.")) return;
    editor.edit("Join", [&](Document& document) { join(document, open); });
    editor.selection = Selection(open.front());
}

void simplify_selection(Editor& editor, double tolerance) {
    const std::size_t before = editor.document().paths.node_count();
    edit_selected(editor, "Simplify", [&](Path& path) { path = simplified(path, tolerance); });
    editor.notify(Notice::Level::done,
                  fmt::format("Removed {}.", format_count(before - editor.document().paths.node_count(), "node")));
}

void reset_slack(Editor& editor, PathId id, NodeIndex node) {
    editor.edit("Reset slack", [&](Document& document) {
        change_path(document, id, [&](Path& path) {
            CurveOptions& curve = path.style.tube.curve;
            const bool by_itself = !curve.kind().hangs;
            change_settings(path.nodes[node], [&](NodeSettings& own) {
                own.slack = by_itself ? std::optional(HangOptions::usual_slack) : std::nullopt;
            });
            if (leg_count(path) == 1) curve.hang.slack = curve.hang.length = std::nullopt;
        });
    });
}

void fix_problem(Editor& editor, const Problem& problem, const Fix& fix) {
    // A problem can be a moment older than the document.
    if (problem.path) {
        const PathPtr& path = editor.path(problem.path->id);
        if (!path || *path != *problem.path) return;
    }
    editor.edit(fmt::format("Fix {}", problem.kind->title), fix.edit);
}

}  // namespace tubewright
