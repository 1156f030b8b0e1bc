#pragma once

#include <vector>

#include "core/document/path.hpp"
#include "core/sweep/stations.hpp"

namespace tubewright {

/// A section starts level, so it would turn about a path that is given a new start. This sets the roll and twist that
/// keep a section, or a bundle's members, where the original path had them. It leaves a lone round tube alone.
class RollKeeper {
public:
    explicit RollKeeper(const Path& original);

    /// The path is the original, travelled the other way.
    void keep_on_reversed(Path& path) const;
    /// The path is an open part of the original, which starts at its node `first`.
    void keep_on_part(Path& path, NodeIndex first) const;

private:
    struct Frames {
        Centreline line;
        std::vector<Station> stations;
    };
    [[nodiscard]] static Frames frames_of(const Path& path);
    [[nodiscard]] const Station& station_at(double distance) const;
    /// The path's point at `distance` is the original's at `original_distance`. `way` is -1 if it runs backward.
    void align(Path& path, const Frames& frames, double distance, double original_distance, double way) const;
    /// An upright section splits the difference between the two legs of a mitre. Once the mitre is cut, its node's own
    /// roll must do that.
    void keep_cut_mitres(Path& path, double original_start) const;

    Frames original_;
    std::size_t node_count_;
    double roll_;
    double twist_;  ///< On a loop, this includes what brings the seam back to itself.
};

}  // namespace tubewright
