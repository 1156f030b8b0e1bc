#include "core/scenery/solids.hpp"

#include <set>

#include "core/scenery/triangle.hpp"

namespace tubewright {
namespace {

/// Calls `visit(object, distance)` for each triangle that the ray meets.
template <class Visit>
void for_each_crossing(const Model& model, const Ray& ray, const Visit& visit) {
    const double slack = 1e-9 * (1 + largest_part(ray.origin - model.origin));
    model.tree.search(
        [&](const BoxTree::Branch& branch) { return entry_distance(ray, branch.box.grown(slack)).has_value(); },
        [&](std::uint32_t index) {
            if (const auto distance = hit_distance(ray, model.triangle(index)))
                visit(model.shells.of_triangle[index], *distance);
            return true;
        });
}

/// The closed objects that a ray from the point crosses an odd number of times. A ray along an edge would count that
/// twice, so two rays must agree, and neither is in a direction that models favour.
std::vector<std::uint32_t> objects_around(const Model& model, const Vec3& point) {
    const auto crossed_oddly = [&](const Vec3& direction) {
        std::set<std::uint32_t> odd;
        for_each_crossing(model, {point, glm::normalize(direction)}, [&](std::uint32_t object, double /*distance*/) {
            if (model.shells.list[object].closed && odd.erase(object) == 0) odd.insert(object);
        });
        return odd;
    };
    std::vector<std::uint32_t> around;
    if (const std::set<std::uint32_t> first = crossed_oddly({1 / pi, std::numbers::inv_sqrt3, 1}); !first.empty())
        std::ranges::set_intersection(first, crossed_oddly({-1, std::numbers::ln2, -1 / pi}),
                                      std::back_inserter(around));
    return around;
}

bool lies_within(const Box& inner, const Box& outer) {
    return outer.overlaps({inner.low, inner.low}) && outer.overlaps({inner.high, inner.high});
}

bool is_room_sized(const Model& model, std::uint32_t object) {
    const Vec3 size = model.shells.list[object].bounds.size();
    return !model.rooms.empty() && std::min(size.x, size.y) >= least_room_width && size.z >= least_room_height;
}

/// As a tank does, with a room on two sides or more. A closed room next door does not count, since it is not round it.
bool stands_in_a_room(const Model& model, std::uint32_t object) {
    const Box& box = model.shells.list[object].bounds;
    const auto is_round_it = [&](std::uint32_t other) {
        return lies_within({box.centre(), box.centre()}, model.shells.list[other].bounds);
    };
    const auto has_room_towards = [&](const Vec3& side) {
        const Vec3 beside = box.centre() + side * (box.size() / 2.0 + 2 * model.rooms.cell_size());
        return model.rooms.holds(beside) && std::ranges::all_of(objects_around(model, beside), is_round_it);
    };
    return std::ranges::count_if(std::array{x_axis, -x_axis, y_axis, -y_axis}, has_room_towards) >= 2;
}

bool could_be_a_room(const Model& model, std::uint32_t object) {
    return is_room_sized(model, object) && !stands_in_a_room(model, object);
}

bool is_empty(const Model& model, std::uint32_t object) {
    const Box inside = model.shells.list[object].bounds.grown(-model.rooms.cell_size());
    bool empty = true;
    model.tree.search([&](const BoxTree::Branch& branch) { return branch.box.overlaps(inside); },
                      [&](std::uint32_t index) {
                          empty = model.shells.of_triangle[index] == object ||
                                  !bounds_of(model.triangle(index)).overlaps(inside);
                          return empty;
                      });
    return empty;
}

/// The plan is inexact beside walls and takes in the floors between storeys, so this looks from the point, past any
/// furniture, for a place in the plan that has headroom.
bool sees_a_room(const Model& model, const Vec3& point) {
    const auto free_run = [&](const Vec3& from, const Vec3& direction) {
        double run = glm::length(model.bounds.size());
        for_each_crossing(model, {from, direction}, [&](std::uint32_t object, double distance) {
            if (is_room_sized(model, object)) run = std::min(run, distance);
        });
        return run;
    };
    for (int way = 0; way < 27; ++way) {
        const Vec3 direction = unit_or(Vec3(glm::ivec3(way % 3, way / 3 % 3, way / 9) - 1), z_axis);
        const Vec3 place = point + direction * (free_run(point, direction) / 2);
        if (!model.rooms.holds(place)) continue;
        if (free_run(place, z_axis) + free_run(place, -z_axis) >= least_room_height - model.rooms.cell_size())
            return true;
    }
    return false;
}

}  // namespace

// Where their winding does not tell, solid and hollow take turns from the outside in. Rooms are left out of the count
// where they can be, since a room may be one shell or two.
bool is_inside_solid(const Model& model, const Vec3& point) {
    std::vector<std::uint32_t> rooms;
    std::vector<std::uint32_t> others;
    for (const std::uint32_t each : objects_around(model, point))
        (could_be_a_room(model, each) ? rooms : others).push_back(each);
    if (others.empty()) return rooms.size() % 2 == 1 && !sees_a_room(model, point);

    const auto bounds = [&](std::uint32_t each) { return model.shells.list[each].bounds; };
    const std::uint32_t innermost =
        std::ranges::min(others, {}, [&](std::uint32_t each) { return length_squared(bounds(each).size()); });
    const auto is_its_hollow = [&](std::uint32_t room) { return lies_within(bounds(room), bounds(innermost)); };
    if (std::ranges::any_of(rooms, is_its_hollow)) return false;
    const Orientation facing = model.shells.list[innermost].facing;
    if (facing == Orientation::outward) return true;
    if (facing == Orientation::inward && is_room_sized(model, innermost)) return false;
    const auto encloses = [&](std::uint32_t each) { return lies_within(bounds(innermost), bounds(each)); };
    return std::ranges::count_if(others, encloses) % 2 == 1;
}

bool has_doubtful_room(const Model& model) {
    for (std::uint32_t object = 0; object < model.shells.list.size(); ++object) {
        const Shell& shell = model.shells.list[object];
        if (shell.facing == Orientation::outward && could_be_a_room(model, object) && is_empty(model, object) &&
            objects_around(model, shell.bounds.centre()) == std::vector{object})
            return true;
    }
    return false;
}

}  // namespace tubewright
