#include "core/scenery/voxels.hpp"

namespace tubewright {

/// A convex polygon, measured in cells. A triangle cut to a box has at most nine corners.
struct Voxels::Polygon {
    std::array<Vec3, 12> corners;
    std::size_t size = 0;

    void add(const Vec3& corner) {
        if (size < corners.size()) corners[size++] = corner;
    }

    /// Returns the part where `side * (coordinate - plane)` is not negative.
    [[nodiscard]] Polygon cut(int axis, double plane, double side) const {
        Polygon kept;
        for (std::size_t i = 0; i < size; ++i) {
            const Vec3& a = corners[i];
            const Vec3& b = corners[(i + 1) % size];
            const double from = side * (a[axis] - plane);
            const double to = side * (b[axis] - plane);
            if (from >= 0) kept.add(a);
            if (from * to < 0) kept.add(glm::mix(a, b, from / (from - to)));
        }
        return kept;
    }
};

Voxels::Voxels(const Box& box)
    : cell_size_(std::max(
          {0.06, std::cbrt(box.size().x * box.size().y * box.size().z / 4e6), largest_part(box.size()) / 700})),
      // The odd fractions keep walls at round coordinates off the cells' own faces and edges.
      corner_(box.low - Vec3(1.37, 1.61, 1.47) * cell_size_),
      counts_(glm::ceil(box.size() / cell_size_) + 3.0),
      flags_(static_cast<std::size_t>(counts_.x) * counts_.y * counts_.z) {}

void Voxels::draw(const Triangle& triangle, std::uint8_t flag) {
    Polygon polygon;
    for (const Vec3& corner : triangle) polygon.add((corner - corner_) / cell_size_);
    draw(polygon, Cell(0), counts_ - 1, flag);
}

// The block of cells is halved, and the polygon with it, until one cell is left.
void Voxels::draw(const Polygon& polygon, Cell low, Cell high, std::uint8_t flag) {
    Box box;
    for (const Vec3& corner : std::span(polygon.corners).first(polygon.size)) box.add(corner);
    if (!box.overlaps({low, high + 1})) return;
    const Cell first(glm::clamp(box.low, Vec3(low), Vec3(high)));
    high = glm::clamp(box.high, Vec3(low), Vec3(high));
    low = first;
    const Cell extent = high - low;
    if (extent == Cell(0)) {
        (*this)[low] |= flag;
        return;
    }
    const int axis = extent.x >= std::max(extent.y, extent.z) ? 0 : (extent.y >= extent.z ? 1 : 2);
    const int plane = low[axis] + (extent[axis] + 1) / 2;
    Cell before = high;
    Cell after = low;
    before[axis] = plane - 1;
    after[axis] = plane;
    draw(polygon.cut(axis, plane, -1), low, before, flag);
    draw(polygon.cut(axis, plane, 1), after, high, flag);
}

}  // namespace tubewright
