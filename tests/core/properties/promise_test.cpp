#include "core/sweep/rings.hpp"
#include "tests/core/properties/cases.hpp"
#include "tests/support/crossings.hpp"
#include "tests/support/expect.hpp"
#include "tests/support/invariants.hpp"
#include "tests/support/tubes.hpp"

namespace tubewright {
namespace {

/// Small beside every tube here, and large beside the rounding of their floats.
constexpr double margin = 2e-5;

/// Keeps the bends as they are when the tube is made thicker or thinner.
Path with_fixed_bends(Path path) {
    ElbowOptions& elbow = path.style.tube.curve.elbow;
    if (!elbow.setback) elbow.bend_radius = elbow.bend_radius.value_or(0.5);
    return path;
}

/// True if a circle through three close points of the centreline is smaller than the tube. Rings may step over it.
bool bends_inside_itself(const Tube& tube) {
    constexpr double step = 1e-5;
    for (const Piece& piece : tube.centreline().pieces) {
        for (int i = 0; i <= 1000; ++i) {
            const double t = std::lerp(step, 1 - step, i / 1000.0);
            const Vec3 in = piece.point(t) - piece.point(t - step);
            const Vec3 out = piece.point(t + step) - piece.point(t);
            const double radius = glm::length(in + out) / (2 * angle_between(in, out));
            if (radius < std::lerp(piece.start.radius, piece.end.radius, t)) return true;
        }
    }
    return false;
}

/// True if the surface of a solid round tube doubles back: an edge from one ring to the next runs against the path.
bool runs_backward(const Tube& tube) {
    const Buffer<Ring>& rings = tube.skeleton().rings;
    const auto sides = static_cast<std::size_t>(tube.body.path->style.tube.section.sides);
    std::size_t first = 0;
    for (std::size_t i = 0; i < rings.size(); first += sides + (is_shoulder(rings[i++]) ? 0 : 1)) {
        if (!rings[i].joined || is_shoulder(rings[i])) continue;
        for (std::size_t vertex = first; vertex < first + sides; ++vertex) {
            const Vec3 edge = tube.mesh.world_position(vertex) - tube.mesh.world_position(vertex - sides - 1);
            if (glm::dot(edge, rings[i].centre - rings[i - 1].centre) < 0) return true;
        }
    }
    return false;
}

/// A point on the centreline, with running totals from the start.
struct Point {
    Vec3 at;
    double distance;
    double turn;
    std::size_t piece = 0;
};

/// True if the surface that faces from one point to another is cut off by a mitre, and so belongs to the next leg.
bool is_mitred_away(const Tube& tube, const Point& from, const Point& to) {
    const auto& pieces = tube.centreline().pieces;
    const Vec3 surface = from.at + unit_or(to.at - from.at, x_axis) * pieces[from.piece].start.radius;
    const auto lead_at = [&](std::size_t joint) {
        if (!tube.centreline().closed && joint % pieces.size() == 0) return 0.0;
        const Piece& after = pieces[joint % pieces.size()];
        const Vec3 in = pieces[(joint + pieces.size() - 1) % pieces.size()].tangent(1);
        const bool mitred = angle_between(in, after.tangent(0)) > 1e-6 &&
                            glm::distance(from.at, after.point(0)) < glm::distance(from.at, to.at);
        return mitred ? glm::dot(surface - after.point(0), in + after.tangent(0)) : 0;
    };
    return lead_at(from.piece) < 0 || lead_at(from.piece + 1) > 0;
}

std::vector<Point> points_along(const Tube& tube, double spacing) {
    std::vector<Point> points;
    const auto& pieces = tube.centreline().pieces;
    Vec3 tangent = tube.centreline().closed ? pieces.back().tangent(1) : pieces.front().tangent(0);
    Point last{pieces.front().point(0), 0, 0};
    for (const Piece& piece : pieces) {
        const double steps = std::ceil(piece.length / spacing) + 8;
        for (int step = 0; step <= steps; ++step) {
            const Vec3 at = piece.point(step / steps);
            const Vec3 before = std::exchange(tangent, piece.tangent(step / steps));
            last = {at, last.distance + glm::distance(last.at, at), last.turn + angle_between(before, tangent),
                    static_cast<std::size_t>(&piece - pieces.data())};
            points.push_back(last);
        }
    }
    return points;
}

/// By brute force: true if two points are nearer than `near`, and the path between them, either way round a loop, is
/// longer than `detour` times their distance and turns by more than `turn`. With `by_surface`, each must face the other
/// with a surface of its own.
bool doubles_back_within(const Tube& tube, double near, double detour, double turn, bool by_surface = false) {
    const std::vector<Point> points = points_along(tube, near / 16);
    const Point whole = tube.centreline().closed ? points.back() : Point{{}, infinity, infinity};
    for (auto a = points.begin(); a != points.end(); ++a) {
        for (auto b = a + 1; b != points.end(); ++b) {
            if (length_squared(a->at - b->at) >= near * near) continue;
            if (by_surface && (is_mitred_away(tube, *a, *b) || is_mitred_away(tube, *b, *a))) continue;
            // A corner belongs to both of its legs, so one at either point is not between them.
            const double inner = (b - 1)->turn - (a + 1)->turn;
            const double outer = (b + 1 == points.end() ? b : b + 1)->turn - (a == points.begin() ? a : a - 1)->turn;
            const double along = std::min(b->distance - a->distance, whole.distance - (b->distance - a->distance));
            if (along > detour * glm::distance(a->at, b->at) + 1e-9 && std::min(inner, whole.turn - outer) > turn)
                return true;
        }
    }
    return false;
}

TEST(Promise, TheBruteForceTestTellsCrossingFromClear) {
    const auto passing_at = [](double height) {
        const Nodes nodes = through({{0, 0, 0}, {10, 0, 0}, {10, 5, 0}, {5, 5, height}, {5, -5, height}});
        return crosses_itself(WeldedMesh(Tube(nodes, bent_tube(0.5, 1)).mesh), margin);
    };
    EXPECT_TRUE(passing_at(0.95));
    EXPECT_FALSE(passing_at(1.01));
}

TEST(Promise, ATubeThatFoldsOrOverlapsHasAProblem) {
    check_on_random_paths(4, 0.3, [](const Path& random, Dice&) -> std::optional<std::string> {
        Path path = with_fixed_bends(random);
        path.style.tube.tolerance = nominal_radius(path.style.tube.section) / 50;
        const Tube tube(path);
        if (tube.mesh.indices.empty() || !is_sound(tube.problems())) return std::nullopt;
        if (!crosses_itself(WeldedMesh(tube.mesh), margin)) return "";
        // An overlap within the tolerance goes when both sides are that much thinner.
        const Tube thinner(thickened(path, 1 - 2.0 / 50));
        return crosses_itself(WeldedMesh(thinner.mesh), margin) ? "it crosses itself unreported" : "";
    });
}

TEST(Promise, AClearanceIsKeptWhereAPathDoublesBackAndOnlyThere) {
    check_on_random_paths(4, 0.3, [](Path path, Dice& dice) -> std::optional<std::string> {
        TubeOptions& options = path.style.tube;
        const double radius = options.section.radius;
        options = {.curve = options.curve, .section = {.radius = radius}, .caps = Caps::round};
        options.curve.elbow.segments = options.curve.span_segments = std::nullopt;
        for (Node& node : path.nodes) node.set_settings({});
        if (const Tube bare(path); bare.mesh.indices.empty() || !is_sound(bare.problems())) return std::nullopt;

        path.style.clearance = dice.between(0, 1.5);
        const Tube tube(path);
        const double near = 2 * radius + path.style.clearance;
        if (find_clashes({&tube.body, 1}).empty())
            return doubles_back_within(tube, 0.95 * near, 2, 1.1 * pi, true) ? "missed" : "";
        return doubles_back_within(tube, 1.05 * near, 0.95 * pi / 2, pi / 2) ? ""
                                                                             : "flagged where it does not double back";
    });
}

TEST(Promise, ARoundTubeWithAProblemReallyFoldsOrOverlaps) {
    check_on_random_paths(4, 0.2, [](const Path& random, Dice&) -> std::optional<std::string> {
        Path path = with_fixed_bends(random);
        TubeOptions& options = path.style.tube;
        options.section = {.radius = options.section.radius, .sides = 20};
        options.tolerance.reset();
        options.curve.elbow.segments = options.curve.span_segments = std::nullopt;
        const Tube tube(path);
        const std::vector<Problem> problems = tube.problems();
        if (is_sound(problems)) return std::nullopt;
        if (crosses_itself(WeldedMesh(tube.mesh), margin)) return "";
        // The mesh's facets lie inside the true tube, so they need a little more to meet.
        if (options.caps == Caps::none) options.caps = Caps::flat;
        const Tube thicker(thickened(path, 1.05));
        const WeldedMesh welded(thicker.mesh);
        if (bends_inside_itself(thicker) || welded.unpaired_edges() > 0 || worst_normal_agreement(thicker.mesh) <= 0 ||
            runs_backward(thicker) || crosses_itself(welded, margin))
            return "";
        return "it is sound, but has " + summary_of(problems);
    });
}

TEST(Promise, AFlatBarThatClashesWithItselfReallyOverlaps) {
    check_on_random_paths(4, 0.02, [](const Path& random, Dice&) -> std::optional<std::string> {
        Path path = with_fixed_bends(random);
        TubeOptions& options = path.style.tube;
        const double radius = options.section.radius;
        options.section = {
            .shape = SectionShape::rectangle, .radius = radius, .height = radius / 3, .corner_radius = 0};
        options.tolerance = radius / 100;
        options.caps = Caps::flat;
        options.curve.elbow.segments = options.curve.span_segments = std::nullopt;
        const std::vector<Problem> problems = Tube(path).problems();
        const auto is_clash = [](const Problem& problem) { return name_of(problem.kind) == "clash"; };
        if (problems.empty() || !std::ranges::all_of(problems, is_clash)) return std::nullopt;
        const WeldedMesh welded(Tube(thickened(path, 1.1)).mesh);
        return welded.unpaired_edges() > 0 || crosses_itself(welded, margin)
                   ? ""
                   : "it is sound, but has " + summary_of(problems);
    });
}

}  // namespace
}  // namespace tubewright
