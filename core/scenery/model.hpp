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
#include "core/scenery/named_objects.hpp"
#include "core/scenery/room_plan.hpp"
#include "core/scenery/shells.hpp"

namespace tubewright {

inline constexpr std::size_t model_triangle_limit = 10'000'000;

using Triangle = std::array<Vec3, 3>;

/// A reference model, placed in the world. No triangle has zero area, and they may be wound either way.
struct Model {
    std::string name;
    Reference reference;  ///< the link that it was loaded from, which may have been hidden or shown since
    Vec3 origin{};
    std::vector<glm::vec3> positions;  ///< metres from `origin`, all distinct
    std::vector<std::uint32_t> indices;
    Box bounds;    ///< in the world
    BoxTree tree;  ///< over the triangles, in the world
    NamedObjects objects;
    Shells shells;
    std::vector<Room> rooms;  ///< in order of shell
    RoomPlan plan;            ///< a coarse map that serves the cutaway, and no check
    /// Each triangle is cut away when the camera is on the side that its entry points to. Zero means never.
    std::vector<glm::vec3> outward;
    std::vector<std::string> warnings;

    [[nodiscard]] std::size_t triangle_count() const { return indices.size() / 3; }
    [[nodiscard]] std::span<const NamedObject> named_objects() const { return objects.list(); }
    /// Every triangle belongs to one named object.
    [[nodiscard]] const NamedObject& object_of(std::size_t triangle) const { return objects.of_triangle(triangle); }
    /// Returns null if no object has the name.
    [[nodiscard]] const NamedObject* find_object(std::string_view wanted) const { return objects.find(wanted); }
    /// The largest coordinate in `positions`, which says how coarse those floats are.
    [[nodiscard]] double reach() const {
        return std::max(largest_part(bounds.low - origin), largest_part(bounds.high - origin));
    }
    /// Returns a triangle's corners, as indices into `positions`.
    [[nodiscard]] std::span<const std::uint32_t> corners_of(std::size_t triangle) const {
        return std::span(indices).subspan(triangle * 3, 3);
    }
    /// Returns a triangle's corners in the world.
    [[nodiscard]] Triangle triangle(std::size_t index) const {
        const auto corner = [&](std::size_t k) { return origin + Vec3(positions[indices[index * 3 + k]]); };
        return {corner(0), corner(1), corner(2)};
    }
};

/// Models are immutable, so other threads can search them.
using ModelPtr = std::shared_ptr<const Model>;
using Models = std::span<const ModelPtr>;

/// Makes a model from triangles in the world, which must be finite. Each run says where an object's triangles start.
/// It fails if no triangle has any area.
[[nodiscard]] Result<Model> make_model(std::string name, std::span<const Triangle> triangles,
                                       std::vector<NamedObjects::Run> runs, Reference reference,
                                       const Progress& progress = {});
/// Makes a model that is one object, with the model's name and the world's frame.
[[nodiscard]] Result<Model> make_model(std::string name, std::span<const Triangle> triangles,
                                       const Progress& progress = {});

}  // namespace tubewright
