#include "render/scene_pass.hpp"

#include "render/ground.hpp"
#include "render/pictures.hpp"

namespace tubewright {

namespace {

using ShaderInputs = ObjectStore::ShaderInputs;

constexpr GLbitfield every_buffer = GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT;

/// Paints beneath what is there.
void beneath(const auto& paint) {
    const gl::Enabled blending(GL_BLEND);
    glBlendFunc(GL_ONE_MINUS_DST_ALPHA, GL_ONE);
    paint();
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

}  // namespace

ScenePass::ScenePass(Stage& stage) : stage_(stage), studio_(load_studio()) {}

const gl::Program& ScenePass::use(const Frame& frame, std::string_view vertex_file, std::string_view fragment_file,
                                  std::string_view defines) {
    const gl::Program& program = stage_.programs.use(vertex_file, fragment_file, defines);
    frame.view.apply(program);
    stage_.shadows.apply(program, frame.view.projection.anchor);
    program.set_texture("studio_map", studio_, GL_TEXTURE_3D);
    return program;
}

void ScenePass::draw_scenery(const Frame& frame) {
    if (stage_.scenery.empty()) return;
    const auto draw_models = [&](const gl::Program& program, GLenum primitive) {
        for (const SceneryModel& model : stage_.scenery) model.draw(program, frame.view.projection, primitive);
    };
    const gl::Enabled cutting(GL_CLIP_DISTANCE0, frame.options.section.has_value());
    const gl::Enabled depth_test(GL_DEPTH_TEST);
    const gl::Enabled behind_lines(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(1, 2);
    draw_models(use(frame, "scenery.vert", "scenery.frag", frame.draft() ? "DRAFT" : ""), GL_TRIANGLES);
    const gl::Program& lines = use(frame, "scenery.vert", "flat.frag");
    lines.set("ink", glm::vec4(0.40, 0.40, 0.41, 1));
    draw_models(lines, GL_LINES);
}

void ScenePass::draw_surfaces(const Frame& frame, const DrawList& list) {
    const ViewMode mode = frame.options.mode;
    const char* defines = mode == ViewMode::bend_tightness ? "UNTINTED TIGHTNESS"
                          : mode == ViewMode::uv_checker   ? "UNTINTED"
                                                           : "";
    const gl::Program& program = frame.draft() ? use(frame, "draft_surface.vert", "draft_surface.frag", defines)
                                               : use(frame, "object.vert", "surface.frag", defines);
    stage_.finishes.set_draft(frame.draft());
    ShaderInputs inputs = ShaderInputs::finishes;
    if (mode == ViewMode::uv_checker) {
        stage_.finishes.apply(*stage_.finishes.find({MaterialPreset::uv_checker}), program);
        inputs = ShaderInputs::shape;
    } else if (mode == ViewMode::bend_tightness) {
        program.set("mean_finish", glm::vec2(0.5, 0));
        inputs = ShaderInputs::tightness;
    }
    const gl::Enabled depth_test(GL_DEPTH_TEST);
    const gl::Enabled behind_wires(GL_POLYGON_OFFSET_FILL, mode == ViewMode::wireframe);
    glPolygonOffset(1, 2);
    stage_.objects.draw(list, program, frame.view.projection.anchor, inputs, GL_BACK);
}

void ScenePass::draw_wires(const Frame& frame, const DrawList& list) {
    const gl::Program& program = use(frame, "object.vert", "flat.frag");
    program.set("ink", glm::vec4(0.22, 0.52, 1, 1) * 0.7F);
    const gl::Enabled depth_test(GL_DEPTH_TEST);
    const gl::Enabled blending(GL_BLEND);
    glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
    stage_.objects.draw(list, program, frame.view.projection.anchor, ShaderInputs::shape, GL_BACK);
    glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
}

void ScenePass::draw_x_ray(const Frame& frame, const DrawList& list) {
    const gl::Enabled blending(GL_BLEND);
    stage_.objects.draw(list, use(frame, "object.vert", "x_ray.frag"), frame.view.projection.anchor,
                        ShaderInputs::shape, GL_NONE);
}

// A ray that meets more back faces than front faces of what is left of the solids crosses the plane inside one.
void ScenePass::draw_cut_faces(const Frame& frame, const DrawList& list) {
    const gl::Enabled stencil_test(GL_STENCIL_TEST);
    glStencilFunc(GL_ALWAYS, 0, 0xFF);
    glStencilOpSeparate(GL_BACK, GL_KEEP, GL_KEEP, GL_INCR_WRAP);
    glStencilOpSeparate(GL_FRONT, GL_KEEP, GL_KEEP, GL_DECR_WRAP);
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    stage_.objects.draw(list, use(frame, "object.vert", "flat.frag"), frame.view.projection.anchor,
                        ShaderInputs::shape_of_solids, GL_NONE);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);

    glDisable(GL_CLIP_DISTANCE0);
    glStencilFunc(GL_LESS, 0, 0xFF);
    glStencilOp(GL_KEEP, GL_KEEP, GL_KEEP);
    const gl::Enabled depth_test(GL_DEPTH_TEST);
    const gl::Program& program = use(frame, "screen.vert", "cut_face.frag");
    program.set("hatches", glm::vec2(frame.view.camera.size() / (16.0 * frame.options.pixel_scale)));
    stage_.programs.fill_viewport();
}

std::size_t ScenePass::draw_objects(const Frame& frame, const DrawList& list) {
    if (list.batches.empty()) return 0;
    const gl::Enabled cutting(GL_CLIP_DISTANCE0, frame.options.section.has_value());
    if (frame.options.mode == ViewMode::x_ray) {
        draw_x_ray(frame, list);
    } else {
        draw_surfaces(frame, list);
    }
    if (frame.options.mode == ViewMode::wireframe) draw_wires(frame, list);
    if (frame.options.section) draw_cut_faces(frame, list);
    return list.triangles;
}

std::size_t ScenePass::draw_in_full(const Frame& frame) {
    std::size_t triangles = 0;
    if (stage_.scenery.empty() && stage_.objects.bounds().empty()) {
        picture_.bind_cleared(frame.view.rect.size);
    } else {
        multisampled_.bind_cleared(frame.view.rect.size);
        draw_scenery(frame);
        triangles = draw_objects(frame, stage_.objects.list(frame.view.projection));
        multisampled_.copy_to(picture_, GL_COLOR_BUFFER_BIT);
    }
    beneath([&] {
        draw_ground_shade(stage_, frame);
        draw_backdrop(stage_, frame);
    });
    return triangles;
}

std::size_t ScenePass::draw_draft(const Frame& frame, gl::Target& target, const std::function<bool(ObjectId)>& wanted) {
    target.bind_cleared(frame.view.rect.size);
    draw_scenery(frame);
    const std::size_t triangles = draw_objects(frame, stage_.objects.list(frame.view.projection, wanted));
    const gl::Enabled only_where_uncovered(GL_DEPTH_TEST);
    beneath([&] { draw_backdrop(stage_, frame); });
    return triangles;
}

std::size_t ScenePass::draw_over_still(const Frame& frame, const std::set<ObjectId>& changed) {
    std::size_t triangles = 0;
    if (still_frame_ != frame || moving_ != changed) {
        still_frame_ = frame;
        moving_ = changed;
        triangles = draw_draft(frame, still_, [&](ObjectId id) { return !moving_.contains(id); });
    }
    still_.copy_to(picture_, every_buffer);
    const std::vector<ObjectId> moving(moving_.begin(), moving_.end());
    return triangles + draw_objects(frame, stage_.objects.list_of(frame.view.projection, moving));
}

std::size_t ScenePass::draw(const Frame& frame, const std::set<ObjectId>& changed) {
    const bool dragging = frame.draft() && !changed.empty() && !frame.options.section;
    if (!dragging) forget();
    if (!frame.draft()) return draw_in_full(frame);
    const std::size_t triangles = dragging ? draw_over_still(frame, changed) : draw_draft(frame, picture_);
    // The shade moves with the pipes, so it goes on last, over the backdrop and the scenery's floors alike.
    const gl::Enabled depth_test(GL_DEPTH_TEST);
    const gl::Enabled blending(GL_BLEND);
    draw_ground_shade(stage_, frame);
    return triangles;
}

}  // namespace tubewright
