#pragma once

#include <array>
#include <span>

#include "core/io/import/drawings/drawing.hpp"

namespace tubewright {

/// The numbers of the two joints that something runs between.
using Edge = std::array<std::uint32_t, 2>;

struct ChainLink {
    std::uint32_t edge;
    bool reversed;
};

/// Strings edges together through each joint at which exactly two meet. Chains are in the order of their earliest
/// edges, and run the way those do.
[[nodiscard]] std::vector<std::vector<ChainLink>> chain_edges(std::span<const Edge> edges, std::size_t joint_count);

enum class Join { same_name, any_name };

/// Joins the strokes whose ends lie within the tolerance of each other, except at junctions. It drops those that
/// repeat another or are shorter than the tolerance, and counts them.
[[nodiscard]] std::vector<Stroke> join_strokes(std::vector<Stroke> strokes, double tolerance, Join join,
                                               Skipped& skipped);

}  // namespace tubewright
