#pragma once

#include <cstddef>
#include <map>
#include <optional>

namespace tubewright {

struct Range {
    std::size_t first = 0;
    std::size_t count = 0;
};

/// Shares out the places of a fixed array, first fit.
class RangeAllocator {
public:
    explicit RangeAllocator(std::size_t capacity) : free_{{0, capacity}} {}

    /// `count` must not be 0.
    [[nodiscard]] std::optional<Range> take(std::size_t count);
    void give_back(Range range);

private:
    std::map<std::size_t, std::size_t> free_;  ///< first place to count; no two touch
};

}  // namespace tubewright
