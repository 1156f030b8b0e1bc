#pragma once

#include <vector>

#include "core/scenery/model.hpp"

namespace tubewright {

/// Where a model's rooms are, seen from above. A room is air that has walls all round it and space to stand in.
/// The plan reaches over furniture to the walls, and leaves out the thickness of walls and the openings in them.
class RoomPlan {
public:
    /// Over one spot of the plan, through all its storeys.
    struct Heights {
        double floor = infinity;
        double ceiling = -infinity;  ///< infinite where there is no roof

        [[nodiscard]] bool in_room() const { return ceiling > floor; }
    };

    [[nodiscard]] static Result<RoomPlan> of(const Model& model, const Progress& progress);

    [[nodiscard]] bool empty() const { return spots_.empty(); }
    /// The plan is only this exact.
    [[nodiscard]] double cell_size() const { return cell_size_; }
    [[nodiscard]] Heights at(Vec2 point) const;

private:
    Vec2 corner_{};
    double cell_size_ = 1;
    glm::ivec2 counts_{};
    std::vector<Heights> spots_;
};

}  // namespace tubewright
