#pragma once

#include <optional>
#include <vector>

#include "core/base/progress.hpp"
#include "core/base/vec.hpp"

namespace tubewright {

struct Model;

inline constexpr double thickest_wall = 1.0;
inline constexpr double least_room_width = 1.45;
inline constexpr double least_room_height = 1.75;

/// Where a model's rooms are, seen from above. A room is air that has walls all round it and space to stand in.
/// The plan reaches over furniture to the walls, and leaves out the thickness of walls and the openings in them.
class RoomPlan {
public:
    /// The lowest floor and the highest ceiling over one spot of the plan, through all its storeys.
    struct Heights {
        double floor = infinity;
        double ceiling = -infinity;  ///< infinite where there is no roof

        [[nodiscard]] bool in_room() const { return ceiling > floor; }
    };

    [[nodiscard]] static Result<RoomPlan> of(const Model& model, const Progress& progress);

    [[nodiscard]] bool empty() const { return spots_.empty(); }
    [[nodiscard]] Vec2 corner() const { return corner_; }
    /// The plan is only this exact.
    [[nodiscard]] double cell_size() const { return cell_size_; }
    [[nodiscard]] Heights at(Vec2 point) const;
    /// Whether the point is between the floor and the ceiling of its spot.
    [[nodiscard]] bool holds(const Vec3& point) const;
    /// Returns the middle of the cell that holds the point, or that would if the plan went on.
    [[nodiscard]] Vec2 cell_centre(Vec2 point) const {
        return corner_ + (glm::floor((point - corner_) / cell_size_) + 0.5) * cell_size_;
    }
    /// Returns the nearest point that is well inside a room, if there is one no further off than a wall is thick.
    [[nodiscard]] std::optional<Vec3> nearest_inside(const Vec3& point) const;

private:
    Vec2 corner_{};
    double cell_size_ = 1;
    glm::ivec2 counts_{};
    std::vector<Heights> spots_;
};

}  // namespace tubewright
