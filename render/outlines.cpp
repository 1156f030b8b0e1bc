#include "render/outlines.hpp"

namespace tubewright {
namespace {

constexpr double outline_pixels = 2;

/// Keeps drawing to the part of the picture that the box and a margin cover.
void scissor_to(const Camera& camera, const Box& box, double margin) {
    Box seen;
    for (int corner = 0; corner < 8; ++corner) {
        const std::optional<Vec2> pixel = camera.project(corner_of(box, corner));
        seen.add(pixel ? Box{Vec3(*pixel, 0), Vec3(*pixel, 0)} : Box{Vec3(0), Vec3(camera.size(), 0)});
    }
    const glm::ivec2 low(glm::clamp(Vec2(seen.low) - margin, Vec2(0), camera.size()));
    const glm::ivec2 high(glm::clamp(Vec2(seen.high) + margin, Vec2(0), camera.size()));
    glScissor(low.x, static_cast<int>(camera.size().y) - high.y, high.x - low.x, high.y - low.y);
}

}  // namespace

void Outlines::draw(Stage& stage, const Frame& frame, const Highlights& highlights, gl::Target& picture) {
    const Projection& projection = frame.view.projection;
    const DrawList selected = stage.objects.list_of(projection, highlights.selected);
    const bool hovers = highlights.hovered && !std::ranges::binary_search(highlights.selected, *highlights.hovered);
    const DrawList hovered = hovers ? stage.objects.list_of(projection, std::array{*highlights.hovered}) : DrawList();
    Box bounds = selected.bounds;
    bounds.add(hovered.bounds);
    if (bounds.empty()) return;

    const double width = outline_pixels * frame.options.pixel_scale;
    const double texels_per_pixel = (frame.draft() ? 1.0 : 2.0) / std::max(frame.options.pixel_scale, 1.0F);
    const glm::ivec2 size = frame.view.rect.size;
    gl::Target& mask = frame.draft() ? draft_mask_ : mask_;
    mask.bind_cleared(glm::ceil(Vec2(size) * texels_per_pixel));
    const gl::Program& fill = stage.programs.use("object.vert", "flat.frag");
    projection.apply(fill);
    for (const auto& [list, ink] : {std::pair(&hovered, glm::vec4(0, 1, 0, 0)), {&selected, {1, 0, 0, 0}}}) {
        const gl::Enabled cutting(GL_CLIP_DISTANCE0, projection.section.has_value());
        fill.set("ink", ink);
        stage.objects.draw(*list, fill, projection.anchor, ObjectStore::ShaderInputs::shape,
                           projection.section ? GL_NONE : GL_BACK);
    }

    picture.bind(size);
    const gl::Program& trace = stage.programs.use("screen.vert", "outline.frag", frame.draft() ? "DRAFT" : "");
    trace.set_texture("mask", mask.texture());
    trace.set("reach", glm::vec2(width / Vec2(size)));
    const gl::Enabled blending(GL_BLEND);
    const gl::Enabled scissor(GL_SCISSOR_TEST);
    scissor_to(frame.view.camera, bounds, width + 2);
    stage.programs.fill_viewport();
}

}  // namespace tubewright
