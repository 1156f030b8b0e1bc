#include "tests/core/properties/cases.hpp"
#include "tests/core/properties/crossings.hpp"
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

TEST(Promise, ARoundTubeWithAProblemReallyFoldsOrOverlaps) {
    check_on_random_paths(4, 0.2, [](const Path& random, Dice&) -> std::optional<std::string> {
        Path path = with_fixed_bends(random);
        TubeOptions& options = path.style.tube;
        options.section = {.radius = options.section.radius, .sides = 20};
        options.tolerance.reset();
        options.curve.elbow.segments = options.curve.span_segments = std::nullopt;
        const std::vector<Problem> problems = Tube(path).problems();
// A fold that only may be one, at a steep mitre on a taper or a curve, also makes its neighbours seem to clash.
if (!std::ranges::all_of(problems, &Problem::certain)) return std::nullopt;
        if (is_sound(problems)) return std::nullopt;
        // The mesh's facets lie inside the true tube, so they need a little more to meet.
        if (options.caps == Caps::none) options.caps = Caps::flat;
        const Tube thicker(thickened(path, 1.05));
        const WeldedMesh welded(thicker.mesh);
        if (bends_inside_itself(thicker) || welded.unpaired_edges() > 0 || worst_normal_agreement(thicker.mesh) <= 0 ||
            crosses_itself(welded, margin))
            return "";
        return "it is sound, but has " + summary_of(problems);
    });
}

}  // namespace
}  // namespace tubewright
