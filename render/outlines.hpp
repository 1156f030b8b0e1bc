#pragma once

#include "render/stage.hpp"

namespace tubewright {

struct Highlights {
    std::vector<ObjectId> selected;  ///< sorted
    std::optional<ObjectId> hovered;

    bool operator==(const Highlights&) const = default;
};

/// Draws round the silhouettes of objects, through whatever stands before them.
class Outlines {
public:
    void draw(Stage& stage, const Frame& frame, const Highlights& highlights, gl::Target& picture);

private:
    // A draft has a mask of its own, because their sizes differ.
    gl::Target mask_{gl::Target::Kind::two_channels};
    gl::Target draft_mask_{gl::Target::Kind::two_channels};
};

}  // namespace tubewright
