#pragma once

#include "core/document/rope_options.hpp"

/// The proportions of each construction of rope.
namespace tubewright {

/// The strands that show; for a braid, the carriers that run each way.
[[nodiscard]] int strand_count(Construction construction);

/// The lay is the length of one turn of a strand, in diameters.
[[nodiscard]] double usual_lay(Construction construction);

[[nodiscard]] inline bool is_wire(Construction construction) {
    return construction == Construction::wire7x7 || construction == Construction::wire6x19;
}

/// Scales a count, which is `usual` at the default detail, to the rope's own detail.
[[nodiscard]] int at_detail(const RopeOptions& rope, int usual);

/// How many times a strand goes round a rope whose length is given in radii: negative for a left-hand lay, and a whole
/// number on a loop.
[[nodiscard]] double strand_turns(const RopeOptions& rope, double radii, bool closed);

}  // namespace tubewright
