#pragma once

#include <string>
#include <vector>

#include "core/fabrication/marks.hpp"

namespace tubewright {

/// Why a part cannot be made as it is drawn.
struct Obstacle {
    std::string_view kind;  ///< a problem's name, "bad-gain" or "mark-off-tube"
    NodeIndex node = 0;
    std::string message;  ///< a sentence
    double missing = 0;   ///< the length of straight that would put it right, if any would
};

/// All that a sheet says of one path.
struct BendPlan {
    PathPtr path;
    double length = 0;  ///< of the centreline; for a bundle, of all its members
    std::optional<BendTable> table;
    std::string reason;  ///< why there is no table, such as "it is a rope"
    std::vector<CutPiece> pieces;
    std::vector<BendMarks> marks;     ///< for each row of the table, if there is no obstacle
    std::vector<Obstacle> obstacles;  ///< if there are any, the part must not reach a sheet
    std::vector<std::string> notes;   ///< sentences for the shop
    /// The tube's own radius, if that is the same from end to end.
    std::optional<double> tube_radius;

    /// Of all the pieces together.
    [[nodiscard]] double cut_length() const;
    /// Whether a fitting divides the tube, or takes some off an end.
    [[nodiscard]] bool has_joints() const;
    /// Whether a sheet lists its pieces one by one.
    [[nodiscard]] bool lists_pieces() const { return pieces.size() > 1 || has_joints(); }
};

/// The item must have parts. Lengths in sentences are in `unit`.
[[nodiscard]] BendPlan plan_bends(const SceneItem& item, const Tees& tees, Unit unit);

/// "P1" for the first piece.
[[nodiscard]] std::string piece_name(std::size_t index);

/// Such as "Pipe 1, node 3: short-grip: ...".
[[nodiscard]] std::string obstacle_line(const BendPlan& plan, const Obstacle& obstacle);

}  // namespace tubewright
