#pragma once

#include "render/object_store.hpp"
#include "render/scenery.hpp"
#include "render/shadows.hpp"

namespace tubewright {

/// The stage holds what there is to draw, and the shaders and textures that every pass uses.
struct Stage {
    explicit Stage(bool software) : finishes(software) {}

    gl::Programs programs;
    Finishes finishes;
    ObjectStore objects{finishes};
    std::vector<SceneryModel> scenery;
    Shadows shadows;
};

/// A frame says how one picture, or one tile of it, is drawn.
struct Frame {
    View view;
    DrawOptions options;  ///< `interacting` is set only in a draft

    [[nodiscard]] bool draft() const { return options.interacting; }
    bool operator==(const Frame&) const = default;
};

}  // namespace tubewright
