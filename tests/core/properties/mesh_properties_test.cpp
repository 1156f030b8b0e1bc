#include "core/scene/scene.hpp"
#include "core/sweep/rings.hpp"
#include "core/world/strip.hpp"
#include "tests/core/properties/cases.hpp"
#include "tests/support/expect.hpp"
#include "tests/support/invariants.hpp"
#include "tests/support/tubes.hpp"

namespace tubewright {
namespace {

using Verdict = std::optional<std::string>;

/// The volume of a straight tube, one metre long, with the path's section at the given radius.
double straight_volume(const Path& path, double radius, Caps caps) {
    const Nodes nodes{node_with(Vec3(0), {.radius = radius}), node_with(x_axis, {.radius = radius})};
    const TubeOptions& options = path.style.tube;
    return WeldedMesh(Tube(nodes, {.section = options.section, .caps = caps, .tolerance = options.tolerance}).mesh)
        .volume();
}

/// Area times length, by Simpson's rule, which is exact for a taper.
double expected_volume(const Tube& tube) {
    const Path& path = *tube.body.path;
    const auto area = [&](double radius) { return straight_volume(path, radius, Caps::flat); };
    const auto& pieces = tube.centreline().pieces;
    double volume = 0;
    for (const Piece& piece : pieces) {
        const double start = piece.start.radius;
        const double end = piece.end.radius;
        volume +=
            piece.length * (start == end ? area(start) : (area(start) + 4 * area((start + end) / 2) + area(end)) / 6);
    }
    if (tube.centreline().closed) return volume;
    for (const double radius : {pieces.front().start.radius, pieces.back().end.radius}) {
        volume += (straight_volume(path, radius, path.style.tube.caps) - area(radius)) / 2;
    }
    return volume;
}

Verdict difference(const Tube& tube, const Tube& other, const std::function<Vec3(const Vec3&)>& move, double scale) {
    if (summary_of(find_shape_problems(tube.body)) != summary_of(find_shape_problems(other.body))) return "problems";
    if (tube.mesh.indices != other.mesh.indices) return "indices";
    for (std::size_t i = 0; i < tube.mesh.vertices.size(); ++i) {
        const Vertex& a = tube.mesh.vertices[i];
        const Vertex& b = other.mesh.vertices[i];
        if (!near(other.mesh.world_position(i), move(tube.mesh.world_position(i)), 1e-4 * scale)) return "positions";
        if (!near(b.normal, (move(a.normal) - move(Vec3(0))) / scale, 1e-3))
            return "normals at vertex " + std::to_string(i);
        if (!near(Vec3(b.uv, 0), Vec3(a.uv, 0), 1e-3)) return "texture coordinates";
    }
    return "";
}

/// Nothing in the nodes tells such a path which way to face, so it uses the world's axes.
bool has_vertical_leg(const Path& path) {
    return std::ranges::adjacent_find(path.nodes, {}, [](const Node& node) { return Vec2(node.position); }) !=
           path.nodes.end();
}

/// Where a section rolls this fast, or a ring slants this steeply as it changes, the true normals at the two ends of
/// one side may point opposite ways.
bool is_wrung(const Tube& tube) {
    return std::ranges::any_of(tube.skeleton().rings, [&](const Ring& ring) {
        const double extent = Disc::of(ring, tube.skeleton().reach).extent();
        const bool steep = extent > 2 * ring.radius * tube.skeleton().reach;
        return std::abs(ring.twist) * extent > 0.25 || (steep && (ring.curved || ring.slope != 0 || ring.twist != 0));
    });
}

/// With its centroid on the path, a tube gains on the outside of a bend what it loses on the inside.
void centre_on_path(std::vector<Vec2>& outline) {
    Vec2 moment(0);
    double weight = 0;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Vec2 next = outline[(i + 1) % outline.size()];
        moment += (outline[i] + next) * cross_2d(outline[i], next);
        weight += 3 * cross_2d(outline[i], next);
    }
    for (Vec2& point : outline) point -= moment / weight;
}

TEST(Property, EveryMeshKeepsTheInvariants) {
    check_on_random_paths(4, 0.9, [](const Path& path, Dice&) -> Verdict {
        const Tube tube(path);
        if (!tube.error.empty()) return std::nullopt;
        return broken_invariant(tube, tube.problems());
    });
}

TEST(Property, ASoundMeshHasOutwardNormalsAndAVolumeOfAreaTimesLength) {
    check_on_random_paths(4, 0.3, [](Path path, Dice&) -> Verdict {
        TubeOptions& options = path.style.tube;
        options.curve.elbow.segments = options.curve.span_segments = std::nullopt;
        // The smooth normals of a three-sided ellipse are nearly edge-on to its faces from the start.
        if (options.section.shape == SectionShape::ellipse) options.section.sides += 2;
        centre_on_path(options.section.outline);
        options.tolerance = nominal_radius(options.section) / 200;
        const Tube tube(path);
        if (tube.mesh.indices.empty() || !is_sound(tube.problems())) return std::nullopt;
        if (!is_wrung(tube) && worst_normal_agreement(tube.mesh) <= 0) return "a normal points inward";
        if (options.caps == Caps::none && !options.curve.closed) return "";
        // A step in a hollow tube adds a shoulder.
        const bool has_shoulder = options.section.wall > 0 && std::ranges::any_of(tube.skeleton().rings, is_shoulder);
        const double allowed = has_shoulder ? 0.1 : 0.04;
        const double ratio = WeldedMesh(tube.mesh).volume() / expected_volume(tube);
        return std::abs(ratio - 1) < allowed ? "" : "the volume is off by a factor of " + std::to_string(ratio);
    });
}

TEST(Property, AMoveOnTheGroundOrAChangeOfUnitMovesEveryVertexAlike) {
    check_on_random_paths(4, 0.3, [](const Path& path, Dice& dice) -> Verdict {
        const Tube tube(path);
        if (tube.mesh.indices.empty() || !is_sound(tube.problems())) return std::nullopt;
        const double angle = has_vertical_leg(path) ? 0 : dice.between(0, 2 * pi);
        const double scale = std::array{1.0, 1000.0, 0.0254}[dice.below(3)];
        const Vec3 shift = Vec3(500, 4000, 30) * (scale * dice.between(-1, 1));
        const auto move = [&](const Vec3& point) { return rotated(point, z_axis, angle) * scale + shift; };
        return difference(tube, Tube(moved(path, z_axis, angle, scale, shift)), move, scale);
    });
}

TEST(Property, AnyRigidMoveKeepsTheCentrelineAndItsProblems) {
    check_on_random_paths(4, 0.5, [](Path path, Dice& dice) -> Verdict {
        path.style.tube.curve.bezier.plan_view = false;
        // A section starts level, so only a round one is the same tube at any attitude.
        path.style.tube.section = {.radius = path.style.tube.section.radius};
        path.style.tube.frame = FrameMode::twist_free;
        const Tube tube(path);
        // A Bezier chain turns away from a reversal on the level.
        const auto is_opposed = [](const Joint& joint) { return joint.angle_found > 179.999; };
        if (tube.mesh.indices.empty() || std::ranges::any_of(tube.centreline().joints, is_opposed)) return std::nullopt;
        const Vec3 axis = glm::normalize(Vec3{dice.between(-1, 1), dice.between(-1, 1), 1});
        const double angle = dice.between(0, 2 * pi);
        path = moved(path, axis, angle, 1, {3, -20, 100});
        // Rolling it back puts its facets where the move would have left them.
        const Ring level = Tube(path).skeleton().rings.front();
        const Vec3 normal = rotated(tube.skeleton().rings.front().normal, axis, angle);
        path.style.tube.roll += to_degrees(angle_about(level.tangent, level.normal, normal));
        const Tube other(path);
        if (std::abs(tube.centreline().length - other.centreline().length) > 1e-6) return "length";
        return is_sound(tube.problems()) == is_sound(other.problems()) ? "" : "problems";
    });
}

TEST(Property, AReusedSweeperAndSceneGiveWhatFreshOnesDo) {
    Sweeper sweeper;
    Mesh mesh;
    Scene scene;
    PathSet paths;
    check_on_random_paths(2, 1, [&](Path path, Dice& dice) -> Verdict {
        // Small edits often keep the counts, which is when stale indices would be kept.
        for (int edit = 0; edit < 5; ++edit) {
            const Tube fresh(path);
            if (sweeper.sweep(path.nodes, path.style.tube, mesh).has_value() != fresh.error.empty()) return "refusal";
            if (!identical(mesh, fresh.mesh)) return "the reused mesh differs";
            paths.put(path);
            scene.update(paths);
            const SceneItem& item = *scene.find(path.id);
            if (!identical(item.parts.empty() ? Mesh() : item.parts[0].mesh, fresh.mesh)) return "the scene differs";
            if (summary_of(find_shape_problems(item.body)) != summary_of(find_shape_problems(fresh.body)))
                return "problems";

            if (edit == 0) path.nodes.back().position.z += dice.between(0, 0.1);
            if (edit == 1) path.style.tube.section.seam += 100;
            if (edit == 2) path.style.tube.texture.tile = 0.1;
            if (edit == 3) std::ranges::reverse(path.nodes);
        }
        return "";
    });
}

}  // namespace
}  // namespace tubewright
