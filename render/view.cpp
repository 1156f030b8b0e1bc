#include "render/view.hpp"

#include <glm/matrix.hpp>

namespace tubewright {
namespace {

/// The near plane lies at this fraction of the distance to the target. With no far plane, 24 bits of depth then resolve
/// less than a pixel out to about sixty times that distance, at any scale.
constexpr double near_plane = 1.0 / 200;

/// No tube is drawn narrower than this, so that a long thin run does not break up or vanish.
constexpr double thinnest_pixels = 1.2;

/// The anchor is a round point, so that it stays the same in an orbit, and so that a mesh's round origin less the
/// anchor is exact in a float.
Vec3 anchor_for(const Viewpoint& viewpoint) {
    const double step = power_of_two_above(viewpoint.distance * 4);
    return glm::round(viewpoint.target / step) * step;
}

/// Returns how far before and behind its eye an orthographic camera must see.
double orthographic_reach(const Camera& camera, const Box& bounds) {
    double reach = camera.viewpoint().distance;
    for (int corner = 0; corner < 8 && !bounds.empty(); ++corner) {
        reach = std::max(reach, std::abs(glm::dot(corner_of(bounds, corner) - camera.eye(), camera.forward())));
    }
    return power_of_two_above(reach * 1.01);
}

}  // namespace

Frustum::Frustum(const Projection& projection) : anchor_(projection.anchor) {
    const glm::dmat4 rows = glm::transpose(projection.clip_from_local);
    planes_ = {rows[3] + rows[0], rows[3] - rows[0], rows[3] + rows[1], rows[3] - rows[1], rows[3] + rows[2]};
}

bool Frustum::sees(const Box& box) const {
    const glm::dvec4 centre(box.centre() - anchor_, 1);
    const Vec3 half = box.size() / 2.0;
    return std::ranges::all_of(planes_, [&](const glm::dvec4& plane) {
        return glm::dot(plane, centre) + glm::dot(glm::abs(Vec3(plane)), half) >= 0;
    });
}

void Projection::apply(const gl::Program& program) const {
    program.set("clip_from_local", glm::mat4(clip_from_local));
    program.set("least_radius", least_radius);
    program.set("anchor_height", anchor.z);
    program.set("kept_side", section ? glm::vec4(-section->normal, glm::dot(section->point - anchor, section->normal))
                                     : glm::vec4(0, 0, 0, 1));
}

View::View(const Camera& seen_by, PixelRect part, const Box& bounds, const DrawOptions& options)
    : camera(seen_by), rect(part), projection{anchor_for(seen_by.viewpoint()), {}, options.section} {
    const Vec2 scale = Vec2(rect.size) / camera.size();
    const Vec2 centre = Vec2(2 * rect.corner + rect.size) / camera.size() - 1.0;
    picture_from_clip = {Vec3(scale.x, 0, 0), Vec3(0, scale.y, 0), Vec3(centre, 1)};

    const bool orthographic = camera.viewpoint().orthographic;
    const double distance = camera.viewpoint().distance;
    const Vec2 half = camera.size() / camera.size().y * Camera::half_view * (orthographic ? distance : 1);
    const Vec3 eye = camera.viewpoint().target - projection.anchor - camera.forward() * distance;
    const auto spread = [&](const Vec3& middle, bool fans_out) {
        const Vec2 reach = fans_out ? half : Vec2(0);
        return glm::dmat3(camera.right() * reach.x, camera.up() * reach.y, middle) * picture_from_clip;
    };
    ray_origin = spread(eye, orthographic);
    ray_direction = spread(camera.forward(), !orthographic);

    projection.least_radius = thinnest_pixels * half.y / camera.size().y * options.pixel_scale;

    const auto along = [&](const Vec3& axis) { return glm::dvec4(axis, -glm::dot(axis, eye)); };
    const glm::dvec4 one(0, 0, 0, 1);
    const glm::dvec4 depth = along(camera.forward());
    const glm::dvec4 w = orthographic ? one : depth;
    // The factor keeps rounding from pushing distant points through the far plane.
    const glm::dvec4 z = orthographic ? depth / orthographic_reach(camera, bounds)
                                      : (depth - one * (2 * near_plane * distance)) * (1 - 1e-6);
    projection.clip_from_local =
        glm::transpose(glm::dmat4((along(camera.right()) / half.x - w * centre.x) / scale.x,
                                  (along(camera.up()) / half.y - w * centre.y) / scale.y, z, w));
}

void View::apply(const gl::Program& program) const {
    projection.apply(program);
    const Vec3 eye = ray_origin[2];
    program.set("eye", camera.viewpoint().orthographic ? glm::vec4(-camera.forward(), 0) : glm::vec4(eye, 1));
    program.set("picture_from_clip", glm::mat3(picture_from_clip));
    program.set("origin_from_clip", glm::mat3(ray_origin));
    program.set("direction_from_clip", glm::mat3(ray_direction));
}

}  // namespace tubewright
