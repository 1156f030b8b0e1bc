// The model is drawn into voxels. Air that sees out of the model along a level line is outdoors, and air that is too
// low or narrow for a person is the inside of a wall or of furniture. Rooms are flooded from the air that is left,
// and then flattened into a plan. Openings do not confuse this, because only one layer of a room, such as that above
// the doors and windows, has to be walled in.

#include "core/scenery/room_plan.hpp"

#include "core/scenery/triangle.hpp"
#include "core/scenery/voxels.hpp"

namespace tubewright {
namespace {

constexpr std::uint8_t solid = 1;
constexpr std::uint8_t open = 2;     ///< sees out of the model in some level direction
constexpr std::uint8_t too_low = 4;  ///< for a person, like the inside of a slab or a table
constexpr std::uint8_t narrow = 8;   ///< like the inside of a wall or a cabinet
constexpr std::uint8_t room = 16;

constexpr Cell up{0, 0, 1};
constexpr std::array<Cell, 4> level_steps{{{1, 0, 0}, {0, 1, 0}, {1, 1, 0}, {1, -1, 0}}};

/// Returns a box of the model's height, over the extent of its walls, so that a wide ground plane does not make the
/// cells coarse.
Box extent_of_walls(const Model& model) {
    Box box;
    for (std::size_t i = 0; i < model.triangle_count(); ++i) {
        const Triangle triangle = model.triangle(i);
        if (std::abs(glm::normalize(area_vector(triangle)).z) < 0.7) box.add(bounds_of(triangle));
    }
    box.low.z = model.bounds.low.z;
    box.high.z = model.bounds.high.z;
    return box;
}

void flag_run(Voxels& voxels, const Cell& first, const Cell& step, int length, std::uint8_t flag) {
    for (int i = 0; i < length; ++i) voxels[first + step * i] |= flag;
}

bool meets_room(Voxels& voxels, const Cell& first, const Cell& step, int length) {
    for (int i = 0; i < length; ++i) {
        if ((voxels[first + step * i] & room) != 0) return true;
    }
    return false;
}

void flag_open_and_cramped(Voxels& voxels) {
    for (const Cell& step : level_steps) {
        voxels.for_each_run(step, solid, [&](const Cell& first, int length) {
            if (voxels.holds(first - step) && voxels.holds(first + step * length)) return;
            flag_run(voxels, first, step, length, open);
        });
    }
    const auto flag_shorter_than = [&](double metres, const Cell& step, std::uint8_t ends, std::uint8_t flag) {
        // A run stops half a cell short of the surface at each end, on average.
        const double fewest = std::max(metres / (glm::length(Vec3(step)) * voxels.cell_size()) - 1, 2.0);
        voxels.for_each_run(step, ends, [&](const Cell& first, int length) {
            if (length < fewest) flag_run(voxels, first, step, length, flag);
        });
    };
    flag_shorter_than(least_room_height, up, solid, too_low);
    for (const Cell& step : level_steps) flag_shorter_than(least_room_width, step, solid | open | too_low, narrow);
}

/// Spreads from the roomy cells through all the walled-in air that they are joined to. It returns false if there are
/// none.
bool flag_rooms(Voxels& voxels) {
    std::vector<Cell> pending;
    const auto take = [&](const Cell& cell, std::uint8_t unless) {
        if (!voxels.holds(cell) || (voxels[cell] & (unless | solid | open | room)) != 0) return;
        voxels[cell] |= room;
        pending.push_back(cell);
    };
    voxels.for_each_cell([&](const Cell& cell) { take(cell, too_low | narrow); });
    const bool found = !pending.empty();
    while (!pending.empty()) {
        const Cell cell = pending.back();
        pending.pop_back();
        for (const Cell& step : {level_steps[0], level_steps[1], up}) {
            take(cell + step, 0);
            take(cell - step, 0);
        }
    }
    return found;
}

/// A gap in a wall from floor to ceiling leaves open stripes across the room, which may cut off its corners. So in a
/// line of air that passes through a room, all but the open ends is room.
void fill_stripes(Voxels& voxels) {
    for (const Cell& step : {level_steps[0], level_steps[1]}) {
        voxels.for_each_run(step, solid, [&](Cell first, int length) {
            if (!meets_room(voxels, first, step, length)) return;
            for (; (voxels[first] & (open | room)) == open; --length) first += step;
            while ((voxels[first + step * (length - 1)] & (open | room)) == open) --length;
            flag_run(voxels, first, step, length, room);
        });
    }
}

}  // namespace

Result<RoomPlan> RoomPlan::of(const Model& model, const Progress& progress) {
    RoomPlan plan;
    const Box box = extent_of_walls(model);
    if (box.empty() || box.size().z < least_room_height) return plan;
    Voxels voxels(box);
    for (std::size_t i = 0; i < model.triangle_count(); ++i) {
        voxels.draw(model.triangle(i), solid);
        if (i % 4096 != 0) continue;
        const Result<> going = progress.reach(static_cast<double>(i) / model.triangle_count());
        if (!going) return fail(going.error());
    }
    flag_open_and_cramped(voxels);
    if (!flag_rooms(voxels)) return plan;
    fill_stripes(voxels);

    plan.corner_ = voxels.corner();
    plan.cell_size_ = voxels.cell_size();
    plan.counts_ = voxels.counts();
    plan.spots_.resize(static_cast<std::size_t>(plan.counts_.x) * plan.counts_.y);
    voxels.for_each_run(up, solid, [&](const Cell& first, int length) {
        if (!meets_room(voxels, first, up, length)) return;
        const auto height = [&](int layer) { return voxels.corner().z + layer * plan.cell_size_; };
        Heights& spot = plan.spots_[static_cast<std::size_t>(first.y) * plan.counts_.x + first.x];
        spot.floor = std::min(spot.floor, height(first.z));
        spot.ceiling = std::max(spot.ceiling, voxels.holds(first + up * length) ? height(first.z + length) : infinity);
    });
    return plan;
}

bool RoomPlan::holds(const Vec3& point) const {
    const Heights here = at(point);
    return point.z >= here.floor && point.z <= here.ceiling;
}

std::optional<Vec3> RoomPlan::nearest_inside(const Vec3& point) const {
    if (holds(point)) return point;
    std::optional<Vec3> nearest;
    double reach = thickest_wall + cell_size_;
    const int cells = static_cast<int>(reach / cell_size_);
    for (int y = -cells; y <= cells; ++y) {
        for (int x = -cells; x <= cells; ++x) {
            const Vec2 spot = Vec2(point) + Vec2(x, y) * cell_size_;
            const Heights heights = at(spot);
            if (!heights.in_room()) continue;
            const Vec3 inside(spot, std::clamp(point.z, heights.floor, heights.ceiling));
            if (glm::distance(inside, point) >= reach) continue;
            reach = glm::distance(inside, point);
            nearest = inside;
        }
    }
    return nearest;
}

RoomPlan::Heights RoomPlan::at(Vec2 point) const {
    const Vec2 cell = (point - corner_) / cell_size_;
    if (cell.x < 0 || cell.y < 0 || cell.x >= counts_.x || cell.y >= counts_.y) return {};
    return spots_[static_cast<std::size_t>(cell.y) * counts_.x + static_cast<std::size_t>(cell.x)];
}

}  // namespace tubewright
