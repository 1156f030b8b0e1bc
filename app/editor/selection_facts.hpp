#pragma once

#include "app/editor/picking.hpp"

namespace tubewright {

/// What the panels and the gizmo need to know of a selection, gathered in one pass.
struct SelectionFacts {
    SelectionFacts(const Selection& selection, const PathSet& paths, const Scene& scene);

    /// Returns true if the selected paths differ in the named parameter of their styles.
    [[nodiscard]] bool is_mixed(std::string_view name) const;

    Box bounds;              ///< of the nodes that an edit acts on
    bool any_fixed = false;  ///< hidden or locked
    double length = 0;
    std::size_t triangles = 0;
    std::size_t unsupported = 0;  ///< brackets
    std::vector<NodeHit> nodes;   ///< those selected one by one

private:
    std::vector<PathPtr> styles_;  ///< the paths, less each that has the style of the one before
    mutable std::map<std::string, bool, std::less<>> mixed_;
};

}  // namespace tubewright
