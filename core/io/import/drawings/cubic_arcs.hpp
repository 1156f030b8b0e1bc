#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/document/drawn_edits.hpp"

/// Many drawing programs have no arcs, and write each as cubics. This finds the arcs again.
namespace tubewright {

/// Measures from a point to the part of the cubic that is near a parameter.
[[nodiscard]] double distance_to(const Cubic& cubic, double t, const Vec3& point);

/// Returns the arc that a cubic with precise numbers stands for, if there is one. The arc has the cubic's ends and, as
/// nearly as it can, their directions.
[[nodiscard]] std::optional<Arc> arc_drawn_as(const Cubic& cubic);

/// A cubic as the file has it, whether or not its span has become an arc.
struct WrittenCubic {
    std::size_t span;  ///< the index of the node that it starts at
    Cubic cubic;
};

/// Makes arcs of the fillets whose numbers were rounded, and makes them tangent to their neighbours. The cubics must be
/// in order. A loop repeats its first node's position.
void fit_fillets(std::vector<Node>& nodes, std::span<const WrittenCubic> cubics);

}  // namespace tubewright
