#pragma once

#include "core/document/path.hpp"

/// Asks about and sets the attachments of one path.
namespace tubewright {

/// Returns the first node for end 0, and the last for end 1. There must be a node.
[[nodiscard]] inline const Node& end_node(const Path& path, std::size_t end) {
    return end == 0 ? path.nodes.front() : path.nodes.back();
}

/// Returns null if the node is free.
[[nodiscard]] const Attachment* attachment_of(const Path& path, NodeId node);
/// Returns the path that an end is a branch of, or 0.
[[nodiscard]] PathId parent_at(const Path& path, std::size_t end);
/// An anchor is a node at either end of a hanging span.
[[nodiscard]] bool is_anchor(const Path& path, NodeIndex node);

/// Replaces any attachment that the node has.
void attach(Path& path, NodeId node, AttachedTo host);
void detach(Path& path, NodeId node);

}  // namespace tubewright
