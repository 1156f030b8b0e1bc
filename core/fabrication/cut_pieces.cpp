#include "core/fabrication/cut_pieces.hpp"

#include "core/document/centreline_search.hpp"
#include "core/pipework/breaks.hpp"

namespace tubewright {
namespace {

/// A loop's table starts part of the way along its centreline.
double distance_to_end_a(const Centreline& centreline, const BendTable& table) {
    return centreline.closed ? CentrelineSearch(centreline).nearest(table.stance.start).value().distance : 0;
}

/// Measures a loop's breaks from its table's end A. The piece that runs through there stays whole, unless it has
/// bends on both sides. Returns whether it does stay whole.
bool wrap_round(std::vector<Break>& breaks, const Centreline& loop, const BendTable* table) {
    const double start = table ? distance_to_end_a(loop, *table) : 0;
    for (Break& each : breaks) each.centre = std::fmod(each.centre - start + loop.length, loop.length);
    std::ranges::sort(breaks, {}, &Break::centre);
    if (!table || breaks.back().centre > loop.length - table->last_straight) {
        breaks.insert(breaks.begin(), Break(breaks.back()))->centre -= loop.length;
    } else if (breaks.front().centre < table->straight(0)) {
        breaks.emplace_back(breaks.front()).centre += loop.length;
    } else {
        return false;
    }
    return true;
}

}  // namespace

std::vector<CutPiece> cut_pieces(const Body& tube, const BendTable* table) {
    const Centreline& centreline = tube.skeleton->centreline;
    std::vector<Break> breaks = tube.breaks ? *tube.breaks : std::vector<Break>();
    if (!centreline.closed || breaks.empty() || !wrap_round(breaks, centreline, table)) {
        breaks.insert(breaks.begin(), Break{0});
        breaks.push_back({centreline.length});
    }
    std::vector<CutPiece> pieces;
    for (std::size_t i = 1; i < breaks.size(); ++i) {
        const Break& from = breaks[i - 1];
        const Break& to = breaks[i];
        CutPiece piece{{CutEnd{from.centre + from.after, from.kind, from.after},
                        CutEnd{to.centre - to.before, to.kind, to.before}}};
        piece.cut_length = piece.length();
        if (piece.length() > 1e-9) pieces.push_back(piece);
    }
    return pieces;
}

std::vector<double> distances_to_bends(const Centreline& centreline, const BendTable& table) {
    std::vector<double> starts;
    starts.reserve(table.bends.size());
    double along = distance_to_end_a(centreline, table);
    for (const BendRow& bend : table.bends) {
        along += bend.straight;
        if (along + bend.arc_length() / 2 > centreline.length) along -= centreline.length;
        starts.push_back(along);
        along += bend.arc_length();
    }
    return starts;
}

std::string piece_name(std::size_t index) {
    return "P" + std::to_string(index + 1);
}

}  // namespace tubewright
