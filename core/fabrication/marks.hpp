#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/fabrication/cut_pieces.hpp"

namespace tubewright {

/// Where one bend lies on the straight tube, from the start of its piece, and what the bender is set to for it.
struct BendMarks {
    double start = 0;  ///< of the bend itself
    double end = 0;
    double mark = 0;  ///< its start, less the die offset
    /// A hand bender's angle marks line up with the point where the two straights will meet, up to 90 degrees.
    /// A bender with a die offset lines up with start marks, and has none of these to be mistaken for them.
    std::optional<double> corner;
    double bend_to = 0;  ///< degrees, with springback
    double dial = 0;     ///< degrees from the plane of its piece's first bend, from 0 up to 360
};

/// The tube that a bend uses up. A right angle uses two radii less the gain, and other angles use it in proportion.
[[nodiscard]] double tube_used(const BendRow& bend, const Bender& bender);

/// Gives each piece its bends, and the cut length that the bender needs for them.
[[nodiscard]] std::vector<BendMarks> mark_out(const BendTable& table, const Bender& bender, std::span<CutPiece> pieces);

}  // namespace tubewright
