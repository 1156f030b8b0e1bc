#pragma once

#include <span>
#include <vector>

#include "core/document/document.hpp"

/// Edits that change which paths there are, and so pass attachments from one path to another. Each is for use inside
/// `apply`. Edits within one path are in `core/document`.
namespace tubewright {

/// Adds paths under new ids, which it returns. They stay attached to hosts that are among them, and to nothing else.
std::vector<PathId> add_together(Document& document, std::vector<Path> paths);

/// Splits a path at nodes, which are in order, and returns the ids of the parts. The first keeps the path's id.
std::vector<PathId> split(Document& document, PathId id, std::span<const NodeIndex> cuts);

/// Joins open paths into the first of them, taking the nearest one each time.
void join(Document& document, std::span<const PathId> ids);

/// Reflects the paths together, in the plane through their middle that is square to an axis.
void mirror(Document& document, std::span<const PathId> ids, int axis);

}  // namespace tubewright
