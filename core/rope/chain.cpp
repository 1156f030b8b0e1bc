#include "core/rope/chain.hpp"

#include "core/rope/lay.hpp"
#include "core/sweep/sweeper.hpp"

namespace tubewright {
namespace {

// These sizes are multiples of the chain's radius, which is half of a link's outside width.
constexpr double wire = 2 / 3.6;
constexpr double pitch = 3.5 * wire;

/// Counts the sides round the wire, and the steps round both ends of a link. A multiple of 4 puts corners where
/// links bear.
int link_sides(const RopeOptions& rope) {
    return rope.strands ? std::max(8, at_detail(rope, 12) / 4 * 4) : 4;
}

int steps_in_quarter(const RopeOptions& rope) {
    return link_sides(rope) / 4 + 1;
}

/// How far along the spine the point is that lies one pitch from another, as the crow flies.
double next_joint(const Spine& spine, double radii) {
    const Station from = spine.at(radii);
    double step = pitch;
    for (int round = 0; round < 24; ++round) {
        const double missing = pitch - glm::distance(from.point, spine.at(radii + step).point) / from.radius_out;
        if (missing < 1e-9) break;
        step += missing;
    }
    return radii + step;
}

/// Finds how far along the spine each link bears on the next. The chain's two ends are listed too.
std::vector<double> joints_along(const Spine& spine) {
    std::vector<double> joints{0};
    if (spine.closed()) {
        const double count = std::max(4.0, 2 * std::ceil(spine.radii() / pitch / 2));
        for (int link = 1; link <= count; ++link) joints.push_back(spine.radii() * link / count);
        return joints;
    }
    while (joints.size() == 1 || joints.back() + pitch / 2 < spine.radii()) {
        joints.push_back(next_joint(spine, joints.back()));
    }
    return joints;
}

}  // namespace

double chain_triangles(const RopeOptions& rope, const Spine& spine) {
    return (spine.radii() / pitch + 4) * (4 * steps_in_quarter(rope) + 4) * 2 * link_sides(rope);
}

Result<Mesh> link_mesh(const RopeOptions& rope, const TubeOptions& tube) {
    const double radius = tube.section.radius;
    const double x = (pitch + wire) / 2 * radius;
    const double y = (1 - wire / 2) * radius;
    const std::array<Vec3, 4> corners{{{x, y, 0}, {-x, y, 0}, {-x, -y, 0}, {x, -y, 0}}};
    return sweep_tube(corners,
                      {.curve = {.closed = true, .elbow = {.bend_radius = y, .segments = steps_in_quarter(rope)}},
                       .section = {.radius = wire / 2 * radius, .sides = link_sides(rope)},
                       .texture = tube.texture});
}

std::vector<Instance> place_links(const Spine& spine, const Vec3& origin) {
    const std::vector<double> joints = joints_along(spine);
    std::vector<Instance> links;
    Station from = spine.at(0);
    for (std::size_t i = 1; i < joints.size(); ++i) {
        const Station to = spine.at(joints[i]);
        const Vec3 along = unit_or(to.point - from.point, from.tangent_out);
        const Vec3 left = unit_or(square_to(from.normal_out + to.normal_out, along), level_left_of(along));
        // A chain that hangs or lies at rest has its links slanting both ways, and none level.
        const Vec3 across = (glm::cross(along, left) + left * (i % 2 == 0 ? 1.0 : -1.0)) * std::sqrt(0.5);
        links.push_back({(from.point + to.point) / 2.0 - origin, glm::dmat3(along, across, glm::cross(along, across))});
        from = to;
    }
    return links;
}

}  // namespace tubewright
