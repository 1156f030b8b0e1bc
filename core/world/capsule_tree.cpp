#include "core/world/capsule_tree.hpp"

#include <glm/gtc/type_ptr.hpp>
#include <span>

#include "core/base/convex.hpp"

namespace tubewright {
namespace {

using Item = CapsuleTree::Item;

constexpr std::size_t leaf_size = 4;

/// Halves the items by the coordinate, of either end, in which a sample of them differs most. Using both ends parts
/// pipes that cross, as well as those that lie apart.
void halve(std::span<Item> items) {
    std::array<Box, 2> ends;
    for (std::size_t i = 0; i < items.size(); i += 1 + items.size() / 61) {
        ends[0].add(items[i].capsule.start);
        ends[1].add(items[i].capsule.end);
    }
    const bool by_start = largest_part(ends[0].size()) > largest_part(ends[1].size());
    const Vec3 size = ends[by_start ? 0 : 1].size();
    const int axis = size.x == largest_part(size) ? 0 : (size.y == largest_part(size) ? 1 : 2);
    const auto end = by_start ? &Capsule::start : &Capsule::end;
    std::ranges::nth_element(items, items.begin() + std::ssize(items) / 2, {},
                             [=](const Item& item) { return glm::value_ptr(item.capsule.*end)[axis]; });
}

}  // namespace

// Its axis is the principal axis of their ends.
Capsule enclosing(std::span<const Capsule> parts) {
    const auto for_each_end = [parts](const auto& use) {
        for (const Capsule& part : parts) {
            use(part.start, part.radius);
            use(part.end, part.radius);
        }
    };
    Vec3 middle(0);
    for_each_end([&](const Vec3& end, double) { middle += end * (0.5 / static_cast<double>(parts.size())); });
    Vec3 furthest(0);
    for_each_end([&](const Vec3& end, double) {
        if (length_squared(end - middle) > length_squared(furthest)) furthest = end - middle;
    });
    Vec3 axis(0);
    for_each_end([&](const Vec3& end, double) { axis += (end - middle) * glm::dot(end - middle, furthest); });
    axis = unit_or(axis, x_axis);

    double low = 0;
    double high = 0;
    double radius = 0;
    for_each_end([&](const Vec3& end, double own_radius) {
        low = std::min(low, glm::dot(end - middle, axis));
        high = std::max(high, glm::dot(end - middle, axis));
        radius = std::max(radius, glm::length(square_to(end - middle, axis)) + own_radius);
    });
    return {middle + axis * low, middle + axis * high, radius};
}

bool Capsule::meets(const Capsule& other) const {
    const double reach = (radius + other.radius) * (radius + other.radius);
    const Vec3 offset = start - other.start;
    const Vec3 own = end - start;
    const Vec3 others = other.end - other.start;
    // Two tests with no division settle most cases: the middles are near, or the whole lines are far apart.
    if (length_squared(offset + (own - others) * 0.5) <= reach) return true;
    const Vec3 across = glm::cross(own, others);
    const double squared = length_squared(across);
    const bool skew = squared > 1e-12 * length_squared(own) * length_squared(others);
    if (skew && glm::dot(offset, across) * glm::dot(offset, across) > reach * squared) return false;
    const Vec2 fractions = nearest_fractions(start, end, other.start, other.end);
    return length_squared(offset + own * fractions.x - others * fractions.y) <= reach;
}

CapsuleTree::CapsuleTree(Buffer<Item> items, const std::stop_token& stop) : items_(std::move(items)) {
    if (items_.empty()) return;
    // Pipes that lie side by side belong together, whichever way they were drawn.
    for (auto& [capsule, number] : items_) {
        if (glm::dot(capsule.end - capsule.start, Vec3(1, 0.71, 0.37)) < 0) std::swap(capsule.start, capsule.end);
    }
    branches_.reserve(items_.size());
    branches_.resize(1);
    const Branch root = branch_over(0, static_cast<std::uint32_t>(items_.size()), stop);
    branches_[0] = root;
    if (stop.stop_requested()) branches_.clear();
}

CapsuleTree::Branch CapsuleTree::branch_over(std::uint32_t first, std::uint32_t count, const std::stop_token& stop) {
    Branch branch;
    if (stop.stop_requested()) return branch;
    std::array<Capsule, leaf_size> parts{};
    std::size_t part_count = 0;
    const auto include = [&](const Capsule& capsule, const Box& box, std::uint32_t number) {
        parts[part_count++] = capsule;
        branch.box.add(box);
        branch.highest = std::max(branch.highest, number);
    };
    const std::span<Item> items = std::span(items_).subspan(first, count);
    if (count <= leaf_size) {
        branch.first = first;
        branch.count = count;
        for (const Item& item : items) include(item.capsule, item.capsule.box(), item.number);
    } else {
        halve(items);
        branch.first = static_cast<std::uint32_t>(branches_.size());
        branches_.resize(branches_.size() + 2);
        const std::array halves{branch_over(first, count / 2, stop),
                                branch_over(first + count / 2, count - count / 2, stop)};
        std::ranges::copy(halves, branches_.begin() + branch.first);
        for (const Branch& half : halves) include(half.capsule, half.box, half.highest);
    }
    branch.capsule = enclosing(std::span(parts).first(part_count));
    return branch;
}

}  // namespace tubewright
