#include "core/fabrication/marks.hpp"

namespace tubewright {

double tube_used(const BendRow& bend, const Bender& bender) {
    return bender.gain ? (2 * bend.radius - *bender.gain) * bend.angle / 90 : bend.arc_length();
}

std::vector<BendMarks> mark_out(const BendTable& table, const Bender& bender, std::span<CutPiece> pieces) {
    std::vector<BendMarks> all;
    all.reserve(table.bends.size());
    double along = 0;  // the centreline, to the end of the last bend
    for (CutPiece& piece : pieces) {
        piece.first_bend = all.size();
        double to_tube = -piece.ends[0].distance;  // from a distance along the centreline to one on the straight piece
        double dial = 0;
        for (const BendRow& bend : std::span(table.bends).subspan(all.size())) {
            if (along + bend.straight + bend.arc_length() / 2 > piece.ends[1].distance) break;
            if (all.size() > piece.first_bend) dial = signed_rotation(dial + bend.rotation);
            BendMarks& marks = all.emplace_back();
            marks.start = along + bend.straight + to_tube;
            marks.end = marks.start + tube_used(bend, bender);
            marks.mark = marks.start - bender.die_offset;
            if (bend.angle < 90.05 && bender.die_offset == 0)
                marks.corner = marks.start + bend.radius * std::tan(to_radians(bend.angle) / 2);
            marks.bend_to = bend.angle * (1 + bender.springback / 100) + bender.springback_angle;
            marks.dial = dial < -1e-6 ? dial + 360 : std::max(dial, 0.0);
            along += bend.straight + bend.arc_length();
            to_tube = marks.end - along;
        }
        piece.end_bend = all.size();
        piece.cut_length = piece.ends[1].distance + to_tube;
    }
    return all;
}

}  // namespace tubewright
