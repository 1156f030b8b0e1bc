#include "core/rope/starters.hpp"

#include <array>
#include <span>

#include "core/document/bundle.hpp"
#include "core/rope/kinds.hpp"

namespace tubewright {
namespace {

// The shapes are measured in tube diameters. The two knots are pulled nearly tight, along X.
using Points = std::vector<Vec3>;

constexpr auto overhand = std::to_array<Vec3>(
    {{-3.60, -0.14, 0.03}, {-2.75, -0.16, 0.04}, {-1.89, -0.19, 0.03},  {-1.05, -0.17, -0.05}, {-0.35, 0.10, -0.42},
     {0.22, 0.67, -0.52},  {0.82, 0.99, -0.04},  {1.23, 0.79, 0.65},    {1.30, 0.12, 1.14},    {1.00, -0.66, 1.14},
     {0.50, -1.12, 0.66},  {0.00, -1.20, -0.02}, {-0.50, -1.10, -0.70}, {-1.00, -0.62, -1.17}, {-1.29, 0.16, -1.14},
     {-1.23, 0.81, -0.63}, {-0.82, 1.00, 0.08},  {-0.22, 0.65, 0.54},   {0.35, 0.08, 0.43},    {1.04, -0.17, 0.05},
     {1.89, -0.19, -0.04}, {2.74, -0.17, -0.04}, {3.60, -0.15, -0.04}});
constexpr auto figure_eight = std::to_array<Vec3>(
    {{-4.44, -0.33, -0.20}, {-3.58, -0.20, -0.13}, {-2.72, -0.09, -0.07}, {-1.84, -0.03, -0.08}, {-1.07, -0.19, -0.37},
     {-0.47, -0.74, -0.60}, {0.22, -1.07, -0.22},  {0.82, -1.02, 0.41},   {1.40, -0.76, 0.99},   {1.88, -0.10, 1.20},
     {2.03, 0.68, 0.89},    {1.74, 1.14, 0.24},    {1.12, 1.06, -0.34},   {0.46, 0.54, -0.45},   {-0.00, 0.04, 0.04},
     {-0.45, -0.48, 0.52},  {-1.06, -1.05, 0.36},  {-1.62, -1.20, -0.27}, {-1.88, -0.77, -0.96}, {-1.75, 0.00, -1.27},
     {-1.32, 0.69, -1.05},  {-0.80, 1.05, -0.44},  {-0.25, 1.19, 0.21},   {0.43, 0.92, 0.65},    {1.01, 0.31, 0.54},
     {1.63, -0.02, 0.09},   {2.48, -0.14, -0.05},  {3.35, -0.24, -0.11},  {4.22, -0.33, -0.16}});

constexpr int nodes_a_turn = 12;

Points with_tails(std::span<const Vec3> knot) {
    constexpr double tail = 4;
    // The knot is loosened, so that no bend is too tight and the eye can follow the rope through.
    constexpr double ease = 1.35;
    Points points{knot.front() * ease - x_axis * tail};
    for (const Vec3& point : knot) points.push_back(point * ease);
    points.push_back(points.back() + x_axis * tail);
    return points;
}

Points helix(double radius, double rise, int turns) {
    Points points;
    for (int i = 0; i <= turns * nodes_a_turn; ++i) {
        const double turn = static_cast<double>(i) / nodes_a_turn;
        points.emplace_back(radius * std::sin(2 * pi * turn), -radius * std::cos(2 * pi * turn), rise * turn);
    }
    return points;
}

/// The knot goes twice round the ring and three times through it.
Points torus_knot() {
    constexpr int count = 3 * nodes_a_turn;
    Points points;
    for (int i = 0; i < count; ++i) {
        const double angle = 2 * pi * i / count;
        const double out = 3.6 + 1.5 * std::cos(3 * angle);
        points.emplace_back(out * std::cos(2 * angle), out * std::sin(2 * angle), 1.2 * std::sin(3 * angle));
    }
    return points;
}

Path path_through(std::string name, const Style& style, const Points& points, double diameter, const Vec3& origin) {
    Path path{.name = std::move(name), .style = style};
    for (const Vec3& point : points) path.nodes.emplace_back(origin + point * diameter);
    return path;
}

std::vector<Path> wrapped_post(const Style& rope, double diameter, const Vec3& place) {
    constexpr double post_radius = 3;
    Points wrap = helix(post_radius + 0.58, 1.06, 5);
    for (const double step : {1.9, 4.0}) {
        wrap.insert(wrap.begin(), wrap.front() - x_axis * step);
        wrap.push_back(wrap.back() + x_axis * step);
    }
    Style post{.material = {MaterialPreset::rusty}};
    post.tube.section.radius = post_radius * diameter;
    return {path_through("Post", post, {Vec3(0), z_axis * 18.0}, diameter, place),
            path_through("Wrapped rope", rope, wrap, diameter, place + z_axis * (8 * diameter))};
}

}  // namespace

std::vector<Path> make_starter(Starter starter, const Style& style, Vec2 place) {
    const bool any_tube = starter == Starter::coil || starter == Starter::torus_knot;
    const PathKind kind = kind_of(style);
    Style own = kind == PathKind::rope || (any_tube && kind == PathKind::pipe) ? style : usual_style(PathKind::rope);
    own.tube.curve = {.smoothing = Smoothing::spline, .closed = starter == Starter::torus_knot};
    own.bundle = {};
    own.clearance = 0;
    const double diameter = 2 * member_size(own);
    const auto on_ground = [&](std::string name, const Points& points) {
        const double lowest = std::ranges::min(points, {}, [](const Vec3& point) { return point.z; }).z;
        return std::vector{path_through(std::move(name), own, points, diameter, {place, (0.55 - lowest) * diameter})};
    };
    switch (starter) {
        case Starter::coil: return on_ground("Coil", helix(4, 1.6, 5));
        case Starter::wrapped_post: return wrapped_post(own, diameter, {place, 0});
        case Starter::torus_knot: return on_ground("Torus knot", torus_knot());
        case Starter::overhand_knot: return on_ground("Overhand knot", with_tails(overhand));
        case Starter::figure_eight_knot: return on_ground("Figure-eight knot", with_tails(figure_eight));
    }
    return {};
}

}  // namespace tubewright
