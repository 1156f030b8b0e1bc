#include "core/fabrication/bender_problems.hpp"

#include <fmt/core.h>

#include <ranges>

#include "core/fabrication/marks.hpp"
#include "core/problems/kinds/bad_gain.hpp"
#include "core/problems/kinds/gain_on_two_dies.hpp"
#include "core/problems/kinds/mark_off_tube.hpp"
#include "core/problems/kinds/short_grip.hpp"
#include "core/problems/kinds/tight_die.hpp"
#include "core/problems/kinds/wrong_die.hpp"

namespace tubewright {
namespace {

constexpr std::string_view lengthen_the_end = "Draw the end longer, and trim it after bending.";
constexpr std::string_view move_the_joint = "Move the fitting there, or turn off the joints at elbows.";

/// Checks a tube that has bends against its bender.
class BenderCheck {
public:
    BenderCheck(const Body& body, const BendTable& table)
        : body_(body), table_(table), bends_(table.bends), bender_(body.path->style.bender), shape_(shape_of(table)) {}

    std::vector<Problem> find() && {
        for (std::size_t straight = 0; straight <= bends_.size(); ++straight) check_grip(straight);
        for (std::size_t row = 0; row < bends_.size(); ++row) {
            if (is_off_die(bends_[row], bender_)) add(WrongDie{row, bends_[row].radius, *bender_.die_radius}, row);
        }
        // Where a bend shrank, the table's distances are not those of the tube.
        if (std::ranges::any_of(body_.skeleton->centreline.bends, &Bend::shrunk)) return std::move(problems_);
        if (bender_.die_radius || bender_.gain) {
            const std::vector<BendDepth> depths = depths_in_bends(*body_.skeleton, table_);
            check_die(depths);
            check_gain(depths);
        }
        std::vector<CutPiece> pieces = cut_pieces(body_, &table_);
        const std::vector<BendMarks> marks = mark_out(table_, bender_, pieces);
        for (std::size_t i = 0; i < pieces.size(); ++i) check_ends(pieces[i], i, marks);
        return std::move(problems_);
    }

private:
    template <class Details>
    void add(Details details, NodeIndex node, const Vec3& position) {
        problems_.emplace_back(std::move(details), ProblemPlace{body_.path, node, position,
                                                                nominal_radius(body_.path->style.tube.section)});
    }

    template <class Details>
    void add(Details details, std::size_t row) {
        add(std::move(details), bends_[row].node, shape_.arcs[row].point(0.5));
    }

    void check_grip(std::size_t straight) {
        if (!is_short_grip(table_, straight, bender_)) return;
        ShortGrip grip{bender_.shortest_grip - std::max(0.0, table_.straight(straight)), bender_.shortest_grip};
        const bool last = straight == bends_.size();
        if (straight == 0 || last) {
            grip.place = last ? fmt::format("after bend {}", straight) : "before bend 1";
            grip.advice = lengthen_the_end;
        } else {
            grip.place = fmt::format("between bends {} and {}", straight, straight + 1);
        }
        const Path& path = *body_.path;
        const NodeIndex end =
            path.style.tube.curve.closed ? bends_.back().last_node : static_cast<NodeIndex>(path.nodes.size() - 1);
        const auto [from, to] = shape_.straight(straight);
        add(std::move(grip), last ? end : bends_[straight].node, (from + to) / 2.0);
    }

    /// Bends in a row that have the same fault are one problem.
    void check_die(std::span<const BendDepth> depths) {
        if (!bender_.die_radius) return;
        std::optional<double> run_thickness;
        for (std::size_t row = 0; row < depths.size(); ++row) {
            const double thickness = depths[row].thickness();
            if (!is_far_too_tight(*bender_.die_radius, depths[row])) {
                run_thickness.reset();
            } else if (run_thickness && is_same_radius(thickness, *run_thickness) &&
                       bends_[row].node > problems_.back().last_node) {
                problems_.back().last_node = bends_[row].node;
            } else {
                add(TightDie{*bender_.die_radius, thickness}, row);
                run_thickness = thickness;
            }
        }
    }

    /// A bend uses the length of its neutral axis, the line that neither stretches nor shrinks, and that line lies
    /// within the tube. Tube stretches as it is bent, so a true gain is also seldom far under the geometric one.
    void check_gain(std::span<const BendDepth> depths) {
        if (!bender_.gain) return;
        const double radius = bends_.front().radius;
        for (std::size_t row = 0; row < bends_.size(); ++row) {
            if (!is_same_radius(bends_[row].radius, radius)) return add(GainOnTwoDies{radius, bends_[row].radius}, row);
        }
        const auto gain_with_axis_at = [radius](double neutral_radius) { return 2 * radius - neutral_radius * pi / 2; };
        for (std::size_t row = 0; row < bends_.size(); ++row) {
            const double least =
                std::max(gain_with_axis_at(radius + depths[row].outward), gain_with_axis_at(radius) / 2);
            const double most = gain_with_axis_at(std::max(radius - depths[row].inward, radius / 2));
            if (*bender_.gain < least || *bender_.gain > most)
                return add(BadGain{*bender_.gain, radius, least, most}, row);
        }
    }

    /// Each end of a piece must be long enough to grip, and must hold the mark of the bend that is nearest to it.
    void check_ends(const CutPiece& piece, std::size_t index, std::span<const BendMarks> marks) {
        if (piece.bend_count() == 0) return;
        for (const std::size_t end : {0U, 1U}) {
            const std::size_t row = end == 0 ? piece.first_bend : piece.end_bend - 1;
            const double straight = end == 0 ? marks[row].start : piece.cut_length - marks[row].end;
            const double overhang = end == 0 ? -marks[row].mark : marks[row].mark - piece.cut_length;
            const bool at_fitting = piece.ends[end].fitting.has_value();
            const std::string place = at_fitting
                                          ? fmt::format("the {} of {}", end == 0 ? "start" : "end", piece_name(index))
                                          : fmt::format("end {}", "AB"[end]);
            if (const double missing = bender_.shortest_grip - straight; at_fitting && missing > 1e-8)
                add(ShortGrip{missing, bender_.shortest_grip, "at " + place, move_the_joint}, row);
            if (overhang >= 1e-9)
                add(MarkOffTube{row, overhang, place, at_fitting ? move_the_joint : lengthen_the_end}, row);
        }
    }

    const Body& body_;
    const BendTable& table_;
    const std::vector<BendRow>& bends_;
    const Bender& bender_;
    BentShape shape_;
    std::vector<Problem> problems_;
};

}  // namespace

bool is_short_grip(const BendTable& table, std::size_t straight, const Bender& bender) {
    const double length = table.straight(straight);
    return !table.bends.empty() && length > -1e-9 && std::max(length, 0.0) < bender.shortest_grip - 1e-8;
}

bool is_off_die(const BendRow& bend, const Bender& bender) {
    return bender.die_radius && !is_same_radius(bend.radius, *bender.die_radius);
}

std::vector<BendDepth> depths_in_bends(const Skeleton& skeleton, const BendTable& table) {
    const BentShape shape = shape_of(table);
    const std::vector<double> starts = distances_to_bends(skeleton.centreline, table);
    std::vector<BendDepth> depths;
    depths.reserve(starts.size());
    for (const auto& [arc, start] : std::views::zip(shape.arcs, starts))
        depths.push_back(depth_in_bend(skeleton, arc, start));
    return depths;
}

bool is_far_too_tight(double radius, const BendDepth& depth) {
    return radius < depth.thickness() && !is_same_radius(radius, depth.thickness());
}

std::vector<Problem> find_bender_problems(const Body& body) {
    const Bender& bender = body.path->style.bender;
    if (bender.shortest_grip == 0 && !bender.die_radius && !bender.gain && bender.die_offset == 0) return {};
    const Result<BendTable> table = bend_table(*body.path, body.skeleton->centreline);
    if (!table || table->bends.empty()) return {};
    return BenderCheck(body, *table).find();
}

}  // namespace tubewright
