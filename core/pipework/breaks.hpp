#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "core/pipework/junctions.hpp"

namespace tubewright {

/// A fitting that the tube does not run through in one piece, or else an end of the path.
struct Break {
    double centre;  ///< along the tube
    std::optional<FittingKind> kind;
    double covers = 0;  ///< how much of the centreline the fitting covers, each way
    double before = 0;  ///< how far the tube stops short of the centre
    double after = 0;

    [[nodiscard]] bool has_body() const { return kind && type_of(*kind).tube_ends == TubeEnds::socketed; }
};

/// Where one tube's own fittings, and the tees of its branches, divide it. It is null if none does.
[[nodiscard]] std::shared_ptr<const std::vector<Break>> breaks_at(std::span<const Fitting> fittings,
                                                                  std::span<const Junction> branches);

}  // namespace tubewright
