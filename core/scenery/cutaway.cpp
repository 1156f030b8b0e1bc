// The cutaway hides the outer walls and the roof that are between the camera and a room's inside. It is worked out once
// for a model: each triangle looks round in the room plan, and one that has a room on only one side gets the direction
// away from that room. The renderer and picking then skip a triangle whenever the camera is on that side of it.

#include "core/scenery/cutaway.hpp"

#include <optional>

#include "core/base/position_table.hpp"
#include "core/scenery/triangle.hpp"

namespace tubewright {
namespace {

constexpr double largest_furniture_area = 30;
/// The cosine below which a face counts as upright, and above which two directions count as the same.
constexpr double aligned = 0.7;

struct CutSide {
    Vec3 outward{};
    bool estimated = false;  ///< from the plan and not from the face's own normal, as for the edge of an opening
};

/// Decides from which side a triangle is cut away, by where it lies in the room plan.
class CutClassifier {
public:
    explicit CutClassifier(const RoomPlan& plan)
        : plan_(plan), margin_(1.5 * plan.cell_size()), reach_(std::max(thickest_wall, 3 * margin_)) {
        for (std::size_t i = 0; i < compass_.size(); ++i) {
            const double angle = 2 * pi * static_cast<double>(i) / static_cast<double>(compass_.size());
            compass_[i] = {std::cos(angle), std::sin(angle)};
        }
    }

    [[nodiscard]] CutSide operator()(const Triangle& triangle) {
        const Vec3 centre = (triangle[0] + triangle[1] + triangle[2]) / 3.0;
        const Vec3 normal = glm::normalize(area_vector(triangle));
        const bool upright = std::abs(normal.z) < aligned;
        const Surroundings around = cached_surroundings(plan_.cell_centre(centre));
        if (!around.heights.in_room()) return {};
        if ((upright ? bounds_of(triangle).high.z : centre.z) < around.heights.floor + margin_) return {};
        const bool overhead = centre.z > around.heights.ceiling - margin_;
        if (overhead && std::abs(normal.z) > 0.2) return {normal.z > 0 ? normal : -normal};
        const CutSide inside{overhead ? z_axis : Vec3(0)};
        if (upright) {
            const Vec2 across = glm::normalize(Vec2(normal));
            const bool ahead = room_towards(centre, across).has_value();
            const bool behind = room_towards(centre, -across).has_value();
            if (ahead != behind) return {ahead ? -normal : normal};
            if (ahead) return inside;
        }
        if (around.outward == Vec3(0)) return inside;
        const double facing = glm::dot(around.outward, normal);
        if (std::abs(facing) > 0.5 && upright) return {facing > 0 ? normal : -normal};
        return {around.outward, true};
    }

private:
    struct Surroundings {
        RoomPlan::Heights heights;  ///< the lowest floor and the lowest ceiling nearby
        Vec3 outward{};             ///< level, away from the rooms; zero inside them or between them
    };

    /// Returns the distance to a room in a level direction, if there is one within the thickness of a wall.
    [[nodiscard]] std::optional<double> room_towards(Vec2 from, Vec2 direction) const {
        for (int step = 1; step * margin_ <= reach_; ++step) {
            if (plan_.at(from + direction * (step * margin_)).in_room()) return step * margin_;
        }
        return std::nullopt;
    }

    [[nodiscard]] Surroundings surroundings(Vec2 point) const {
        double floor = infinity;
        double ceiling = infinity;
        Vec2 pull{};
        double weights = 0;
        for (const Vec2 direction : compass_) {
            const std::optional<double> distance = room_towards(point, direction);
            if (!distance) continue;
            const RoomPlan::Heights near = plan_.at(point + direction * *distance);
            // The nearest floor may be the top of a cabinet.
            floor = std::min({floor, near.floor, plan_.at(point + direction * reach_).floor});
            ceiling = std::min(ceiling, near.ceiling);
            pull += direction / *distance;
            weights += 1 / *distance;
        }
        const bool to_one_side = !plan_.at(point).in_room() && glm::length(pull) > 0.4 * weights;
        return {{floor, ceiling}, to_one_side ? Vec3(-glm::normalize(pull), 0) : Vec3(0)};
    }

    /// In a dense model, many triangles share each cell.
    const Surroundings& cached_surroundings(Vec2 point) {
        CacheEntry& slot = cache_[hash_below(cache_.size(), Vec3(point - plan_.corner(), 0))];
        if (slot.point != point) slot = {point, surroundings(point)};
        return slot.surroundings;
    }

    struct CacheEntry {
        Vec2 point{infinity};
        Surroundings surroundings;
    };

    std::vector<CacheEntry> cache_ = std::vector<CacheEntry>(1 << 15);
    const RoomPlan& plan_;
    double margin_;
    double reach_;
    std::array<Vec2, 16> compass_;
};

/// Gives the edges of openings the exact direction of the wall that they are in, so that they vanish with it.
void follow_walls(const Model& model, const std::vector<bool>& estimated, std::vector<glm::vec3>& outward) {
    std::vector<glm::vec3> wall_at(model.positions.size());
    for (std::size_t i = 0; i < outward.size(); ++i) {
        if (estimated[i] || glm::length(glm::vec2(outward[i])) < aligned) continue;
        for (const std::uint32_t corner : model.corners_of(i)) wall_at[corner] = outward[i];
    }
    for (std::size_t i = 0; i < outward.size(); ++i) {
        if (!estimated[i]) continue;
        const glm::vec3 estimate = outward[i];
        const auto likeness = [&](std::uint32_t corner) { return glm::dot(wall_at[corner], estimate); };
        const std::uint32_t best = std::ranges::max(model.corners_of(i), {}, likeness);
        if (likeness(best) > aligned) outward[i] = wall_at[best];
    }
}

/// The back of a cabinet looks like the wall it stands against. A small shell that mostly stays, stays whole.
void keep_furniture_whole(const Model& model, std::vector<glm::vec3>& outward) {
    struct ShellArea {
        double area = 0;
        double area_cut = 0;
    };
    std::vector<ShellArea> shells(model.shells.list.size());
    double all_cut = 0;
    for (std::size_t i = 0; i < outward.size(); ++i) {
        ShellArea& shell = shells[model.shells.of_triangle[i]];
        const double area = glm::length(area_vector(model.triangle(i))) / 2;
        const double cut = outward[i] == glm::vec3(0) ? 0 : area;
        shell.area += area;
        shell.area_cut += cut;
        all_cut += cut;
    }
    for (std::size_t i = 0; i < outward.size(); ++i) {
        const ShellArea& shell = shells[model.shells.of_triangle[i]];
        const bool small = shell.area < largest_furniture_area && shell.area_cut < 0.2 * all_cut;
        if (small && shell.area_cut < 0.6 * shell.area) outward[i] = {};
    }
}

}  // namespace

Result<std::vector<glm::vec3>> find_cutaway(const Model& model, const Progress& progress) {
    std::vector<glm::vec3> outward(model.triangle_count());
    if (model.plan.empty()) return outward;

    CutClassifier classify(model.plan);
    std::vector<bool> estimated(outward.size());
    for (std::size_t i = 0; i < outward.size(); ++i) {
        const CutSide side = classify(model.triangle(i));
        outward[i] = side.outward;
        estimated[i] = side.estimated;
        if (i % 16384 != 0) continue;
        const Result<> going = progress.reach(static_cast<double>(i) / outward.size());
        if (!going) return fail(going.error());
    }
    follow_walls(model, estimated, outward);
    keep_furniture_whole(model, outward);
    return outward;
}

}  // namespace tubewright
