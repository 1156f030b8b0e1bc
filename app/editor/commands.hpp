#pragma once

#include <string>
#include <string_view>

#include "app/editor/editor.hpp"
#include "core/document/parameters.hpp"

/// Edits to the selection. Each is one undo step, and says why if it has nothing to do.
namespace tubewright {

/// The first selected path's style, or with none selected the next path's.
[[nodiscard]] const Style& shown_style(const Editor& editor);
/// Previews a change to the style of each selected path, and of the next path to be drawn.
void preview_style(Editor& editor, std::string label, const std::function<void(Style&)>& change);
/// Previews a change to each node that is selected by itself.
void preview_nodes(Editor& editor, std::string label, const std::function<void(Node&)>& change);
/// Makes one step of a change to each selected path.
void edit_selected(Editor& editor, std::string label, const std::function<void(Path&)>& change);

/// Switches between elbows and the Bezier chain.
void toggle_smoothing(Editor& editor);
void toggle_closed(Editor& editor);
void select_all(Editor& editor);
/// Deletes the selected nodes, and the paths that are selected whole or are left with under two nodes.
void delete_selection(Editor& editor);
void insert_node(Editor& editor, const TubeHit& at);
/// Inserts a node in the middle of the leg after each selected node, or before it at the end of a path.
void insert_after_selected(Editor& editor);
void mirror_selection(Editor& editor, int axis);
void reverse_selection(Editor& editor);
void split_at_selected(Editor& editor);
void join_selection(Editor& editor);
void simplify_selection(Editor& editor, double tolerance);
/// Resets the slack of the span that leaves a node, which goes on hanging.
void reset_slack(Editor& editor, PathId id, NodeIndex node);
void fix_problem(Editor& editor, const Problem& problem, const Fix& fix);

/// Adds the paths under new ids, and selects them. `prepare` is part of the same step. It returns false if none was
/// added.
bool add_paths(Editor& editor, std::string label, std::vector<Path> paths,
               const std::function<void(Document&)>& prepare = {});
/// The copies stand beside the originals.
void duplicate_selection(Editor& editor);
/// The selected paths as a project's text.
[[nodiscard]] Result<std::string> copy_selection(const Editor& editor);
/// Takes copied paths, or rows of points from a spreadsheet as a new path.
void paste(Editor& editor, std::string_view text);

}  // namespace tubewright
