#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "core/document/path.hpp"
#include "core/world/capsule_tree.hpp"
#include "core/world/strip.hpp"

namespace tubewright {

struct Break;
struct Problem;

/// The place where a branch meets its parent.
struct BranchJoint {
    PathId parent;
    PathId branch;
    Vec3 point;

    bool operator==(const BranchJoint&) const = default;
};

/// A cylinder that stands for part of a fitting.
struct Collider {
    Vec3 from;
    Vec3 to;
    double radius;
    bool is_rod = false;               ///< it is a bracket's, and reaches for a surface
    std::uint32_t fitting = 0;         ///< the fitting's place among those of its path
    double distance = 0;               ///< of the fitting, along its tube
    Vec3 mount{};                      ///< where the fitting stands on its tube's centreline
    std::optional<BranchJoint> joint;  ///< set if the fitting is bolted to a tee
};

/// One tube of a path, or else all the path's fittings. It is immutable, so other threads can search it.
struct Body {
    PathPtr path;
    std::shared_ptr<const Skeleton> skeleton;  ///< of the tube; for fittings, of the path that they are on
    /// These two are set only for fittings. The colliders are in order along the path.
    std::shared_ptr<const std::vector<Collider>> colliders;
    std::shared_ptr<const std::vector<Problem>> misfits;
    /// The fittings that divide the tube into pieces, in order. It is null if there are none.
    std::shared_ptr<const std::vector<Break>> breaks;

    [[nodiscard]] bool is_fittings() const { return colliders != nullptr; }
    [[nodiscard]] Box bounds() const;
};

/// The convex pieces of a body, in order: a tube's strips, or one for each collider. It refers to the body.
class BodyStrips {
public:
    explicit BodyStrips(const Body& body);

    [[nodiscard]] std::size_t size() const { return tube_ ? tube_->size() : colliders_.size(); }
    [[nodiscard]] Strip operator[](std::size_t i) const;
    /// The body must be a tube.
    [[nodiscard]] const Strips& tube() const { return *tube_; }

private:
    std::optional<Strips> tube_;
    std::span<const Collider> colliders_;
};

/// Returns the part of a strip that lies between two distances along its tube.
[[nodiscard]] Strip part_of(const Strip& strip, double from, double to);

/// Returns a capsule that holds a strip and its body's clearance. Two strips can clash only if theirs meet.
[[nodiscard]] inline Capsule capsule_round(const Strip& strip, const Body& body) {
    return {strip.start.centre, strip.end.centre, strip.extent() + body.path->style.clearance};
}

}  // namespace tubewright
