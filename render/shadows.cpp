#include "render/shadows.hpp"

#include <glm/matrix.hpp>

#include "render/gl/limits.hpp"
#include "render/studio.hpp"

namespace tubewright {
namespace {

constexpr int shade_size = 1024;
constexpr int draft_level = 2;
constexpr std::size_t most_draft_triangles = 70'000;

/// Two lamps shade the ground: the key light, and the rest of the room as one wide lamp that leans the other way.
struct Lamp {
    Vec2 slope;
    double softness;
    double strength;
};
constexpr std::array<Lamp, 2> lamps{{{studio::key_slope, 0.10, 0.42}, {{0.1, 0.1}, 0.75, 0.85}}};

/// Returns where a light throws a point on the ground.
Vec2 shadow_of(const Vec3& point, Vec2 slope = studio::key_slope) {
    return Vec2(point) - slope * point.z;
}

glm::ivec2 size_at(int level) {
    return glm::ivec2(shade_size >> level);
}

}  // namespace

// Two depth maps stand side by side in one texture.
Shadows::Shadows() : depth_size_(std::min(2048, gl::limit(GL_MAX_TEXTURE_SIZE) / 2)) {}

std::optional<Shadows::Coverage> Shadows::coverage_for(const ObjectStore& objects, const View& view, bool scenery) {
    const Box bounds = objects.bounds();
    if (bounds.empty()) return std::nullopt;
    Box shadow_bounds;
    for (int corner = 0; corner < 8; ++corner) {
        for (const Lamp& lamp : lamps) shadow_bounds.add(Vec3(shadow_of(corner_of(bounds, corner), lamp.slope), 0));
    }
    // The margin is for the blur, which grows with height, and for the fade at the maps' edges.
    const double extent = largest_part(shadow_bounds.size());
    shadow_bounds = shadow_bounds.grown(0.12 * extent + std::min(0.5 * std::max(bounds.high.z, 0.0), 0.2 * extent));

    const Viewpoint& viewpoint = view.camera.viewpoint();
    const double reach = power_of_two_above(viewpoint.distance * 1.5);
    const Vec2 middle = glm::round(shadow_of(viewpoint.target) * (4 / reach)) * (reach / 4);
    const Vec2 low = glm::max(Vec2(shadow_bounds.low), middle - reach);
    const Vec2 high = glm::min(Vec2(shadow_bounds.high), middle + reach);
    if (low.x >= high.x || low.y >= high.y) return std::nullopt;

    // Round sizes and places keep the texels where they were while one pipe is dragged among others.
    const double least_width = std::max(high.x - low.x, high.y - low.y);
    const double step = power_of_two_above(least_width / 16);
    const double width = (std::ceil(least_width / step) + 1) * step;
    const Vec2 corner = glm::round((low + high - width) / (2 * width / 32)) * (width / 32);
    const bool whole = low == Vec2(shadow_bounds.low) && high == Vec2(shadow_bounds.high);
    const double pivot = whole ? bounds.centre().z : std::round(viewpoint.target.z * 4 / reach) * reach / 4;
    return Coverage{corner, width,           bounds.low.z - step,     bounds.high.z + step,
                    pivot,  scenery ? 2 : 1, objects.shape_version(), view.projection.section};
}

Projection Shadows::Coverage::projection(const Vec3& anchor, Vec2 slope) const {
    const Vec2 start = shadow_of(anchor, slope) - corner - width / 2;
    const glm::dmat4 rows(glm::dvec4(1, 0, -slope.x, start.x) * (2 / width),
                          glm::dvec4(0, 1, -slope.y, start.y) * (2 / width),
                          glm::dvec4(0, 0, -1, (low + high) / 2 - anchor.z) * (2 / (high - low)), {0, 0, 0, 1});
    return {anchor, glm::transpose(rows), section};
}

Projection Shadows::Coverage::depth_projection(const Vec3& anchor, int map) const {
    if (map == 0) return projection(anchor, studio::key_slope);
    Coverage opposite = *this;
    opposite.corner += 2 * pivot * studio::key_slope;
    return opposite.projection(anchor, -studio::key_slope);
}

// The maps hold only the far side of a solid, so that its lit side cannot shade itself.
void Shadows::draw_depth(ObjectStore& objects, gl::Programs& programs, const DrawList& casters, const Vec3& anchor) {
    depth_.bind_cleared({depth_size_ * coverage_->depth_maps, depth_size_});
    const gl::Program& program = programs.use("object.vert", "flat.frag");
    const gl::Enabled depth_test(GL_DEPTH_TEST);
    const gl::Enabled sloped_bias(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(2, 2);
    for (int map = 0; map < coverage_->depth_maps; ++map) {
        glViewport(map * depth_size_, 0, depth_size_, depth_size_);
        coverage_->depth_projection(anchor, map).apply(program);
        objects.draw(casters, program, anchor, ObjectStore::ShaderInputs::shape, GL_FRONT);
    }
}

void Shadows::draw_heights(ObjectStore& objects, gl::Programs& programs, const DrawList& casters, const Vec3& anchor) {
    heights_.at(finest_level_).bind_cleared(size_at(finest_level_));
    const gl::Program& program = programs.use("object.vert", "shadow_heights.frag");
    program.set("texels_per_metre", shade_size / coverage_->width);
    const gl::Enabled blending(GL_BLEND);
    glBlendEquation(GL_MAX);
    for (const Lamp& lamp : lamps) {
        coverage_->projection(anchor, lamp.slope).apply(program);
        program.set("softness", lamp.softness);
        program.set("strength", lamp.strength);
        objects.draw(casters, program, anchor, ObjectStore::ShaderInputs::shape, GL_FRONT);
    }
    glBlendEquation(GL_FUNC_ADD);
}

void Shadows::blur_heights(gl::Programs& programs) {
    const gl::Program& halve = programs.use("screen.vert", "shadow_halve.frag");
    for (int level = finest_level_ + 1; level < levels; ++level) {
        heights_.at(level).bind(size_at(level));
        halve.set_texture("finer", heights_.at(level - 1).texture());
        halve.set("texel", 1.0 / size_at(level - 1).x);
        programs.fill_viewport();
    }
    // Going back up, channel n joins in at level 2n.
    const gl::Program& gather = programs.use("screen.vert", "shadow_gather.frag");
    for (int level = levels - 1; level >= finest_level_; --level) {
        glm::vec4 joining(0);
        for (int channel = 0; channel < 4; ++channel) joining[channel] = std::max(2 * channel, finest_level_) == level;
        const bool coarsest = level == levels - 1;
        shade_.at(level).bind(size_at(level));
        gather.set_texture("heights", heights_.at(level).texture());
        gather.set_texture("coarser", coarsest ? heights_.at(level).texture() : shade_.at(level + 1).texture());
        gather.set("joining", joining);
        gather.set("carried", coarsest ? 0 : 1);
        gather.set("texel", 1.0 / size_at(level).x);
        programs.fill_viewport();
    }
}

bool Shadows::update(ObjectStore& objects, gl::Programs& programs, const View& view, bool draft, bool scenery) {
    const std::optional<Coverage> wanted = coverage_for(objects, view, scenery);
    if (!wanted) clear();
    if (!wanted || (wanted == coverage_ && (draft || finest_level_ == 0))) return false;
    const Projection light = wanted->projection(view.projection.anchor, studio::key_slope);
    const DrawList casters = objects.list(light);
    if (draft && casters.triangles > most_draft_triangles) return false;

    coverage_ = wanted;
    finest_level_ = draft ? draft_level : 0;
    {
        const gl::Enabled cutting(GL_CLIP_DISTANCE0, light.section.has_value());
        if (!draft) draw_depth(objects, programs, casters, light.anchor);
        draw_heights(objects, programs, casters, light.anchor);
    }
    blur_heights(programs);
    return true;
}

void Shadows::apply(const gl::Program& program, const Vec3& anchor) const {
    // With no shadows, every point is off the maps.
    const glm::dmat4 nowhere({}, {}, {}, glm::dvec4(2));
    for (const auto& [uniform, map] : {std::pair("light_from_local", 0), {"opposite_from_local", 1}}) {
        program.set(uniform, glm::mat4(coverage_ ? coverage_->depth_projection(anchor, map).clip_from_local : nowhere));
    }
    const Coverage coverage = coverage_.value_or(Coverage{});
    program.set("ground_square", glm::vec4(coverage.corner - Vec2(anchor), Vec2(coverage.width)));
    program.set("shadow_texel", coverage.width / depth_size_);
    program.set("depth_maps", coverage.depth_maps);
    program.set("key_slope", glm::vec2(studio::key_slope));
    program.set_texture("key_depth", depth_.texture());
    program.set_texture("ground_shade_map", shade_.at(finest_level_).texture());
}

}  // namespace tubewright
