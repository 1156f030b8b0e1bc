#pragma once

#include <cstdint>
#include <vector>

#include "core/scenery/model.hpp"

namespace tubewright {

using Cell = glm::ivec3;

/// A box cut into cubes, each with a byte of flags.
class Voxels {
public:
    /// Covers the box and a margin of empty cells round it, with cells as small as a few million of them allow.
    explicit Voxels(const Box& box);

    /// Sets the flag in every cell that the triangle touches, at a cost in proportion to their number.
    void draw(const Triangle& triangle, std::uint8_t flag);

    [[nodiscard]] const Vec3& corner() const { return corner_; }
    [[nodiscard]] double cell_size() const { return cell_size_; }
    [[nodiscard]] const Cell& counts() const { return counts_; }
    [[nodiscard]] bool holds(const Cell& c) const {
        return c.x >= 0 && c.y >= 0 && c.z >= 0 && c.x < counts_.x && c.y < counts_.y && c.z < counts_.z;
    }
    [[nodiscard]] std::uint8_t& operator[](const Cell& c) {
        return flags_[(static_cast<std::size_t>(c.z) * counts_.y + c.y) * counts_.x + c.x];
    }

    template <class Visit>
    void for_each_cell(const Visit& visit) {
        for (Cell c(0); c.z < counts_.z; ++c.z) {
            for (c.y = 0; c.y < counts_.y; ++c.y) {
                for (c.x = 0; c.x < counts_.x; ++c.x) visit(c);
            }
        }
    }

    /// Calls `visit(first, length)` for each unbroken line of cells, `step` apart, that have none of the flags.
    template <class Visit>
    void for_each_run(const Cell& step, std::uint8_t flags, const Visit& visit) {
        const auto in_run = [&](const Cell& c) { return holds(c) && ((*this)[c] & flags) == 0; };
        for_each_cell([&](const Cell& first) {
            if (!in_run(first) || in_run(first - step)) return;
            int length = 1;
            while (in_run(first + step * length)) ++length;
            visit(first, length);
        });
    }

private:
    struct Polygon;
    void draw(const Polygon& polygon, Cell low, Cell high, std::uint8_t flag);

    double cell_size_;
    Vec3 corner_;
    Cell counts_;
    std::vector<std::uint8_t> flags_;
};

}  // namespace tubewright
