#include "core/fabrication/shop_notes.hpp"

#include <fmt/ranges.h>

#include <map>
#include <ranges>

#include "core/document/attachments.hpp"
#include "core/fabrication/bender_problems.hpp"
#include "core/fabrication/tape.hpp"

namespace tubewright {
namespace {

using Notes = std::vector<std::string>;

void note_ends(const BendPlan& plan, Notes& notes) {
    if (plan.pieces.empty()) return;
    const std::array ends{plan.pieces.front().ends[0], plan.pieces.back().ends[1]};
    if (plan.path->style.tube.curve.closed && !ends[0].fitting)
        notes.emplace_back("This is a closed loop. Ends A and B meet, and are joined after bending.");
    for (std::size_t end = 0; end < 2; ++end) {
        if (parent_at(*plan.path, end) == 0 || ends[end].fitting) continue;
        notes.push_back(fmt::format(
            "End {} is measured to the centreline of the pipe that it joins. Cut the notch from that length.",
            "AB"[end]));
    }
}

/// Such as "bend 2" or "bends 1, 3 and 5 to 8". The rows must be in order.
std::string name_bends(std::span<const std::size_t> rows) {
    std::vector<std::string> runs;
    for (const auto run : rows | std::views::chunk_by([](std::size_t a, std::size_t b) { return b == a + 1; })) {
        if (run.size() > 2)
            runs.push_back(fmt::format("{} to {}", run.front() + 1, run.back() + 1));
        else
            for (const std::size_t row : run) runs.push_back(std::to_string(row + 1));
    }
    const std::string last = runs.back();
    runs.pop_back();
    return fmt::format("bend{} {}{}{}", rows.size() > 1 ? "s" : "", fmt::join(runs, ", "), runs.empty() ? "" : " and ",
                       last);
}

void note_die_faces(const BendPlan& plan, Notes& notes) {
    std::map<std::string_view, std::vector<std::size_t>> square_on;
    std::vector<std::size_t> skew;
    for (std::size_t row = 0; row < plan.die_faces.size(); ++row) {
        const DieFace& face = plan.die_faces[row];
        (face.skew < slightest_skew ? square_on[face.name] : skew).push_back(row);
    }
    std::map<std::size_t, std::string> by_first_bend;
    for (const auto& [face, rows] : square_on)
        by_first_bend[rows.front()] = fmt::format("In {}, {} lies against the die.", name_bends(rows), face);
    notes.append_range(std::views::values(by_first_bend));
    if (!skew.empty()) {
        const DieFace& first = plan.die_faces[skew.front()];
        notes.push_back(fmt::format(
            "The section is skew to the die in {}, so the part will twist: {}{} is {}° from lying flat. "
            "Roll the section, or keep the bends' planes square to its faces.",
            name_bends(skew), skew.size() > 1 ? "in the first, " : "", first.name, format_angle(first.skew)));
    }
    if (!plan.die_faces.empty() && plan.path->style.tube.section.shape == SectionShape::custom)
        notes.emplace_back("The outline is as seen from end B, with x to the right and y up.");
}

/// With a die this is a problem. Without one, the bend may be meant for an elbow that is bought.
void note_tight_bends(const BendPlan& plan, const Skeleton& skeleton, Notes& notes) {
    const std::vector<BendDepth> depths = depths_in_bends(skeleton, *plan.table);
    std::vector<std::size_t> tight;
    for (std::size_t row = 0; row < depths.size(); ++row) {
        if (is_far_too_tight(plan.table->bends[row].radius, depths[row])) tight.push_back(row);
    }
    if (!tight.empty())
        notes.push_back(fmt::format(
            "The radius of {} is less than the tube is across, so the tube would split or buckle on a bender.",
            name_bends(tight)));
}

void note_bends(const std::vector<BendRow>& bends, Notes& notes) {
    if (bends.empty()) return;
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

Notes shop_notes(const BendPlan& plan, const Skeleton& skeleton, Unit unit) {
    Notes notes;
    note_ends(plan, notes);
    if (!plan.tube_radius)
        notes.emplace_back("The tube changes size along its length, so it is not one piece of stock.");
    note_die_faces(plan, notes);
    if (const double twist = total_twist(skeleton); twist >= slightest_skew)
        notes.push_back(fmt::format("The section twists by {}° along the part, which the table does not give.",
                                    format_angle(twist)));
    note_tight_bends(plan, skeleton, notes);
    note_bends(plan.table->bends, notes);
    note_buried_marks(plan, unit, notes);
    return notes;
}

}  // namespace tubewright
