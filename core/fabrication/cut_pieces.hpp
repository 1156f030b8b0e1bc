#pragma once

#include <string>

#include "core/fabrication/bend_table.hpp"
#include "core/pipework/fitting.hpp"
#include "core/problems/problem.hpp"

/// The lengths of tube that a run is cut into, between its joints, valves and tees.
namespace tubewright {

struct CutEnd {
    double distance = 0;                 ///< along the centreline from end A; on a loop it may be past either end
    std::optional<FittingKind> fitting;  ///< that it meets; none at the path's own end
    double take_off = 0;                 ///< how far it stops short of that fitting's centre
};

struct CutPiece {
    std::array<CutEnd, 2> ends;
    double cut_length = 0;
    std::size_t first_bend = 0;  ///< it has the table's rows from this one up to `end_bend`
    std::size_t end_bend = 0;

    [[nodiscard]] double length() const { return ends[1].distance - ends[0].distance; }
    [[nodiscard]] std::size_t bend_count() const { return end_bend - first_bend; }
};

/// The pieces come in order from end A. `table` is the tube's, or null. Their bends are left to `mark_out`.
[[nodiscard]] std::vector<CutPiece> cut_pieces(const Body& tube, const BendTable* table);

/// How far along the centreline each of the table's bends starts. None of them may have shrunk.
[[nodiscard]] std::vector<double> distances_to_bends(const Centreline& centreline, const BendTable& table);

/// The first piece is "P1".
[[nodiscard]] std::string piece_name(std::size_t index);

}  // namespace tubewright
