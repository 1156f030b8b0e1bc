#include "core/fabrication/shop_notes.hpp"

#include <fmt/core.h>

namespace tubewright {
namespace {

using Notes = std::vector<std::string>;

void note_ends(const BendPlan& plan, Notes& notes) {
    if (plan.pieces.empty()) return;
    const std::array ends{plan.pieces.front().ends[0], plan.pieces.back().ends[1]};
    if (plan.path->style.tube.curve.closed && !ends[0].fitting)
        notes.emplace_back("This is a closed loop. Ends A and B meet, and are joined after bending.");
    for (std::size_t end = 0; end < 2; ++end) {
        if (plan.path->parents[end] == 0 || ends[end].fitting) continue;
        notes.push_back(fmt::format(
            "End {} is measured to the centreline of the pipe that it joins. Cut the notch from that length.",
            "AB"[end]));
    }
}

void note_bends(const std::vector<BendRow>& bends, const Style& style, Notes& notes) {
    if (bends.empty()) return;
    if (style.tube.section.shape != SectionShape::circle)
        notes.emplace_back(
            "The section is not round, and the table does not say which of its faces lies against the die.");
    const auto deep = std::ranges::find_if(bends, [](const BendRow& bend) { return bend.angle > 180.05; });
    if (deep != bends.end())
        notes.push_back(
            fmt::format("Bend {} is over 180°, so the tube may not come off a draw die.", deep - bends.begin() + 1));
    const auto touching = std::find_if(bends.begin() + 1, bends.end(),
                                       [](const BendRow& bend) { return std::abs(bend.straight) < 1e-6; });
    if (touching != bends.end())
        notes.push_back(fmt::format("Bends {} and {} have no straight between them to grip.", touching - bends.begin(),
                                    touching - bends.begin() + 1));
}

void note_buried_marks(const BendPlan& plan, Unit unit, Notes& notes) {
    const std::vector<BendMarks>& marks = plan.marks;
    std::vector<std::size_t> buried;
    const auto depth = [&](std::size_t row) { return marks[row - 1].end - marks[row].mark; };
    for (const CutPiece& piece : plan.pieces) {
        for (std::size_t row = piece.first_bend + 1; row < piece.end_bend; ++row) {
            if (depth(row) > 1e-6 && marks[row].mark < marks[row].start) buried.push_back(row);
        }
    }
    if (buried.empty()) return;
    const std::size_t row = buried.front();
    notes.push_back(fmt::format(
        "The start mark of bend {} falls {} before the end of bend {}, so it cannot be lined up with the die's mark "
        "once that is bent. Lengthen the straight by that much, or set the bend by where it begins.",
        row + 1, format_length(depth(row), unit, 5), row));
    if (buried.size() > 1)
        notes.back() += fmt::format(" The same goes for {}.", format_count(buried.size() - 1, "later mark"));
}

}  // namespace

Notes shop_notes(const BendPlan& plan, Unit unit) {
    Notes notes;
    if (!plan.table) return notes;
    note_ends(plan, notes);
    if (!plan.tube_radius)
        notes.emplace_back("The tube changes size along its length, so it is not one piece of stock.");
    note_bends(plan.table->bends, plan.path->style, notes);
    note_buried_marks(plan, unit, notes);
    return notes;
}

}  // namespace tubewright
