#include "tests/support/tubes.hpp"

namespace tubewright {

Nodes through(const std::vector<Vec3>& points) {
    return {points.begin(), points.end()};
}

Node node_with(const Vec3& position, const NodeSettings& settings) {
    Node node(position);
    node.set_settings(settings);
    return node;
}

Path branch_of(PathId start, PathId end, Path path) {
    for (NodeId id = 0; Node& node : path.nodes) node.id = ++id;
    if (start != 0) attach(path, path.nodes.front().id, OnPath{start});
    if (end != 0) attach(path, path.nodes.back().id, OnPath{end});
    return path;
}

TubeOptions round_tube(double radius, Smoothing smoothing) {
    return {.curve = {.smoothing = smoothing}, .section = {.radius = radius}};
}

TubeOptions bent_tube(double radius, double bend_radius) {
    TubeOptions options = round_tube(radius);
    options.curve.elbow.bend_radius = bend_radius;
    return options;
}

double polygon_area(double radius, int sides) {
    return sides * radius * radius * std::sin(2 * pi / sides) / 2;
}

Tube::Tube(Path path, std::size_t triangle_limit) {
    const auto swept_skeleton = std::make_shared<Skeleton>();
    const Result<> swept = Sweeper().sweep(path.nodes, path.style.tube, mesh, *swept_skeleton, triangle_limit);
    if (!swept) error = swept.error().message;
    body = {std::make_shared<const Path>(std::move(path)), swept_skeleton};
}

Tube::Tube(Nodes nodes, const TubeOptions& options, double clearance, PathId id)
    : Tube(Path{id, "Pipe " + std::to_string(id), {.tube = options, .clearance = clearance}, std::move(nodes)}) {}

std::string summary_of(const std::vector<Problem>& problems) {
    std::string text;
    for (const Problem& problem : problems) {
        text += (text.empty() ? "" : ", ") + std::string(name_of(problem.kind)) + " " + std::to_string(problem.node);
        if (problem.last_node != problem.node) text += "-" + std::to_string(problem.last_node);
    }
    return text;
}

}  // namespace tubewright
