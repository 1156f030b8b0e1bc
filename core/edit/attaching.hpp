#pragma once

#include "core/scenery/model.hpp"

/// Edits that make, follow and undo attachments. Each is for use inside `apply`.
namespace tubewright {

/// Makes a branch of each free end of the chosen paths that lies inside another path. Returns how many it made.
/// Where only ends meet, the path with the lowest id is the parent.
std::size_t attach_ends(Document& document, std::span<const PathId> chosen);

/// Ties each free anchor of the chosen paths to another path that it touches. Returns how many it tied.
/// Where only anchors meet, the path with the lowest id holds the others.
std::size_t tie_anchors(Document& document, std::span<const PathId> chosen);

/// Gives each attachment to a path that has no seat the nearest one. Unlike `apply`, it moves no node.
void seat_in_place(Document& document);

/// Marks the free ends and anchors of the chosen paths for `follow_models` to attach to any model that they touch, or
/// that is within reach of them.
void attach_to_models(Document& document, std::span<const PathId> chosen, double reach = 0);

/// Moves each node that is on one of these models to where its seat now is. Call it whenever a model has loaded.
/// A node whose object has gone stays where it is, and stays attached, so that it comes back with the object.
void follow_models(Document& document, Models models);

/// Frees each tie that the edit so far would carry along with its host, so that the rope stays where it is.
void leave_ties_behind(const PathSet& before, Document& document);

}  // namespace tubewright
