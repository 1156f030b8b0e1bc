#include <tuple>

#include "core/checks/find_problems.hpp"
#include "core/fabrication/bender_problems.hpp"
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
        for (const Bend& bend : centreline_.bends) check_bend(bend);
        for (const Piece& piece : centreline_.pieces) {
            if (stop_.stop_requested()) return {};
            if (const Cubic* cubic = std::get_if<Cubic>(&piece.shape)) check_span(piece, *cubic);
        }
        for (const BluntCorner& corner : skeleton_.blunt_corners) check_blunt(corner);
        check_strips();
        check_precision();
        std::ranges::move(find_bender_problems(body_), std::back_inserter(problems_));
        return std::move(problems_);
    }

private:
    Problem& add(ProblemKind kind, NodeIndex node, const Vec3& position, double size) {
        return problems_.emplace_back(Problem{kind, body_.path, node, node, position, size});
    }

    Problem& add_fold(ProblemKind kind, NodeIndex node, const Vec3& position, double size) {
        folds_at_[node] = true;
        Problem& problem = add(kind, node, position, size);
        problem.certain = skeleton_.circular || kind == ProblemKind::reversal;
        return problem;
    }

    void check_bend(const Bend& bend) {
        if (bend.shrunk()) {
            Problem& problem = add(ProblemKind::bend_does_not_fit, bend.node, bend.arc.point(0.5), bend.tube_radius);
            problem.radius = bend.wanted_radius;
            problem.max_radius = bend.arc.radius;
        }
        if (is_tight_bend(bend.arc.radius, bend.tube_radius)) {
            Problem& problem = add_fold(ProblemKind::tight_bend, bend.node, bend.arc.point(0.5), bend.tube_radius);
            problem.radius = bend.arc.radius;
            problem.max_radius = bend.largest_radius;
        }
    }

    void check_span(const Piece& piece, const Cubic& cubic) {
        const double widest = std::max(piece.start.radius, piece.end.radius) * skeleton_.reach;
        if (is_surely_gentle(cubic, widest) || cubic.is_straight()) return;
        const double t = tightest_parameter(piece, cubic);
        if (tightness(piece, cubic, t) * skeleton_.reach < 1) return;
        const NodeIndex node = centreline_.node_near(piece.distance + cubic.part(0, t).length());
        const double size = std::lerp(piece.start.radius, piece.end.radius, t) * skeleton_.reach;
        add_fold(ProblemKind::tight_bend, node, cubic.point(t), size).radius = 1 / cubic.curvature(t);
    }

    void check_blunt(const BluntCorner& corner) {
        const Ring& ring = *std::ranges::lower_bound(skeleton_.rings, corner.distance, {}, &Ring::distance);
        add_fold(corner.reversal ? ProblemKind::reversal : ProblemKind::bend_does_not_fit,
                 centreline_.node_near(corner.distance), ring.centre, ring.radius * skeleton_.reach);
    }

    /// Finds mitres whose legs are too short, and any other fold that the exact curve does not account for.
    void check_strips() {
        const Strips strips(skeleton_);
        const std::vector<bool> explained = folds_at_;
        for (std::size_t i = 0; i < strips.size() && !stop_.stop_requested(); ++i) {
            if (strips.lie_of(i) != Lie::folded) continue;
            const std::array ends{&strips.start_ring(i), &strips.end_ring(i)};
            const auto node_of = [&](const Ring* ring) { return centreline_.node_near(ring->distance); };
            if (explained[node_of(ends[0])] || explained[node_of(ends[1])]) continue;
            const bool at_mitre = ends[0]->mitred || ends[1]->mitred;
            ProblemKind kind = at_mitre || !ends[1]->curved ? ProblemKind::bend_does_not_fit : ProblemKind::tight_bend;
            if (!at_mitre && glm::dot(ends[0]->tangent, ends[1]->tangent) < -0.9999F) kind = ProblemKind::reversal;
            for (const Ring* ring : ends) {
                if (ring->mitred != at_mitre || folds_at_[node_of(ring)]) continue;
                add_fold(kind, node_of(ring), ring->centre, ring->radius * skeleton_.reach);
            }
        }
    }

    void check_precision() {
        const Ring& thinnest = *std::ranges::min_element(skeleton_.rings, {}, &Ring::radius);
        const double finest = std::min(skeleton_.section->shortest_side, skeleton_.section->thinnest);
        if (skeleton_.float_step() > thinnest.radius * std::min(0.05, finest / 2)) {
            add(ProblemKind::low_precision, centreline_.node_near(thinnest.distance), thinnest.centre, thinnest.radius);
        }
    }

    const Body& body_;
    const std::stop_token& stop_;
    const Skeleton& skeleton_;
    const Centreline& centreline_;
    std::vector<bool> folds_at_;
    std::vector<Problem> problems_;
};

/// The smaller, the worse.
double severity_key(const Problem& problem) {
    const auto& measure = problem.kind == ProblemKind::tight_bend ? problem.radius : problem.max_radius;
    return measure.value_or(infinity);
}

/// An elbow that shrank is still sound, so it must not hide a mitre that folds, although both do not fit.
std::pair<ProblemKind, bool> family_of(const Problem& problem) {
    return {problem.kind, problem.kind == ProblemKind::bend_does_not_fit && problem.max_radius};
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
