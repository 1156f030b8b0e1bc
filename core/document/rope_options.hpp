#pragma once

#include <optional>

namespace tubewright {

enum class Construction { none, laid3, laid4, wire7x7, wire6x19, braid, chain };
/// A right-hand lay winds like an ordinary screw.
enum class Hand { right, left };

/// What a path is made of, if it is not a plain tube. It fills the circle of the section's radius.
struct RopeOptions {
    static constexpr int most_detail = 9;

    Construction construction = Construction::none;
    std::optional<double> lay;  ///< diameters that a strand takes to go once round; the usual one if unset
    Hand hand = Hand::right;
    int detail = 3;
    bool strands = true;  ///< false for a textured tube, or for coarse links

    bool operator==(const RopeOptions&) const = default;
};

enum class BundleLayout { flat, round, loose };

/// A bundle is several like tubes or ropes, its members, that follow one path.
struct BundleOptions {
    int count = 1;
    BundleLayout layout = BundleLayout::flat;
    std::optional<double> spacing;  ///< between neighbouring centres; just clear of each other if unset
    double variation = 60;          ///< loose: the percentage by which a member's slack may differ from the path's
    int seed = 1;
    bool mirrored = false;  ///< the members count from the right, and not from the left

    bool operator==(const BundleOptions&) const = default;
};

}  // namespace tubewright
