#pragma once

#include <map>
#include <span>
#include <vector>

#include "core/document/path.hpp"

/// Edits to whole paths. They keep a Bezier or spline's shape by holding the control points that would otherwise move.
namespace tubewright {

/// Maps the ids that nodes had to the ids that they have now.
using NodeRenaming = std::map<NodeId, NodeId>;

/// The same tube, travelled the other way.
[[nodiscard]] Path reversed(Path path);

/// The open paths between the cuts, which are in order. A loop opens at its first cut; an open path's ends are no
/// cuts. Each part has the path's id.
[[nodiscard]] std::vector<Path> split_path(const Path& path, std::span<const NodeIndex> cuts);

/// One path through two open ones, linked at their nearest ends, in the first one's style. The second keeps
/// its size and its bends' radii. If either is drawn, so is the result.
/// Its nodes get new ids, which `renamed` receives.
[[nodiscard]] Path joined(Path first, Path second, NodeRenaming* renamed = nullptr);

/// Whether both paths must be made drawn ones to be joined.
[[nodiscard]] bool join_as_drawn(const Path& a, const Path& b);
/// Makes an open path a drawn one with the same centreline. Only its end nodes keep their ids.
void make_drawn(Path& path);

/// The path with as few of its nodes as keep its centreline within the tolerance of where it was.
/// Its ends, and nodes that are attached or have settings of their own, stay.
[[nodiscard]] Path simplified(const Path& path, double tolerance);

}  // namespace tubewright
