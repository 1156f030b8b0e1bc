#include "core/fabrication/obstacles.hpp"

#include <fmt/core.h>

#include "core/document/node_edits.hpp"
#include "core/fabrication/bender_problems.hpp"
#include "core/world/strip.hpp"

namespace tubewright {
namespace {

using Obstacles = std::vector<Obstacle>;

/// How far the tube reaches from its centreline in the bend at each node. Drawn arcs are not among the elbows.
std::map<NodeIndex, double> tube_radii(const Skeleton& skeleton) {
    std::map<NodeIndex, double> radii;
    for (const Bend& bend : skeleton.centreline.bends) radii[bend.node] = bend.tube_radius;
    if (!radii.empty()) return radii;
    for (const Piece& piece : skeleton.centreline.pieces)
        radii[piece.start.node] = std::max(piece.start.radius, piece.end.radius) * skeleton.reach;
    return radii;
}

/// Finds what stands in the way of a part that has bends.
class Inspector {
public:
    Inspector(const BendPlan& plan, const BendTable& table, const Skeleton& skeleton, Unit unit)
        : plan_(plan),
          table_(table),
          bends_(table.bends),
          bender_(plan.path->style.bender),
          skeleton_(skeleton),
          tube_radii_(tube_radii(skeleton)),
          unit_(unit) {}

    Obstacles inspect() && {
        check_fit();
        for (std::size_t i = 0; i <= bends_.size(); ++i) check_grip(i);
        for (std::size_t i = 0; i < bends_.size(); ++i) check_radius(i);
        if (found_.empty()) check_gain();
        if (!found_.empty()) return std::move(found_);
        for (std::size_t i = 0; i < plan_.pieces.size(); ++i) check_piece(i);
        return std::move(found_);
    }

private:
    [[nodiscard]] std::string shown(double length) const { return format_length(length, unit_, 5); }

    [[nodiscard]] std::string place_of(std::size_t straight) const {
        if (straight == 0) return "before bend 1";
        if (straight == bends_.size()) return fmt::format("after bend {}", straight);
        return fmt::format("between bends {} and {}", straight, straight + 1);
    }

    void add(std::string_view kind, std::size_t row, std::string message, double missing = 0) {
        found_.push_back({kind, bends_[std::min(row, bends_.size() - 1)].node, std::move(message), missing});
    }

    void check_fit() {
        const std::string_view kind = name_of(ProblemKind::bend_does_not_fit);
        for (std::size_t i = 0; i <= bends_.size(); ++i) {
            const double missing = -table_.straight(i);
            if (missing < 1e-12) continue;
            add(kind, i,
                fmt::format("{} of straight is missing {}, for a bend radius of {}.", shown(missing), place_of(i),
                            shown(bends_[std::min(i, bends_.size() - 1)].radius)),
                missing);
        }
        if (!found_.empty()) return;
        // The straights are long enough, so it is a node along one that cut the bend short.
        for (const Bend& bend : skeleton_.centreline.bends) {
            if (!bend.shrunk()) continue;
            const double missing = (bend.wanted_radius - bend.arc.radius) * std::tan(bend.arc.angle / 2);
            found_.push_back(
                {kind, bend.node,
                 fmt::format(
                     "{} of straight is missing between this corner and the next node in line. Delete that node.",
                     shown(missing)),
                 missing});
        }
    }

    void check_grip(std::size_t straight) {
        if (!is_short_grip(table_, straight, bender_)) return;
        const double missing = bender_.shortest_grip - table_.straight(straight);
        const bool at_end = straight == 0 || straight == bends_.size();
        add(name_of(ProblemKind::short_grip), straight,
            fmt::format("{} of straight is missing {}, for the bender's grip of {}.{}", shown(missing),
                        place_of(straight), shown(bender_.shortest_grip),
                        at_end ? " Draw the end longer, and trim it after bending." : ""),
            missing);
    }

    void check_radius(std::size_t row) {
        const BendRow& bend = bends_[row];
        if (is_off_die(bend, bender_)) {
            add(name_of(ProblemKind::wrong_die), row,
                fmt::format("Bend {} has a radius of {}, and the die has {}.", row + 1, shown(bend.radius),
                            shown(*bender_.die_radius)));
        }
        const double tube = std::max(tube_radii_[bend.node], tube_radii_[bend.last_node]);
        if (is_tight_bend(bend.radius, tube)) {
            add(name_of(ProblemKind::tight_bend), row,
                fmt::format("Bend {} has a radius of {}, which is no more than the tube's own {}.", row + 1,
                            shown(bend.radius), shown(tube)));
        }
    }

    void check_gain() {
        if (!bender_.gain) return;
        const BendRow& first = bends_.front();
        const auto other = std::ranges::find_if(
            bends_, [&](const BendRow& bend) { return !is_same_radius(bend.radius, first.radius); });
        if (other != bends_.end()) {
            add("bad-gain", static_cast<std::size_t>(other - bends_.begin()),
                fmt::format("A measured gain holds for one die, and the bends have radii of {} and {}.",
                            shown(first.radius), shown(other->radius)));
            return;
        }
        // Tube stretches as it is bent, so a true gain is seldom under the geometric one.
        const double geometric = first.radius * (2 - pi / 2);
        const bool too_small = *bender_.gain < geometric / 2;
        if (!too_small && tube_used(first, bender_) >= first.arc_length() / 2) return;
        add("bad-gain", 0,
            fmt::format("A gain of {} is too {} for a radius of {}, whose gain with no stretch is {}.",
                        shown(*bender_.gain), too_small ? "small" : "large", shown(first.radius), shown(geometric)));
    }

    /// Each end of a piece must be long enough to grip, and must hold the mark of the bend that is nearest to it.
    void check_piece(std::size_t index) {
        const CutPiece& piece = plan_.pieces[index];
        if (piece.bend_count() == 0) return;
        const BendMarks& first = plan_.marks[piece.first_bend];
        const BendMarks& last = plan_.marks[piece.end_bend - 1];
        const std::array rows{piece.first_bend, piece.end_bend - 1};
        const std::array grips{first.start, piece.cut_length - last.end};
        const std::array overhangs{-first.mark, last.mark - piece.cut_length};
        for (const std::size_t end : {0U, 1U}) {
            const bool at_fitting = piece.ends[end].fitting.has_value();
            const std::string place = at_fitting
                                          ? fmt::format("the {} of {}", end == 0 ? "start" : "end", piece_name(index))
                                          : fmt::format("end {}", "AB"[end]);
            const std::string_view cure = at_fitting ? "Move the fitting there, or turn off the joints at elbows."
                                                     : "Draw the end longer, and trim it after bending.";
            if (const double missing = bender_.shortest_grip - grips[end]; at_fitting && missing > 1e-8) {
                add(name_of(ProblemKind::short_grip), rows[end],
                    fmt::format("{} of straight is missing at {}, for the bender's grip of {}. {}", shown(missing),
                                place, shown(bender_.shortest_grip), cure),
                    missing);
            }
            if (overhangs[end] < 1e-9) continue;
            add("mark-off-tube", rows[end],
                fmt::format("The die offset puts the mark of bend {} {} beyond {}. {}", rows[end] + 1,
                            shown(overhangs[end]), place, cure),
                overhangs[end]);
        }
    }

    const BendPlan& plan_;
    const BendTable& table_;
    const std::vector<BendRow>& bends_;
    const Bender& bender_;
    const Skeleton& skeleton_;
    std::map<NodeIndex, double> tube_radii_;
    Unit unit_;
    Obstacles found_;
};

/// How much straight each leg lacks for the bends at its two ends, on a path that has no table to say so.
void check_legs(const Path& path, const Centreline& centreline, Unit unit, Obstacles& found) {
    if (std::ranges::none_of(centreline.bends, &Bend::shrunk)) return;
    const std::vector<Node>& nodes = path.nodes;
    std::vector<double> setbacks(nodes.size());
    for (const Bend& bend : centreline.bends) setbacks[bend.node] = bend.wanted_radius * std::tan(bend.arc.angle / 2);
    NodeIndex from = 0;
    for (std::size_t leg = 0; leg < leg_count(path); ++leg) {
        const auto to = static_cast<NodeIndex>((leg + 1) % nodes.size());
        const double length = glm::distance(nodes[from].position, nodes[to].position);
        if (length < 1e-9) continue;
        const double missing = setbacks[from] + setbacks[to] - length;
        if (missing > 1e-10 * length) {
            found.push_back({name_of(ProblemKind::bend_does_not_fit), setbacks[from] > 0 ? from : to,
                             fmt::format("{} of straight is missing between nodes {} and {}.",
                                         format_length(missing, unit, 5), from, to),
                             missing});
        }
        from = to;
    }
}

/// The first place where a tube of any curve would fold.
std::optional<NodeIndex> first_fold(const Skeleton& skeleton) {
    for (const Bend& bend : skeleton.centreline.bends) {
        if (is_tight_bend(bend.arc.radius, bend.tube_radius)) return bend.node;
    }
    const Strips strips(skeleton);
    for (std::size_t i = 0; i < strips.size(); ++i) {
        if (strips.lie_of(i) == Lie::folded) return skeleton.centreline.node_near(strips.end_ring(i).distance);
    }
    return std::nullopt;
}

/// A pipe that is listed by its length alone must still be the pipe that was asked for.
Obstacles inspect_without_table(const SceneItem& item, Unit unit) {
    const Skeleton& skeleton = *item.body.skeleton;
    Obstacles found;
    if (item.body.path->style.rope.construction != Construction::none) return found;
    check_legs(*item.body.path, skeleton.centreline, unit, found);
    for (const BluntCorner& corner : skeleton.blunt_corners) {
        if (!corner.reversal) continue;
        found.push_back({name_of(ProblemKind::reversal), skeleton.centreline.node_near(corner.distance),
                         "The path turns straight back on itself. A return needs two corners, two bend radii apart."});
    }
    for (const Body& tube : item.tubes()) {
        if (!found.empty()) break;
        if (const std::optional<NodeIndex> node = first_fold(*tube.skeleton))
            found.push_back({name_of(ProblemKind::tight_bend), *node,
                             fmt::format("The tube turns too tightly near node {}, and would fold.", *node)});
    }
    return found;
}

}  // namespace

Obstacles find_obstacles(const BendPlan& plan, const SceneItem& item, Unit unit) {
    Obstacles found;
    if (!plan.table)
        found = inspect_without_table(item, unit);
    else if (!plan.table->bends.empty())
        found = Inspector(plan, *plan.table, *item.body.skeleton, unit).inspect();
    if (!item.hardware.is_fittings()) return found;
    // The pieces would be cut for a run without the valve.
    for (const Problem& misfit : *item.hardware.misfits)
        found.push_back({name_of(misfit.kind), misfit.node, describe(misfit, unit),
                         std::max(0.0, misfit.needed - misfit.straight)});
    return found;
}

}  // namespace tubewright
