#pragma once

#include <string>
#include <vector>

#include "core/fabrication/die_faces.hpp"
#include "core/fabrication/marks.hpp"
#include "core/scene/scene.hpp"

namespace tubewright {

/// All that a sheet says of one path.
struct BendPlan {
    PathPtr path;
    double length = 0;  ///< of the centreline; for a bundle, of all its members
    std::optional<BendTable> table;
    std::string reason;  ///< why there is no table, such as "it is a rope"
    std::vector<CutPiece> pieces;
    std::vector<BendMarks> marks;    ///< for each row of the table
    std::vector<DieFace> die_faces;  ///< for each row of the table, unless the tube is round
    std::vector<Problem> blockers;   ///< problems that keep the part from being made, and so from reaching a sheet
    std::vector<Problem> warnings;   ///< its other problems, which a sheet prints
    std::vector<std::string> notes;  ///< sentences for the shop
    /// The tube's own radius, if that is the same from end to end.
    std::optional<double> tube_radius;

    [[nodiscard]] bool is_blocked() const { return !blockers.empty(); }
    /// Adds up the cut lengths of all the pieces.
    [[nodiscard]] double cut_length() const;
    /// Whether a fitting divides the tube, or takes some off an end.
    [[nodiscard]] bool has_joints() const;
    /// Whether a sheet lists its pieces one by one.
    [[nodiscard]] bool lists_pieces() const { return pieces.size() > 1 || has_joints(); }
};

/// The item must have parts. Of the `problems`, it takes those that the item has a share in. Lengths in sentences are
/// in `unit`.
[[nodiscard]] BendPlan plan_bends(const SceneItem& item, std::span<const Problem> problems, Unit unit);

}  // namespace tubewright
