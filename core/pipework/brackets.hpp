#pragma once

#include "core/pipework/fitting.hpp"
#include "core/pipework/surfaces.hpp"

namespace tubewright {

/// Turns a bracket to the nearest surface that faces it, square to its pipe: one of `surfaces`, if there are any, or
/// the ground at the given height. It returns false if none is within reach.
[[nodiscard]] bool aim_bracket(Fitting& bracket, const Surfaces* surfaces, double ground, double reach);

/// Returns the plate that a bracket stands on, rising along +Z from the origin.
[[nodiscard]] Mesh bracket_foot(double radius, int pipe_sides);
/// Adds what joins a bracket's clamp to its foot, where it stands. Each has a length of its own.
void add_bracket_rod(Mesh& mesh, const Fitting& bracket);

}  // namespace tubewright
