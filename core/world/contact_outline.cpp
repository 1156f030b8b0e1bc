#include "core/world/contact_outline.hpp"

#include <algorithm>
#include <array>

namespace tubewright {
namespace {

using OutlineTriangle = std::array<ContactOutline::Corner, 3>;

/// Orders the triangles so that each half of the list lies close together, and so does each half of those halves.
void sort_into_halves(std::span<OutlineTriangle> triangles) {
    if (triangles.size() < 3) return;
    const auto middle_of = [](const OutlineTriangle& t) { return (t[0].point + t[1].point + t[2].point) / 3.0; };
    Box box;
    for (const OutlineTriangle& triangle : triangles) box.add(Vec3(middle_of(triangle), 0));
    const int axis = box.size().x >= box.size().y ? 0 : 1;
    const std::size_t half = triangles.size() / 2;
    std::ranges::nth_element(triangles, triangles.begin() + static_cast<std::ptrdiff_t>(half), {},
                             [&](const OutlineTriangle& triangle) { return middle_of(triangle)[axis]; });
    sort_into_halves(triangles.first(half));
    sort_into_halves(triangles.subspan(half));
}

}  // namespace

ContactOutline::ContactOutline(const Section& section)
    : section_(&section), most_inset_(area_of(section.outer) / perimeter_of(section.outer) / section.reach) {
    const Polygon& outer = section.outer;
    corners_.reserve(outer.size());
    Vec2 before = outward_normal(outer.back().start, outer.front().start);
    for (std::size_t side = 0; side < outer.size(); ++side) {
        const Vec2 after = outward_normal(outer[side].start, end_of(outer, side));
        corners_.push_back({outer[side].start / section.reach, -(before + after) / (1 + glm::dot(before, after))});
        if (!section.convex && cross_2d(before, after) < 0) convex_ = false;
        before = after;
    }
    if (!convex_) most_inset_ = std::min(most_inset_, section.thinnest / section.reach / 2);
}

void ContactOutline::cut_into_triangles() const {
    const std::vector<std::uint32_t> indices = triangulate(section_->outer, {}).value_or(std::vector<std::uint32_t>());
    std::vector<OutlineTriangle> triangles;
    triangles.reserve(indices.size() / 3);
    for (std::size_t i = 0; i < indices.size(); i += 3)
        triangles.push_back({corners_[indices[i]], corners_[indices[i + 1]], corners_[indices[i + 2]]});
    sort_into_halves(triangles);
    for (const OutlineTriangle& triangle : triangles) triangles_.append_range(triangle);
}

std::optional<std::array<ContactOutline::Hull, 2>> ContactOutline::halves(Hull group) const {
    if (convex_) return std::nullopt;
    if (group.data() == corners_.data()) {
        std::call_once(cut_, [this] { cut_into_triangles(); });
        // An outline that is too fine to cut has no triangles, and is taken for its hull.
        group = triangles_;
    }
    if (group.size() <= 3) return std::nullopt;
    const std::size_t split = group.size() / 3 / 2 * 3;
    return std::array{group.first(split), group.subspan(split)};
}

Vec2 ContactOutline::support(Hull hull, Vec2 direction, double inset) {
    Vec2 best{};
    double furthest = -infinity;
    for (const Corner& corner : hull) {
        const Vec2 point = corner.point + corner.inward * inset;
        if (const double along = glm::dot(point, direction); along > furthest) {
            furthest = along;
            best = point;
        }
    }
    return best;
}

}  // namespace tubewright
