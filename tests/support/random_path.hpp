#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/document/path.hpp"

namespace tubewright {

/// Makes choices from a string of bytes, which are a fuzzer's input or come from a seed. Past their end it chooses
/// the first of everything.
class Dice {
public:
    explicit Dice(std::span<const std::uint8_t> bytes) : bytes_(bytes.begin(), bytes.end()) {}
    explicit Dice(std::uint64_t seed);

    /// From 0 to `count` - 1, for a count of up to 256.
    int below(int count) { return byte() % count; }
    bool one_in(int count) { return below(count) == count - 1; }
    double between(double low, double high);
    /// Any double at all.
    double raw();

private:
    int byte() { return used_ < bytes_.size() ? bytes_[used_++] : 0; }

    std::vector<std::uint8_t> bytes_;
    std::size_t used_ = 0;
};

enum class Numbers {
    grid,       ///< a few round values, so that coincident, collinear and tangent cases are common
    scattered,  ///< anything of a sensible size
    raw,        ///< grid values mixed with near misses, wild sizes and any bit pattern
};

/// The settings that tests cross with each other.
struct TubeKind {
    Smoothing smoothing;
    SectionShape shape;
    Caps caps;
    bool hollow;
    bool closed;

    static constexpr int count = 4 * 5 * 3 * 2 * 2;
    [[nodiscard]] static TubeKind numbered(int number);
};

/// A short path of the given kind, a few metres across, with every other setting left to chance.
[[nodiscard]] Path random_path(const TubeKind& kind, Numbers numbers, Dice& dice);

}  // namespace tubewright
