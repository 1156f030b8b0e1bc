#pragma once

#include "core/document/centreline_search.hpp"
#include "core/scenery/queries.hpp"
#include "core/world/body.hpp"

namespace tubewright {

/// The places where a tube is meant to touch the reference models: where its ends stand on a surface, and where its
/// hanging spans leave their anchors.
class Landings {
public:
    /// Landings for a test of overlap take no clearance, so that a clearance never hides an overlap.
    Landings(const Body& body, Models models, double clearance);

    /// Returns the part of a strip that may not touch this triangle.
    [[nodiscard]] std::optional<Strip> beyond(const Strip& strip, const Triangle& triangle) const;

private:
    struct End {
        SceneryHit surface;
        double radius;
        PathRange range;

        /// Whether the triangle is the surface itself, even if that is curved or rough, or lies behind it.
        [[nodiscard]] bool covers(const Triangle& triangle) const;
    };

    void add_anchor(const Body& body, Models models, double distance, double way, double clearance);
    void add_end(const Body& body, Models models, const Ring& ring, double way, double clearance);

    std::vector<End> ends_;
    std::vector<PathRange> anchors_;  ///< in order of their starts
};

}  // namespace tubewright
