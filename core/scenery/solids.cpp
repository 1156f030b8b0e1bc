// A closed shell is solid unless a person could stand inside it, which makes it a room. Two kinds are solid however
// large they are: the outside of thick walls, which has the room's own shell just inside it, and an empty block that
// stands indoors, such as a tank. Every test is a ray against the triangles themselves, so the answer for one shell
// does not depend on the size of the model or on anything far from it.

#include "core/scenery/solids.hpp"

#include <map>
#include <set>

#include "core/document/units.hpp"
#include "core/scenery/triangle.hpp"

namespace tubewright {
namespace {

/// Calls `visit(shell, distance)` for each triangle that the ray meets, and for at least those inside the box.
template <class Visit>
void for_each_crossing(const Model& model, const Ray& ray, const Box& within, const Visit& visit) {
    const double slack = 1e-9 * (1 + largest_part(ray.origin - model.origin));
    model.tree.search(
        [&](const BoxTree::Branch& branch) {
            return branch.box.overlaps(within) && entry_distance(ray, branch.box.grown(slack)).has_value();
        },
        [&](std::uint32_t index) {
            if (const auto distance = hit_distance(ray, model.triangle(index)))
                visit(model.shells.of_triangle[index], *distance);
            return true;
        });
}

/// Lists the closed shells that a ray from the point crosses an odd number of times. A ray along an edge would count
/// that twice, so two rays must agree, and neither is in a direction that models favour.
std::vector<std::uint32_t> shells_around(const Model& model, const Vec3& point) {
    const auto crossed_oddly = [&](const Vec3& direction) {
        std::set<std::uint32_t> odd;
        for_each_crossing(model, {point, glm::normalize(direction)}, model.bounds,
                          [&](std::uint32_t shell, double /*distance*/) {
                              if (model.shells.list[shell].closed && odd.erase(shell) == 0) odd.insert(shell);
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

/// Lists the distances at which the ray crosses one shell, nearest first.
std::vector<double> crossings_of(const Model& model, std::uint32_t shell, const Ray& ray) {
    std::vector<double> distances;
    for_each_crossing(model, ray, model.shells.list[shell].bounds, [&](std::uint32_t crossed, double distance) {
        if (crossed == shell) distances.push_back(distance);
    });
    std::ranges::sort(distances);
    return distances;
}

/// Faces that point inward were made to be seen from inside, so such a shell may be as narrow as a passage. Any other
/// must be wider than a wall or a pillar.
double least_width_of(const Shell& shell) {
    constexpr double least_passage_width = 0.7;
    return shell.facing == Orientation::inward ? least_passage_width : least_room_width;
}

/// Whether the inside of the shell is as wide as a room in every level direction, somewhere near the point.
bool is_wide_near(const Model& model, std::uint32_t shell, Vec3 point) {
    constexpr int directions = 8;
    // The first time round only moves the point to the middle of each chord, which takes it out of any corner.
    for (int step = 0; step < 2 * directions; ++step) {
        const Vec3 direction = rotated(x_axis, z_axis, pi * step / directions);
        const std::vector<double> ahead = crossings_of(model, shell, {point, direction});
        const std::vector<double> behind = crossings_of(model, shell, {point, -direction});
        if (ahead.empty() || behind.empty()) return false;
        if (step >= directions && ahead[0] + behind[0] < least_width_of(model.shells.list[shell])) return false;
        point += direction * ((ahead[0] - behind[0]) / 2);
    }
    return true;
}

/// This rules out most shells without a ray.
bool could_hold_a_person(const Shell& shell) {
    const double width = least_width_of(shell);
    const double least_volume = pi / 4 * width * width * least_room_height;
    const Vec3 size = shell.bounds.size();
    return shell.closed && std::min(size.x, size.y) >= width && size.z >= least_room_height &&
           (shell.facing == Orientation::neither || shell.volume >= least_volume);
}

/// Looks for headroom and width on upright lines through those of the shell's triangles that cover the most ground.
bool has_standing_room(const Model& model, std::uint32_t shell, std::vector<std::uint32_t> triangles) {
    constexpr std::ptrdiff_t most_lines = 24;
    const auto tried = triangles.begin() + std::min(std::ssize(triangles), most_lines);
    std::ranges::partial_sort(triangles, tried, std::greater(),
                              [&](std::uint32_t index) { return std::abs(area_vector(model.triangle(index)).z); });
    return std::any_of(triangles.begin(), tried, [&](std::uint32_t index) {
        // The odd weights keep the line off the edges of other triangles.
        const Triangle t = model.triangle(index);
        const Vec3 spot = t[0] + (t[1] - t[0]) / pi + (t[2] - t[0]) / std::numbers::e;
        const Ray upward{{spot.x, spot.y, model.shells.list[shell].bounds.low.z - 1}, z_axis};
        const std::vector<double> heights = crossings_of(model, shell, upward);
        for (std::size_t floor = 0; floor + 1 < heights.size(); floor += 2) {
            const double headroom = heights[floor + 1] - heights[floor];
            if (headroom >= least_room_height && is_wide_near(model, shell, upward.at(heights[floor] + headroom / 2)))
                return true;
        }
        return false;
    });
}

/// Lists the shells that a person could stand in.
Result<std::set<std::uint32_t>> find_roomy_shells(const Model& model, const Progress& progress) {
    std::map<std::uint32_t, std::vector<std::uint32_t>> candidates;
    for (std::uint32_t triangle = 0; triangle < model.triangle_count(); ++triangle) {
        const std::uint32_t shell = model.shells.of_triangle[triangle];
        if (could_hold_a_person(model.shells.list[shell])) candidates[shell].push_back(triangle);
    }
    std::set<std::uint32_t> roomy;
    for (auto& [shell, triangles] : candidates) {
        if (progress.stop.stop_requested()) return fail("cancelled");
        if (has_standing_room(model, shell, std::move(triangles))) roomy.insert(shell);
    }
    return roomy;
}

/// Whether, on two sides or more, the place beside the shell has a ceiling over it and a wall beyond it. A closed room
/// next door does not count, since it is not round the shell.
bool stands_indoors(const Model& model, std::uint32_t shell) {
    const Box& box = model.shells.list[shell].bounds;
    const auto is_round_it = [&](std::uint32_t other) {
        return lies_within({box.centre(), box.centre()}, model.shells.list[other].bounds);
    };
    const auto meets_anything = [&](const Ray& ray) {
        bool met = false;
        for_each_crossing(model, ray, model.bounds, [&](std::uint32_t /*shell*/, double /*distance*/) { met = true; });
        return met;
    };
    const auto is_indoors_towards = [&](const Vec3& side) {
        // The shell may be the inside of a room, so the place is beyond any wall that it could have.
        const Vec3 beside = box.centre() + side * (box.size() / 2.0 + 1.01 * thickest_wall);
        return meets_anything({beside, z_axis}) && meets_anything({beside, side}) &&
               std::ranges::all_of(shells_around(model, beside), is_round_it);
    };
    return std::ranges::count_if(std::array{x_axis, -x_axis, y_axis, -y_axis}, is_indoors_towards) >= 2;
}

/// What lies inside a large shell.
struct Contents {
    bool empty = true;
    std::optional<std::uint32_t> lining;  ///< the inside of its walls, if it is their outside
};

Contents contents_of(const Model& model, std::uint32_t shell, const BoxTree& shell_tree,
                     const std::set<std::uint32_t>& roomy) {
    const Shell& outer = model.shells.list[shell];
    Contents contents;
    shell_tree.search([&](const BoxTree::Branch& branch) { return branch.box.overlaps(outer.bounds); },
                      [&](std::uint32_t index) {
                          const Shell& inner = model.shells.list[index];
                          if (index == shell || !lies_within(inner.bounds, outer.bounds.grown(1e-3))) return true;
                          contents.empty = false;
                          const bool holds_air = inner.facing == Orientation::inward
                                                     ? inner.bounds.size().z >= least_room_height
                                                     : inner.facing == Orientation::neither && roomy.contains(index);
                          if (holds_air && outer.facing != Orientation::inward &&
                              lies_within(outer.bounds, inner.bounds.grown(thickest_wall)))
                              contents.lining = index;
                          return !contents.lining;
                      });
    return contents;
}

}  // namespace

Result<std::vector<Room>> find_rooms(const Model& model, const Progress& progress) {
    if (model.reference.solids == Solids::none) return {};
    const Result<std::set<std::uint32_t>> roomy = find_roomy_shells(model, progress);
    if (!roomy) return fail(roomy.error());
    if (roomy->empty()) return {};
    std::vector<Box> boxes;
    boxes.reserve(model.shells.list.size());
    for (const Shell& shell : model.shells.list) boxes.push_back(shell.bounds);
    const BoxTree shell_tree(boxes);

    std::map<std::uint32_t, bool> is_doubtful;
    for (const std::uint32_t index : *roomy) {
        if (progress.stop.stop_requested()) return fail("cancelled");
        const Shell& shell = model.shells.list[index];
        const Contents contents = contents_of(model, index, shell_tree, *roomy);
        if (contents.lining) {
            is_doubtful[*contents.lining] = false;
        } else if (shell.facing == Orientation::inward) {
            is_doubtful[index] = false;
        } else if (model.reference.solids == Solids::automatic && !(contents.empty && stands_indoors(model, index))) {
            is_doubtful.emplace(index, shell.facing == Orientation::outward && contents.empty &&
                                           shells_around(model, shell.bounds.centre()).size() <= 1);
        }
    }
    std::vector<Room> rooms;
    rooms.reserve(is_doubtful.size());
    for (const auto& [shell, doubtful] : is_doubtful) rooms.push_back({shell, doubtful});
    return rooms;
}

// Where their winding does not tell, solid and hollow take turns from the outside in. Rooms are left out of that count,
// since a room may be one shell or two.
bool is_inside_solid(const Model& model, const Vec3& point) {
    if (model.reference.solids == Solids::none) return false;
    std::vector<std::uint32_t> rooms;
    std::vector<std::uint32_t> others;
    for (const std::uint32_t each : shells_around(model, point))
        (std::ranges::binary_search(model.rooms, each, {}, &Room::shell) ? rooms : others).push_back(each);
    if (others.empty()) return false;

    const auto bounds = [&](std::uint32_t each) { return model.shells.list[each].bounds; };
    const std::uint32_t innermost =
        std::ranges::min(others, {}, [&](std::uint32_t each) { return length_squared(bounds(each).size()); });
    const auto is_its_hollow = [&](std::uint32_t inner) { return lies_within(bounds(inner), bounds(innermost)); };
    if (std::ranges::any_of(rooms, is_its_hollow)) return false;
    if (model.shells.list[innermost].facing == Orientation::outward) return true;
    // Whatever is outside the room that holds the innermost shell has no bearing on it.
    const auto encloses = [&](std::uint32_t each) {
        const auto lies_between = [&](std::uint32_t inner) { return lies_within(bounds(inner), bounds(each)); };
        return lies_within(bounds(innermost), bounds(each)) && std::ranges::none_of(rooms, lies_between);
    };
    return std::ranges::count_if(others, encloses) % 2 == 1;
}

std::size_t count_solids(const Model& model) {
    if (model.reference.solids == Solids::none) return 0;
    return std::ranges::count(model.shells.list, true, &Shell::closed) - model.rooms.size();
}

std::string describe_solids(const Model& model) {
    constexpr std::size_t most_named = 3;
    const std::size_t solids = count_solids(model);
    if (solids == 0 && model.rooms.empty()) return "no solids, so only surfaces count";
    std::string text = format_count(solids, "solid");
    if (model.rooms.empty()) return text;
    text += " and " + format_count(model.rooms.size(), "closed room");
    for (std::size_t i = 0; i < std::min(model.rooms.size(), most_named); ++i)
        text += (i == 0 ? " (" : ", ") + model.object_of(model.shells.list[model.rooms[i].shell].triangle).name;
    return text + (model.rooms.size() > most_named ? ", …)" : ")");
}

}  // namespace tubewright
