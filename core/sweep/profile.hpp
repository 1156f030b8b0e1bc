#pragma once

#include "core/sweep/section.hpp"
#include "core/sweep/stencil.hpp"

namespace tubewright {

/// The outside of a tube, or its bore.
struct Skin {
    Stencil wall;
    Stencil flat;
    std::vector<std::uint32_t> cover;  ///< a flat face over the whole polygon; a fan's centre is its last vertex
    bool has_fan = false;
    Facing facing = Facing::outward;
    double inset = 0;  ///< metres by which its rings are smaller than the skeleton's
};

/// A section with its texture: all that is the same at every ring, worked out once.
struct Profile {
    Section section;
    Skin outer;
    Skin bore;
    double tile = 1;
    Vec2 along{0, 1};               ///< the unit direction in the image that runs along the tube
    std::uint64_t fingerprint = 0;  ///< a hash of every pattern of indices in it

    /// The change of UV by distance. Round a closed path it adds up to whole repeats.
    [[nodiscard]] Vec2 uv_rate(double length, bool closed) const;
};

[[nodiscard]] Result<Profile> make_profile(const SectionOptions& section, const TextureOptions& texture);

/// Adds a number to a 64-bit hash.
[[nodiscard]] constexpr std::uint64_t hashed(std::uint64_t hash, std::uint64_t number) {
    hash = (hash ^ number) * 0x9e3779b97f4a7c15U;
    return hash ^ (hash >> 29);
}

}  // namespace tubewright
