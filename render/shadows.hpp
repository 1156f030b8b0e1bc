#pragma once

#include <array>

#include "render/gl/target.hpp"
#include "render/object_store.hpp"

namespace tubewright {

/// Shadows, as two maps over the same square of ground, which are kept until a mesh changes or the
/// camera leaves the square.
///
/// Pipes and scenery read a depth map of the key light, and scenery has a second from the opposite side, so that a pipe
/// shades whichever wall it runs along. The ground reads a picture of its shade, which is sharp where a pipe is near it
/// and soft where the pipe is high: the pipes are drawn into four channels by height, and each channel is blurred by a
/// different number of halvings.
class Shadows {
public:
    Shadows();

    /// Returns whether anything had to be drawn. A draft gets only the ground's shade, coarsely, and a heavy one
    /// keeps the shade that it has.
    bool update(ObjectStore& objects, gl::Programs& programs, const View& view, bool draft, bool scenery);
    void clear() { coverage_.reset(); }
    [[nodiscard]] bool any() const { return coverage_.has_value(); }
    /// Sets the uniforms of shaders/shadows.glsl and ground_shade.vert.
    void apply(const gl::Program& program, const Vec3& anchor) const;

private:
    /// This is the space that the maps cover, with all else that they depend on.
    struct Coverage {
        Vec2 corner{};
        double width = 1;
        double low = 0;
        double high = 1;
        double pivot = 0;  ///< the height at which the two depth maps cover the same square
        int depth_maps = 1;
        std::uint64_t shape_version = 0;
        std::optional<SectionPlane> section;

        /// Projects along the rays of a light with this slope.
        [[nodiscard]] Projection projection(const Vec3& anchor, Vec2 slope) const;
        [[nodiscard]] Projection depth_projection(const Vec3& anchor, int map) const;
        bool operator==(const Coverage&) const = default;
    };

    static constexpr int levels = 7;

    static std::optional<Coverage> coverage_for(const ObjectStore& objects, const View& view, bool scenery);
    void draw_depth(ObjectStore& objects, gl::Programs& programs, const DrawList& casters, const Vec3& anchor);
    void draw_heights(ObjectStore& objects, gl::Programs& programs, const DrawList& casters, const Vec3& anchor);
    void blur_heights(gl::Programs& programs);

    int depth_size_;                    ///< the side of one depth map, in texels
    std::optional<Coverage> coverage_;  ///< unset while there are no shadows
    int finest_level_ = 0;              ///< above 0 in a draft
    gl::Target depth_{gl::Target::Kind::shadow_map};
    std::array<gl::Target, levels> heights_;
    std::array<gl::Target, levels> shade_;
};

}  // namespace tubewright
