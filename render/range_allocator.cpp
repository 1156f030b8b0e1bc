#include "render/range_allocator.hpp"

#include <algorithm>

namespace tubewright {

std::optional<Range> RangeAllocator::take(std::size_t count) {
    const auto found = std::ranges::find_if(free_, [&](const auto& gap) { return gap.second >= count; });
    if (found == free_.end()) return std::nullopt;
    const auto [first, available] = *found;
    free_.erase(found);
    if (available > count) free_[first + count] = available - count;
    return Range{first, count};
}

void RangeAllocator::give_back(Range range) {
    if (const auto after = free_.extract(range.first + range.count)) range.count += after.mapped();
    const auto added = free_.emplace(range.first, range.count).first;
    if (added == free_.begin()) return;
    auto& [first, count] = *std::prev(added);
    if (first + count != range.first) return;
    count += range.count;
    free_.erase(added);
}

}  // namespace tubewright
