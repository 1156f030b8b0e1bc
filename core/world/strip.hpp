#pragma once

#include <vector>

#include "core/world/warp.hpp"

namespace tubewright {

/// A ring's bounding ellipse, with the half of an ellipsoid on it that a round cap fills.
struct Disc {
    Vec3 centre;
    Vec3 x;  ///< semi-axes, in metres
    Vec3 y;
    Vec3 dome{};  ///< from the centre to the pole; zero if there is no cap

    [[nodiscard]] static Disc of(const Ring& ring, double reach);

    [[nodiscard]] Vec3 support(const Vec3& direction) const;
    /// The radius of a sphere that holds it.
    [[nodiscard]] double extent() const;
};

/// The convex hull of two neighbouring rings, or a round cap. Together they make up a tube.
struct Strip {
    Disc start;
    Disc end;
    double start_distance;
    double end_distance;
    double radius;  ///< of the bounding circle, at the wider end
    double slack;   ///< how far it may stand outside the true tube

    [[nodiscard]] Vec3 support(const Vec3& direction) const;
    [[nodiscard]] Vec3 point(double share) const { return glm::mix(start.centre, end.centre, share); }
    [[nodiscard]] double distance(double share) const { return std::lerp(start_distance, end_distance, share); }
    /// The radius of a capsule round its axis that holds it.
    [[nodiscard]] double extent() const { return std::max(start.extent(), end.extent()); }
    [[nodiscard]] Box box() const;
    /// Smaller all round by its slack, so that it lies inside the true tube, and tubes that only touch do not meet.
    [[nodiscard]] Strip shrunk() const;
};

/// How a strip lies between its two rings.
enum class Lie {
    plain,        ///< each ring is wholly on its own side of the other's plane
    overhanging,  ///< it flares or curves past the plane of a steep mitre, and misses the faces on the other side
    folded,       ///< its faces turn over, or cross each other or their neighbours'
};

/// A tube's strips in order, made on demand. It refers to the skeleton.
class Strips {
public:
    explicit Strips(const Skeleton& skeleton);

    [[nodiscard]] std::size_t size() const { return last_rings_.size(); }
    [[nodiscard]] Strip operator[](std::size_t i) const;
    /// The rings at its two ends, which are the same ring for a cap.
    [[nodiscard]] const Ring& start_ring(std::size_t i) const {
        return skeleton_->rings[last_rings_[i] - (is_cap(i) ? 0 : 1)];
    }
    [[nodiscard]] const Ring& end_ring(std::size_t i) const { return skeleton_->rings[last_rings_[i]]; }
    [[nodiscard]] bool is_cap(std::size_t i) const { return domed_ && (i == 0 || i + 1 == size()); }
    [[nodiscard]] Band band(std::size_t i) const { return {&start_ring(i), &end_ring(i)}; }
    [[nodiscard]] Lie lie_of(std::size_t i) const;
    /// True if faces cross in or beside two strips, neither of which is a cap.
    [[nodiscard]] bool faces_meet(std::size_t i, std::size_t j) const;

private:
    /// Its own faces, then those of the strip or the end on each side and of any shoulder between.
    [[nodiscard]] std::vector<Band> bands_round(std::size_t i) const;

    const Skeleton* skeleton_;
    bool domed_;
    std::vector<std::uint32_t> last_rings_;
};

}  // namespace tubewright
