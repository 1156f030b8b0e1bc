#pragma once

#include <set>

#include "render/stage.hpp"

namespace tubewright {

/// Draws all of a picture but its outlines, with premultiplied alpha.
class ScenePass {
public:
    explicit ScenePass(Stage& stage);

    /// `changed` is the objects that differ from the last call's. Returns the number of triangles drawn.
    std::size_t draw(const Frame& frame, const std::set<ObjectId>& changed);
    /// Call this after a change that `draw` is not told of.
    void forget() { still_frame_.reset(); }

    [[nodiscard]] gl::Target& picture() { return picture_; }

private:
    std::size_t draw_in_full(const Frame& frame);
    /// Draws a draft, without the ground's shade.
    std::size_t draw_draft(const Frame& frame, gl::Target& target, const std::function<bool(ObjectId)>& wanted = {});
    std::size_t draw_over_still(const Frame& frame, const std::set<ObjectId>& changed);
    std::size_t draw_objects(const Frame& frame, const DrawList& list);
    void draw_scenery(const Frame& frame);
    void draw_surfaces(const Frame& frame, const DrawList& list);
    void draw_wires(const Frame& frame, const DrawList& list);
    void draw_x_ray(const Frame& frame, const DrawList& list);
    void draw_cut_faces(const Frame& frame, const DrawList& list);
    const gl::Program& use(const Frame& frame, std::string_view vertex_file, std::string_view fragment_file,
                           std::string_view defines = "");

    Stage& stage_;
    gl::Texture studio_;
    gl::Target picture_{gl::Target::Kind::colour_and_depth};
    gl::Target multisampled_{gl::Target::Kind::multisampled};

    // During a drag, all that stands still is drawn once, and copied under the objects that move.
    gl::Target still_{gl::Target::Kind::colour_and_depth};
    std::optional<Frame> still_frame_;
    std::set<ObjectId> moving_;
};

}  // namespace tubewright
