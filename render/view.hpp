#pragma once

#include <glm/mat3x3.hpp>
#include <glm/mat4x4.hpp>

#include "render/draw_options.hpp"
#include "render/gl/program.hpp"

namespace tubewright {

/// The GPU works in local coordinates: metres from an anchor near the camera, which keeps its floats small.
struct Projection {
    Vec3 anchor{};
    glm::dmat4 clip_from_local{1};
    std::optional<SectionPlane> section;
    double least_radius = 0;  ///< thinner tubes are widened to this many metres for each unit of clip w

    /// Sets the uniforms of shaders/projection.glsl.
    void apply(const gl::Program& program) const;

    bool operator==(const Projection&) const = default;
};

/// A frustum is the space that a projection sees.
class Frustum {
public:
    explicit Frustum(const Projection& projection);

    /// Returns false if the box is wholly outside the picture.
    [[nodiscard]] bool sees(const Box& box) const;

private:
    Vec3 anchor_;
    std::array<glm::dvec4, 5> planes_;
};

/// A rectangle of a camera's picture, in pixels from its bottom left corner.
struct PixelRect {
    glm::ivec2 corner{};
    glm::ivec2 size{};

    bool operator==(const PixelRect&) const = default;
};

/// A view is what a camera sees through one rectangle of its picture.
struct View {
    /// `bounds` holds everything that will be drawn.
    View(const Camera& seen_by, PixelRect part, const Box& bounds, const DrawOptions& options);

    /// Sets the uniforms of shaders/projection.glsl and screen.vert.
    void apply(const gl::Program& program) const;

    Camera camera;
    PixelRect rect;
    Projection projection;
    // These take a clip position (x, y, 1).
    glm::dmat3 picture_from_clip;  ///< to the whole picture, from -1 to 1
    glm::dmat3 ray_origin;         ///< local
    glm::dmat3 ray_direction;      ///< its part along the line of sight is 1

    bool operator==(const View&) const = default;
};

/// Returns the smallest power of two that is not less than the length. Sizes rounded to one change seldom.
[[nodiscard]] inline double power_of_two_above(double length) {
    return std::exp2(std::ceil(std::log2(length)));
}

[[nodiscard]] inline Vec3 corner_of(const Box& box, int corner) {
    return glm::mix(box.low, box.high, glm::bvec3(corner & 1, corner & 2, corner & 4));
}

}  // namespace tubewright
