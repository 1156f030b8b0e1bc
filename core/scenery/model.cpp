#include "core/scenery/model.hpp"

#include <future>

#include "core/base/position_table.hpp"
#include "core/scenery/cutaway.hpp"
#include "core/scenery/solids.hpp"
#include "core/scenery/triangle.hpp"

namespace tubewright {
namespace {

/// Joins corners that are in the same place, which is how one shell is told from another.
/// Triangles with no area are dropped, so the runs are renumbered.
Result<> weld(std::span<const Triangle> triangles, std::span<NamedObjects::Run> runs, Model& model,
              const Progress& progress) {
    PositionTable table(triangles.size() * 3);
    const auto position_of = [&](std::uint32_t index) { return model.positions[index]; };
    model.indices.reserve(triangles.size() * 3);
    auto next_run = runs.begin();
    for (std::size_t i = 0; i < triangles.size(); ++i) {
        for (; next_run != runs.end() && next_run->first_triangle <= i; ++next_run)
            next_run->first_triangle = model.triangle_count();
        if (i % 65536 == 0) {
            if (Result<> going = progress.reach(static_cast<double>(i) / triangles.size()); !going) return going;
        }
        std::array<glm::vec3, 3> corners;
        for (std::size_t k = 0; k < 3; ++k) corners[k] = triangles[i][k] - model.origin;
        const auto placed = [&](std::size_t k) { return model.origin + Vec3(corners[k]); };
        if (length_squared(area_vector({placed(0), placed(1), placed(2)})) == 0) continue;
        for (const glm::vec3& corner : corners) {
            const auto next = static_cast<std::uint32_t>(model.positions.size());
            if (model.indices.emplace_back(table.first_at(corner, next, position_of)) == next)
                model.positions.push_back(corner);
        }
    }
    return {};
}

}  // namespace

Result<Model> make_model(std::string name, std::span<const Triangle> triangles, const Progress& progress) {
    NamedObject whole{name};
    for (const Triangle& triangle : triangles) whole.bounds.add(bounds_of(triangle));
    return make_model(std::move(name), triangles, {NamedObjects::Run{whole, 0}}, {}, progress);
}

Result<Model> make_model(std::string name, std::span<const Triangle> triangles, std::vector<NamedObjects::Run> runs,
                         Reference reference, const Progress& progress) {
    Box box;
    for (const Triangle& triangle : triangles) box.add(bounds_of(triangle));
    Model model{std::move(name), std::move(reference)};
    if (!box.empty() && largest_part(box.centre()) > largest_part(box.size())) model.origin = glm::round(box.centre());
    if (const Result<> welded = weld(triangles, runs, model, progress.stage(0, 0.3)); !welded)
        return fail(welded.error());
    if (model.indices.empty()) return fail("has no faces");
    model.objects = NamedObjects(std::move(runs));

    std::vector<Box> boxes(model.triangle_count());
    for (std::size_t i = 0; i < boxes.size(); ++i) {
        boxes[i] = bounds_of(model.triangle(i));
        model.bounds.add(boxes[i]);
    }
    // Neither the plan nor the cutaway needs the tree, so it is built beside them.
    std::future<BoxTree> tree = std::async([&] { return BoxTree(boxes); });
    model.shells = find_shells(model);
    Result<RoomPlan> plan = RoomPlan::of(model, progress.stage(0.3, 0.7));
    if (!plan) return fail(plan.error());
    model.plan = std::move(*plan);
    Result<std::vector<glm::vec3>> outward = find_cutaway(model, progress.stage(0.7, 1));
    if (!outward) return fail(outward.error());
    model.outward = std::move(*outward);
    model.tree = tree.get();
    return find_rooms(model, progress).transform([&](std::vector<Room> rooms) {
        model.rooms = std::move(rooms);
        return std::move(model);
    });
}

}  // namespace tubewright
