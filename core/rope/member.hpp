#pragma once

#include <span>

#include "core/document/path.hpp"
#include "core/sweep/skeleton.hpp"
#include "core/sweep/stations.hpp"

namespace tubewright {

/// One member of a bundle, as a tube of its own.
class Member {
public:
    /// The line and its stations are the path's, swept with `line_options`.
    Member(const Path& path, const Skeleton& line, std::span<const Station> stations, std::size_t index, Vec2 offset);

    std::vector<Node> nodes;
    TubeOptions options;

    /// Makes the member's skeleton name the path's nodes and anchors, and not its own.
    void refer_to_path(Skeleton& skeleton) const;

private:
    void hang_beside(const Path& path, double left);
    void run_parallel(std::span<const Station> stations, Vec2 offset);

    const Centreline& line_;
    std::size_t index_;
    std::vector<double> distances_;  ///< each node's distance along the line; empty if the nodes are the path's own
};

}  // namespace tubewright
