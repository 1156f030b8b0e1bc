#include "core/checks/joints.hpp"

#include "core/base/convex.hpp"
#include "core/checks/anchors.hpp"
#include "core/document/attachments.hpp"
#include "core/document/bundle.hpp"
#include "core/pipework/envelopes.hpp"

namespace tubewright {
namespace {

/// In `touching` distances. A branch that leaves at 10 degrees has come clear by then.
constexpr double joint_reach = 6;

bool shares_joint(const Path& other, PathId parent, const Vec3& joint, double touching) {
    const auto ends_there = [&](std::size_t end) {
        return !other.style.tube.curve.closed && glm::distance(end_node(other, end).position, joint) < touching;
    };
    return other.id == parent || ends_there(0) || ends_there(1);
}

double distance_to_axis(const Mount& mount, const Strip& strip) {
    return distance_to_segment(mount.point, strip.start.centre, strip.end.centre);
}

/// The rods of a bundle run through the members beside them to one surface, as a rail would.
bool is_rod_in_bundle(const Mount& mount, const Strip& beside, const Style& style) {
    return mount.is_rod && style.bundle.count > 1 &&
           distance_to_axis(mount, beside) < style.bundle.count * bundle_spacing(style);
}

}  // namespace

bool meets_at_joint(const Body& branch, const Strip& strip, const Body& other, const Strips& other_strips,
                    std::size_t other_index, double touching) {
    const Path& path = *branch.path;
    if (path.attachments.empty()) return false;
    const Strip other_strip = other_strips[other_index];
    const double reach = joint_reach * touching;
    const double length = branch.skeleton->centreline.length;
    // The stretch of the strip that no joint excuses, as distances along the branch.
    double from = strip.start_distance;
    double to = strip.end_distance;
    for (const std::size_t end : {0U, 1U}) {
        if (parent_at(path, end) == 0 || other.path->id == path.id) continue;
        const Vec3& joint = end_node(path, end).position;
        // The parent's strip must belong to the stretch that the joint is on. A fitting need only be near.
        const bool at_joint = other.is_fittings()
                                  ? glm::distance(other_strip.point(0), joint) < reach / 2 && branch.is_fittings()
                                  : touches(joint, other_strips, other_index, touching, reach);
        if (!at_joint || !shares_joint(*other.path, parent_at(path, end), joint, touching)) continue;
        if (end == 0) from = std::max(from, reach);
        if (end == 1) to = std::min(to, length - reach);
    }
    if (from == strip.start_distance && to == strip.end_distance) return false;
    if (from >= to) return true;
    const auto at = [&](double distance) {
        return strip.point((distance - strip.start_distance) / (strip.end_distance - strip.start_distance));
    };
    const Vec2 shares = nearest_shares(at(from), at(to), other_strip.start.centre, other_strip.end.centre);
    return glm::distance(glm::mix(at(from), at(to), shares.x), other_strip.point(shares.y)) >= touching;
}

bool is_mounted_on(const Body& body, const Strip& strip, std::size_t index, const Body& fittings, const Strip& fitting,
                   std::size_t fitting_index) {
    const Mount mount = mount_of(*fittings.skeleton, fitting_index);
    if (body.is_fittings()) {
        const Mount other = mount_of(*body.skeleton, index);
        if (other.point == mount.point || is_rod_in_bundle(other, fitting, body.path->style)) return true;
    } else if (distance_to_axis(mount, strip) < strip.radius) {
        return true;
    }
    return is_rod_in_bundle(mount, strip, body.path->style);
}

}  // namespace tubewright
