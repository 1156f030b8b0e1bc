#pragma once

#include <bit>
#include <cstdint>
#include <vector>

#include "core/base/vec.hpp"

namespace tubewright {

/// Equal positions give the same number. `limit` is at most 2^32.
[[nodiscard]] inline std::size_t hash_below(std::size_t limit, const glm::vec3& position) {
    std::uint64_t hash = 0;
    for (int axis = 0; axis < 3; ++axis) {
        // Adding zero turns -0 into 0.
        hash = (hash ^ hash >> 32 ^ std::bit_cast<std::uint32_t>(position[axis] + 0.0F)) * 0x9e3779b97f4a7c15;
    }
    return (hash >> 32) * limit >> 32;
}

/// Finds which numbered item was the first at a position. It holds only the numbers, in six bytes an item.
class PositionTable {
public:
    explicit PositionTable(std::size_t most_items) : slots_(most_items + most_items / 2 + 1, empty) {}

    /// Adds the item if it is the first. `position_of(number)` is asked about earlier ones.
    template <class PositionOf>
    std::uint32_t first_at(const glm::vec3& position, std::uint32_t item, const PositionOf& position_of) {
        std::size_t slot = hash_below(slots_.size(), position);
        while (slots_[slot] != empty && position_of(slots_[slot]) != position) {
            if (++slot == slots_.size()) slot = 0;
        }
        if (slots_[slot] == empty) slots_[slot] = item;
        return slots_[slot];
    }

private:
    static constexpr std::uint32_t empty = std::numeric_limits<std::uint32_t>::max();
    std::vector<std::uint32_t> slots_;
};

}  // namespace tubewright
