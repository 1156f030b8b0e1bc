// Finds what is wrong with one tube by itself. The exact curve is asked first, because it knows the radii. The strips
// then show any fold that the curve does not account for, and the bender is checked last.

#include <map>
#include <tuple>

#include "core/checks/find_problems.hpp"
#include "core/document/drawn_edits.hpp"
#include "core/document/requirements.hpp"
#include "core/fabrication/bender_problems.hpp"
#include "core/problems/kinds/bend_does_not_fit.hpp"
#include "core/problems/kinds/corner_not_rounded.hpp"
#include "core/problems/kinds/low_precision.hpp"
#include "core/problems/kinds/mitre_does_not_fit.hpp"
#include "core/problems/kinds/reversal.hpp"
#include "core/problems/kinds/short_grip.hpp"
#include "core/problems/kinds/tight_bend.hpp"
#include "core/world/section_reach.hpp"
#include "core/world/strip.hpp"

namespace tubewright {
namespace {

/// This many of one problem, no more than two nodes apart, become one entry.
constexpr std::size_t long_run = 4;

/// Curvature times the tube's radius: the inside of the bend folds over where this reaches 1.
double tightness(const Piece& piece, const Cubic& cubic, double t) {
    return cubic.curvature(t) * std::lerp(piece.start.radius, piece.end.radius, t);
}

bool is_surely_gentle(const Cubic& cubic, double radius) {
    const auto& [a, b, c, d] = cubic.points;
    const Vec3 way = unit_or(d - a, x_axis);
    const double slowest = 3 * std::min({glm::dot(b - a, way), glm::dot(c - b, way), glm::dot(d - c, way)});
    const double hardest = 6 * std::max(glm::length((c - b) - (b - a)), glm::length((d - c) - (c - b)));
    return slowest > 0 && hardest * radius < slowest * slowest;
}

double tightest_parameter(const Piece& piece, const Cubic& cubic) {
    constexpr int samples = 32;
    const auto tighter = [&](double a, double b) { return tightness(piece, cubic, a) > tightness(piece, cubic, b); };
    double best = 0;
    for (int i = 1; i <= samples; ++i) {
        if (const double t = static_cast<double>(i) / samples; tighter(t, best)) best = t;
    }
    for (int halving = 1; halving < 20; ++halving) {
        const double step = std::ldexp(1.0 / samples, -halving);
        for (const double t : {std::max(0.0, best - step), std::min(1.0, best + step)})
            best = tighter(t, best) ? t : best;
    }
    return best;
}

class ShapeCheck {
public:
    ShapeCheck(const Body& body, const std::stop_token& stop)
        : body_(body),
          stop_(stop),
          skeleton_(*body.skeleton),
          centreline_(skeleton_.centreline),
          folds_at_(body.path->nodes.size()) {}

    std::vector<Problem> find() {
        check_legs();
        for (const Bend& bend : centreline_.bends) check_elbow(bend);
        for (const UnroundedCorner& corner : centreline_.unrounded)
            add(CornerNotRounded{}, corner.node, corner.position, corner.tube_radius);
        for (const Piece& piece : centreline_.pieces) {
            if (stop_.stop_requested()) return {};
            if (const Arc* arc = std::get_if<Arc>(&piece.shape)) check_arc(piece, *arc);
            if (const Cubic* cubic = std::get_if<Cubic>(&piece.shape)) check_span(piece, *cubic);
        }
        for (const BluntCorner& corner : skeleton_.blunt_corners) check_blunt(corner);
        check_strips();
        check_precision();
        std::ranges::move(find_bender_problems(body_), std::back_inserter(problems_));
        return std::move(problems_);
    }

private:
    template <class Details>
    void add(Details details, NodeIndex node, const Vec3& position, double size) {
        problems_.emplace_back(std::move(details), ProblemPlace{body_.path, node, position, size});
    }

    template <class Details>
    void add_fold(Details details, NodeIndex node, const Vec3& position, double size) {
        folds_at_[node] = true;
        add(std::move(details), node, position, size);
    }

    /// Reports each elbow that shrank, with how much straight its legs lack for the radii that were asked for.
    void check_legs() {
        if (std::ranges::none_of(centreline_.bends, &Bend::shrunk)) return;
        const std::vector<Node>& nodes = body_.path->nodes;
        std::vector<double> setbacks(nodes.size());
        for (const Bend& bend : centreline_.bends)
            setbacks[bend.node] = bend.wanted_radius * std::tan(bend.arc.angle / 2);
        std::vector<BendDoesNotFit::ShortLeg> shortest(nodes.size());
        NodeIndex from = 0;
        // Beside a drawing's curves, no length of straight says what is missing.
        const bool has_curves = is_drawn(*body_.path) && requirements::drawn_curves.is_met(*body_.path);
        for (std::size_t leg = 0; leg < leg_count(*body_.path) && !has_curves; ++leg) {
            auto to = static_cast<NodeIndex>((leg + 1) % nodes.size());
            // A loop may repeat its first node at its end.
            if (centreline_.closed && to + 1 == nodes.size() && nodes[to].position == nodes[0].position) to = 0;
            const double length = glm::distance(nodes[from].position, nodes[to].position);
            if (length < 1e-9) continue;
            const double missing = setbacks[from] + setbacks[to] - length;
            for (const NodeIndex end : {from, to}) {
                if (missing > shortest[end].missing) shortest[end] = {from, to, missing};
            }
            from = to;
        }
        for (const Bend& bend : centreline_.bends) {
            if (bend.shrunk())
                add(BendDoesNotFit{bend.wanted_radius, bend.arc.radius, shortest[bend.node]}, bend.node,
                    bend.arc.point(0.5), bend.tube_radius);
        }
    }

    void check_elbow(const Bend& bend) {
        if (!is_tight_bend(bend.arc.radius, bend.tube_radius)) return;
        // A section that is not round may still pass. That is for `check_arc` to say, which knows how it lies.
        if (!skeleton_.circular) {
            largest_radii_[bend.node] = bend.largest_radius;
            return;
        }
        add_fold(TightBend{bend.arc.radius, bend.tube_radius, bend.largest_radius}, bend.node, bend.arc.point(0.5),
                 bend.tube_radius);
    }

    void check_arc(const Piece& piece, const Arc& arc) {
        const double widest = std::max(piece.start.radius, piece.end.radius) * skeleton_.reach;
        if (!is_tight_bend(arc.radius, widest) || folds_at_[piece.start.node]) return;
        TightBend tight{arc.radius, depth_in_bend(skeleton_, arc, piece.distance).inward};
        // A ring's axes are floats.
        if (!is_tight_bend(arc.radius, tight.depth * (1 + 1e-6))) return;
        if (const auto elbow = largest_radii_.find(piece.start.node); elbow != largest_radii_.end())
            tight.max_radius = elbow->second;
        add_fold(tight, piece.start.node, arc.point(0.5), widest);
        folds_at_[piece.end.node] = true;
    }

    void check_span(const Piece& piece, const Cubic& cubic) {
        const double widest = std::max(piece.start.radius, piece.end.radius) * skeleton_.reach;
        if (is_surely_gentle(cubic, widest) || cubic.is_straight()) return;
        const double t = tightest_parameter(piece, cubic);
        if (tightness(piece, cubic, t) * skeleton_.reach < 1) return;
        const double distance = piece.distance + cubic.part(0, t).length();
        const double radius = std::lerp(piece.start.radius, piece.end.radius, t);
        const Ring& ring = rings_between(skeleton_, distance, distance).front();
        const Vec3 inward = cubic.tangent(std::min(1.0, t + 1e-4)) - cubic.tangent(std::max(0.0, t - 1e-4));
        const double depth = reach_toward(skeleton_, ring, inward) / ring.radius * radius;
        // If the outline passes here and folds elsewhere on the span, its strips show that.
        if (cubic.curvature(t) * depth < 1) return;
        add_fold(TightBend{1 / cubic.curvature(t), depth}, centreline_.node_near(distance), cubic.point(t),
                 radius * skeleton_.reach);
    }

    template <class Details>
    void add_fold_at(const Ring& ring, Details details) {
        add_fold(std::move(details), centreline_.node_near(ring.distance), ring.centre, ring.radius * skeleton_.reach);
    }

    void check_blunt(const BluntCorner& corner) {
        const Ring& ring = *std::ranges::lower_bound(skeleton_.rings, corner.distance, {}, &Ring::distance);
        corner.reversal ? add_fold_at(ring, Reversal{}) : add_fold_at(ring, MitreDoesNotFit{});
    }

    /// Finds mitres whose legs are too short, and any other fold that the exact curve does not account for.
    void check_strips() {
        const Strips strips(skeleton_);
        const std::vector<bool> explained = folds_at_;
        for (std::size_t i = 0; i < strips.size() && !stop_.stop_requested(); ++i) {
            if (strips.shape_of(i) != StripShape::folded) continue;
            const std::array ends{&strips.start_ring(i), &strips.end_ring(i)};
            const auto node_of = [&](const Ring* ring) { return centreline_.node_near(ring->distance); };
            if (explained[node_of(ends[0])] || explained[node_of(ends[1])]) continue;
            const bool at_mitre = ends[0]->mitred || ends[1]->mitred;
            for (const Ring* ring : ends) {
                if (ring->mitred != at_mitre || folds_at_[node_of(ring)]) continue;
                if (!at_mitre && glm::dot(ends[0]->tangent, ends[1]->tangent) < -0.9999F)
                    add_fold_at(*ring, Reversal{});
                else if (at_mitre || !ends[1]->curved)
                    add_fold_at(*ring, MitreDoesNotFit{});
                else
                    add_fold_at(*ring, TightBend{});
            }
        }
    }

    void check_precision() {
        const Ring& thinnest = *std::ranges::min_element(skeleton_.rings, {}, &Ring::radius);
        const double finest = std::min(skeleton_.section->shortest_side, skeleton_.section->thinnest);
        if (skeleton_.float_step() > thinnest.radius * std::min(0.05, finest / 2))
            add(LowPrecision{}, centreline_.node_near(thinnest.distance), thinnest.centre, thinnest.radius);
    }

    const Body& body_;
    const std::stop_token& stop_;
    const Skeleton& skeleton_;
    const Centreline& centreline_;
    std::vector<bool> folds_at_;
    std::map<NodeIndex, double> largest_radii_;  ///< that fit the elbows which may be tight
    std::vector<Problem> problems_;
};

/// Of two problems of one kind, the one with the smaller key is worse.
double severity_key(const Problem& problem) {
    if (const auto* tight = problem.as<TightBend>()) return tight->radius.value_or(infinity);
    if (const auto* shrunk = problem.as<BendDoesNotFit>()) return shrunk->max_radius;
    if (const auto* grip = problem.as<ShortGrip>()) return -grip->missing;
    return infinity;
}

/// An elbow that shrank and a mitre that folds share a name. Their titles keep the one from hiding the other.
std::pair<std::string_view, std::string_view> family_of(const Problem& problem) {
    return {problem.kind->name, problem.kind->title};
}

/// Keeps the worst of each kind at each node, and makes one entry of each long run.
std::vector<Problem> condensed(std::vector<Problem> problems) {
    std::ranges::stable_sort(problems, {},
                             [](const Problem& p) { return std::tuple(family_of(p), p.node, severity_key(p)); });
    const auto repeats =
        std::ranges::unique(problems, {}, [](const Problem& p) { return std::pair(family_of(p), p.node); });
    problems.erase(repeats.begin(), repeats.end());

    std::vector<Problem> entries;
    for (auto first = problems.begin(); first != problems.end();) {
        auto end = first + 1;
        while (end != problems.end() && family_of(*end) == family_of(*first) && end->node <= (end - 1)->node + 2) ++end;
        if (static_cast<std::size_t>(end - first) < long_run) {
            entries.insert(entries.end(), first, end);
        } else {
            Problem& entry = entries.emplace_back(*std::ranges::min_element(first, end, {}, severity_key));
            entry.node = first->node;
            entry.last_node = (end - 1)->node;
        }
        first = end;
    }
    std::ranges::stable_sort(entries, {}, &Problem::node);
    return entries;
}

}  // namespace

std::vector<Problem> find_shape_problems(const Body& body, const std::stop_token& stop) {
    if (body.is_fittings()) return *body.misfits;
    return body.skeleton->rings.empty() ? std::vector<Problem>() : condensed(ShapeCheck(body, stop).find());
}

}  // namespace tubewright
