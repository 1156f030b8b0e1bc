#pragma once

#include <vector>

#include "core/checks/find_problems.hpp"
#include "core/document/attachments.hpp"
#include "core/edit/apply.hpp"
#include "core/sweep/sweeper.hpp"

namespace tubewright {

using Nodes = std::vector<Node>;

[[nodiscard]] Nodes through(const std::vector<Vec3>& points);
[[nodiscard]] Node node_with(const Vec3& position, const NodeSettings& settings);
/// Numbers the path's nodes from 1, and makes its ends branches of the paths that are not 0.
[[nodiscard]] Path branch_of(PathId start, PathId end, Path path);
[[nodiscard]] TubeOptions round_tube(double radius, Smoothing smoothing = Smoothing::elbow);
/// A round tube with elbows of one radius.
[[nodiscard]] TubeOptions bent_tube(double radius, double bend_radius);
/// The area of a regular polygon with its corners on a circle.
[[nodiscard]] double polygon_area(double radius, int sides);

/// A path swept from scratch, with everything that came of it.
struct Tube {
    Body body;
    Mesh mesh;
    std::string error;

    explicit Tube(Path path, std::size_t triangle_limit = limits::triangles);
    Tube(Nodes nodes, const TubeOptions& options, double clearance = 0, PathId id = 1);

    [[nodiscard]] const Skeleton& skeleton() const { return *body.skeleton; }
    [[nodiscard]] const Centreline& centreline() const { return body.skeleton->centreline; }
    [[nodiscard]] std::vector<Problem> problems() const { return find_problems({&body, 1}); }
};

/// Such as "tight-bend 1, clash 2-5".
[[nodiscard]] std::string summary_of(const std::vector<Problem>& problems);

}  // namespace tubewright
