#pragma once

#include "render/object_store.hpp"
#include "render/scenery.hpp"
#include "render/shadows.hpp"

namespace tubewright {

/// What there is to draw, and what every pass draws it with.
struct Stage {
    explicit Stage(bool software) : finishes(software) {}

    gl::Programs programs;
    Finishes finishes;
    ObjectStore objects{finishes};
    std::vector<SceneryModel> scenery;
    Shadows shadows;
};

/// How one picture, or one tile of it, is drawn.
struct Frame {
    View view;
    DrawOptions options;  ///< `interacting` is set only in a draft

    [[nodiscard]] bool draft() const { return options.interacting; }
    bool operator==(const Frame&) const = default;
};

}  // namespace tubewright
