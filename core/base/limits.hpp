#pragma once

#include <cstddef>

/// Work past these limits is refused before its memory is allocated. Lengths are metres.
namespace tubewright::limits {

inline constexpr std::size_t nodes = 4'000'000;        ///< in one project
inline constexpr std::size_t paths = 200'000;          ///< in one project
inline constexpr std::size_t triangles = 100'000'000;  ///< in one project
inline constexpr std::size_t rings = 10'000'000;       ///< on one path
inline constexpr int sides = 1024;                     ///< also the points of a custom outline
inline constexpr int segments = 4096;                  ///< in one bend or span
inline constexpr double coordinate = 1e9;
inline constexpr double smallest_length = 1e-7;
inline constexpr double largest_length = 1e7;

}  // namespace tubewright::limits
