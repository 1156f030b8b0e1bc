// The faces between two rings that are rolled or slanted apart are not flat, and can pass through each other.
// `is_warped` rules that out cheaply for nearly every band. For the rest, `faces_cross` builds the triangles, sorts
// them across the tube, and tests the edges of each against those whose boxes overlap its own.

#include "core/world/warp.hpp"

#include <glm/mat3x3.hpp>
#include <glm/matrix.hpp>

namespace tubewright {
namespace {

/// A ring in a frame whose z runs along the chord to its neighbour.
struct SeenRing {
    Vec3 centre;
    Vec3 x;
    Vec3 y;
    double radius;

    [[nodiscard]] Vec3 point(Vec2 corner, double inset) const {
        return centre + (x * corner.x + y * corner.y) * (radius - inset);
    }
};

struct Face {
    std::array<Vec3, 3> corners;
    Box box;
    Vec3 normal;  ///< unit length, or zero if it has no area

    Face(const Vec3& a, const Vec3& b, const Vec3& c)
        : corners{a, b, c}, normal(unit_or(glm::cross(b - a, c - a), Vec3(0))) {
        for (const Vec3& corner : corners) box.add(corner);
    }

    /// The height is exactly 0 within rounding of its plane, so that faces which share a corner do not count as
    /// crossing there.
    [[nodiscard]] double height_of(const Vec3& point) const {
        const double height = glm::dot(point - corners[0], normal);
        return height * height > 1e-12 * length_squared(point - corners[0]) ? height : 0;
    }
};

void add_faces(const Polygon& polygon, double inset, const SeenRing& start, const SeenRing& end,
               std::vector<Face>& faces) {
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Vec2 a = polygon[i].start;
        const Vec2 b = end_of(polygon, i);
        for (const Vec3& third : {start.point(b, inset), end.point(a, inset)}) {
            faces.emplace_back(start.point(a, inset), end.point(b, inset), third);
        }
    }
}

double volume_of(const Vec3& a, const Vec3& b, const Vec3& c, const Vec3& d) {
    return glm::dot(glm::cross(b - a, c - a), d - a);
}

bool has_edge_through(const Face& face, const Face& other) {
    const auto& [a, b, c] = other.corners;
    const std::array heights{other.height_of(face.corners[0]), other.height_of(face.corners[1]),
                             other.height_of(face.corners[2])};
    for (std::size_t i = 0; i < 3; ++i) {
        if (heights[i] * heights[(i + 1) % 3] >= 0) continue;
        const Vec3& p = face.corners[i];
        const Vec3& q = face.corners[(i + 1) % 3];
        // The face's own edges count, as they are where the mirror-image legs of a mitre cross.
        const auto [least, most] = std::minmax({volume_of(p, q, a, b), volume_of(p, q, b, c), volume_of(p, q, c, a)});
        if (least >= 0 || most <= 0) return true;
    }
    return false;
}

bool any_cross(std::vector<Face>& faces) {
    std::ranges::sort(faces, {}, [](const Face& face) { return face.box.low.x; });
    for (auto face = faces.begin(); face != faces.end(); ++face) {
        const auto beyond = std::ranges::upper_bound(face, faces.end(), face->box.high.x, {},
                                                     [](const Face& later) { return later.box.low.x; });
        const auto crosses = [&](const Face& other) {
            return face->box.overlaps(other.box) && (has_edge_through(*face, other) || has_edge_through(other, *face));
        };
        if (std::any_of(face + 1, beyond, crosses)) return true;
    }
    return false;
}

/// Looking along a band makes the boxes of its faces narrow.
class View {
public:
    explicit View(const Band& band) : eye_(band.start->centre) {
        const Vec3 along = unit_or(band.end->centre - eye_, Vec3(band.start->tangent));
        const Vec3 right = level_left_of(along);
        turn_ = glm::transpose(glm::dmat3(right, glm::cross(along, right), along));
    }

    SeenRing operator()(const Ring* ring) const {
        return {turn_ * (ring->centre - eye_), turn_ * Vec3(ring->axis_x), turn_ * Vec3(ring->axis_y), ring->radius};
    }

private:
    Vec3 eye_;
    glm::dmat3 turn_;
};

}  // namespace

bool is_warped(const Section& section, const Band& band) {
    const glm::vec3 along = unit_or(band.end->centre - band.start->centre, Vec3(band.start->tangent));
    const auto width_squared = [&](const glm::vec3& x, const glm::vec3& y) {
        return length_squared(glm::cross(x, along)) + length_squared(glm::cross(y, along));
    };
    // This is no more than the square of the factor by which a view along the chord shortens any of a ring's widths.
    const auto narrowing = [&](const Ring* ring) {
        const float area = glm::dot(glm::cross(ring->axis_x, ring->axis_y), along);
        return area * area / width_squared(ring->axis_x, ring->axis_y);
    };
    // A face sags by about a quarter of the change in its side from one ring to the other.
    const double change = width_squared(band.end->axis_x - band.start->axis_x, band.end->axis_y - band.start->axis_y);
    const double room = 2 * std::min(section.thinnest, section.dome) / section.longest_side;
    return !(change < room * room * std::min(narrowing(band.start), narrowing(band.end)));
}

bool faces_cross(const Section& section, std::span<const Band> bands) {
    const View seen(bands.front());
    std::vector<Face> faces;
    for (const auto& [start, end] : bands) {
        SeenRing second = seen(end);
        if (start == end) second.radius = 0;
        add_faces(section.outer, 0, seen(start), second, faces);
        if (start != end) add_faces(section.bore, section.bore_inset, seen(start), second, faces);
    }
    return any_cross(faces);
}

}  // namespace tubewright
