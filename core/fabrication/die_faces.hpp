#pragma once

#include <string>
#include <vector>

#include "core/document/units.hpp"
#include "core/fabrication/bend_table.hpp"
#include "core/problems/problem.hpp"

namespace tubewright {

/// A face that is within this many degrees of the die counts as lying flat on it.
inline constexpr double slightest_skew = 0.5;

/// How a section that is not round lies in one bend.
struct DieFace {
    std::string
        name;         ///< of the face that is nearest to lying flat on the die, such as "the 40 mm face (the easy way)"
    double skew = 0;  ///< degrees by which that face misses, at the most
};

/// Gives one for each of the table's rows, or none if the tube is round. Sizes in the names are in `unit`.
[[nodiscard]] std::vector<DieFace> die_faces(const Body& tube, const BendTable& table, Unit unit);

/// The degrees by which the section turns about the centreline, in either direction. It is 0 for a round tube.
[[nodiscard]] double total_twist(const Skeleton& skeleton);

}  // namespace tubewright
