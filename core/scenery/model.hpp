#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "core/base/box_tree.hpp"
#include "core/base/progress.hpp"
#include "core/document/document.hpp"
#include "core/scenery/objects.hpp"
#include "core/scenery/room_plan.hpp"

namespace tubewright {

inline constexpr std::size_t model_triangle_limit = 10'000'000;

using Triangle = std::array<Vec3, 3>;

/// A reference model, placed in the world. No triangle has zero area, and they may be wound either way.
struct Model {
    std::string name;
    Vec3 origin{};
    std::vector<glm::vec3> positions;  ///< metres from `origin`, all distinct
    std::vector<std::uint32_t> indices;
    Box bounds;    ///< in the world
    BoxTree tree;  ///< over the triangles, in the world
    Objects objects;
    RoomPlan rooms;
    /// For each triangle: it is cut away when the camera is on the side that this points to. Zero means never.
    std::vector<glm::vec3> outward;
    std::vector<std::string> warnings;

    [[nodiscard]] std::size_t triangle_count() const { return indices.size() / 3; }
    /// The largest coordinate in `positions`, which says how coarse those floats are.
    [[nodiscard]] double reach() const {
        return std::max(largest_part(bounds.low - origin), largest_part(bounds.high - origin));
    }
    /// In the world.
    [[nodiscard]] Triangle triangle(std::size_t index) const {
        const auto corner = [&](std::size_t k) { return origin + Vec3(positions[indices[index * 3 + k]]); };
        return {corner(0), corner(1), corner(2)};
    }
};

/// Models are immutable, so other threads can search them.
using ModelPtr = std::shared_ptr<const Model>;
using Models = std::span<const ModelPtr>;

/// From triangles in the world, which must be finite. It fails if none has any area.
[[nodiscard]] Result<Model> make_model(std::string name, std::span<const Triangle> triangles,
                                       const Progress& progress = {});

}  // namespace tubewright
