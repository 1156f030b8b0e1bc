#pragma once

#include <memory>
#include <vector>

#include <optional>
#include "core/base/convex.hpp"
#include "core/world/contact_outline.hpp"
#include "core/world/warp.hpp"

namespace tubewright {

/// A ring's bounding ellipse, and the height of the round cap on it.
struct Disc {
    Vec3 centre;
    Vec3 x;  ///< semi-axes, in metres
    Vec3 y;
    Vec3 dome{};  ///< from the centre to the pole; zero if there is no cap

    [[nodiscard]] static Disc of(const Ring& ring, double reach);

    /// The furthest point in a direction, of a round section and its cap.
    [[nodiscard]] Vec3 support(const Vec3& direction) const;
    /// The same, for a hull of an outline's corners that has been inset.
    [[nodiscard]] Vec3 support(const Vec3& direction, ContactOutline::Hull hull, double inset) const;
    /// The radius of a sphere that holds it.
    [[nodiscard]] double extent() const;
};

/// The solid between two neighbouring rings, or a round cap. Together they make up a tube. It refers to its `Strips`.
struct Strip {
    Disc start;
    Disc end;
    double start_distance;
    double end_distance;
    double radius;                            ///< of the bounding circle, at the wider end
    double slack;                             ///< how far it may stand outside the true tube
    const ContactOutline* outline = nullptr;  ///< null for a round section, which fills its discs
    double inset = 0;  ///< how far the outline's sides have moved inward, as a fraction of the radius

    /// The furthest point of its convex hull in a direction.
    [[nodiscard]] Vec3 support(const Vec3& direction) const;
    /// A point in its material. The centreline need not pass through a custom outline.
    [[nodiscard]] Vec3 inner_point() const;
    [[nodiscard]] Vec3 point(double fraction) const { return glm::mix(start.centre, end.centre, fraction); }
    [[nodiscard]] double distance(double fraction) const { return std::lerp(start_distance, end_distance, fraction); }
    /// The radius of a capsule round its axis that holds it.
    [[nodiscard]] double extent() const { return std::max(start.extent(), end.extent()); }
    [[nodiscard]] Box box() const;
    /// Makes it smaller all round by its slack, so that it lies inside the true tube, and tubes that only touch do not
    /// meet.
    [[nodiscard]] Strip shrunk() const;
};

/// The convex hull of some parts of a strip's outline, from one ring to the other.
struct StripParts {
    const Strip* strip;
    ContactOutline::Hull corners;  ///< empty for a round strip

    explicit StripParts(const Strip& whole) : strip(&whole) {
        if (whole.outline) corners = whole.outline->hull();
    }
    StripParts(const Strip& whole, ContactOutline::Hull some) : strip(&whole), corners(some) {}

    [[nodiscard]] Vec3 support(const Vec3& direction) const;
    /// Divides the parts into two groups. It gives nothing for a single part, which fills its hull.
    [[nodiscard]] std::optional<std::array<StripParts, 2>> halves() const;

    /// Only parts whose hull comes near are divided, so few of them are tested.
    template <class Convex>
    [[nodiscard]] bool any_within(const Convex& shape, double gap) const {
        if (!come_within(*this, shape, gap)) return false;
        const auto two = halves();
        return !two || two->front().any_within(shape, gap) || two->back().any_within(shape, gap);
    }
};

/// Tests a strip against a convex shape by its real outline, so the hollow of a channel or an angle is free space.
template <class Convex>
[[nodiscard]] bool come_within(const Strip& strip, const Convex& shape, double gap) {
    return StripParts(strip).any_within(shape, gap);
}

/// Tests two strips by their real outlines.
[[nodiscard]] bool come_within(const Strip& first, const Strip& second, double gap);

/// How a strip lies between its two rings.
enum class StripShape {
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
    [[nodiscard]] StripShape shape_of(std::size_t i) const;
    /// Returns true if faces cross in or beside two strips, neither of which is a cap.
    [[nodiscard]] bool faces_meet(std::size_t i, std::size_t j) const;

private:
    /// Gives the strip's own faces, then those of the strip or the end on each side and of any shoulder between.
    [[nodiscard]] std::vector<Band> bands_round(std::size_t i) const;

    const Skeleton* skeleton_;
    std::shared_ptr<const ContactOutline> outline_;
    bool domed_;
    std::vector<std::uint32_t> last_rings_;
};

}  // namespace tubewright
