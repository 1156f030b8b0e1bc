#include "core/scenery/model.hpp"

#include <bit>
#include <unordered_map>

#include "core/scenery/cutaway.hpp"
#include "core/scenery/triangle.hpp"

namespace tubewright {
namespace {

struct PositionHash {
    std::size_t operator()(const glm::vec3& position) const noexcept {
        std::uint64_t hash = 0;
        for (int axis = 0; axis < 3; ++axis) {
            hash = (hash ^ std::bit_cast<std::uint32_t>(position[axis] + 0.0F)) * 0x9e3779b97f4a7c15;
            hash ^= hash >> 32;
        }
        return hash;
    }
};

/// Joins corners that are in the same place, which is how the cutaway tells one object from another.
Result<> weld(std::span<const Triangle> triangles, Model& model, const Progress& progress) {
    std::unordered_map<glm::vec3, std::uint32_t, PositionHash> index_of(triangles.size());
    model.indices.reserve(triangles.size() * 3);
    for (std::size_t i = 0; i < triangles.size(); ++i) {
        if (i % 65536 == 0) {
            if (Result<> going = progress.reach(static_cast<double>(i) / triangles.size()); !going) return going;
        }
        std::array<glm::vec3, 3> corners;
        for (std::size_t k = 0; k < 3; ++k) corners[k] = triangles[i][k] - model.origin;
        const auto placed = [&](std::size_t k) { return model.origin + Vec3(corners[k]); };
        if (length_squared(area_vector({placed(0), placed(1), placed(2)})) == 0) continue;
        for (const glm::vec3& corner : corners) {
            const auto [entry, added] = index_of.try_emplace(corner, static_cast<std::uint32_t>(index_of.size()));
            if (added) model.positions.push_back(corner);
            model.indices.push_back(entry->second);
        }
    }
    return {};
}

}  // namespace

Result<Model> make_model(std::string name, std::span<const Triangle> triangles, const Progress& progress) {
    Box box;
    for (const Triangle& triangle : triangles) box.add(bounds_of(triangle));
    Model model{std::move(name)};
    if (!box.empty() && largest_part(box.centre()) > largest_part(box.size())) model.origin = glm::round(box.centre());
    if (const Result<> welded = weld(triangles, model, progress.stage(0, 0.3)); !welded) return fail(welded.error());
    if (model.indices.empty()) return fail("has no faces");

    std::vector<Box> boxes(model.triangle_count());
    for (std::size_t i = 0; i < boxes.size(); ++i) {
        boxes[i] = bounds_of(model.triangle(i));
        model.bounds.add(boxes[i]);
    }
    model.tree = BoxTree(boxes);
    Result<RoomPlan> rooms = RoomPlan::of(model, progress.stage(0.6, 0.8));
    if (!rooms) return fail(rooms.error());
    model.rooms = std::move(*rooms);
    return find_cutaway(model, progress.stage(0.8, 1)).map([&](std::vector<glm::vec3> outward) {
        model.outward = std::move(outward);
        return std::move(model);
    });
}

}  // namespace tubewright
