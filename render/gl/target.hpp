#pragma once

#include <glm/vec2.hpp>

#include "render/gl/handle.hpp"

namespace tubewright::gl {

/// A framebuffer to draw into.
class Target {
public:
    enum class Kind {
        colour,            ///< an RGBA texture
        two_channels,      ///< an RG texture
        colour_and_depth,  ///< an RGBA texture, with depth and stencil
        multisampled,      ///< the same, but it can only be read by `copy_to`
        shadow_map,        ///< a depth texture that compares
    };

    explicit Target(Kind kind = Kind::colour) : kind_(kind) {}

    /// Directs drawing and reading here. A new size loses the contents, and throws `DriverError` if the driver
    /// cannot make a complete framebuffer of it.
    void bind(glm::ivec2 size);
    /// Binds the target, and clears it to transparent black and the far plane.
    void bind_cleared(glm::ivec2 size);
    /// Leaves the other target bound, at this one's size.
    void copy_to(Target& other, GLbitfield buffers) const;
    /// Averages each square of four pixels into one of the other target, which it leaves bound.
    void halve_into(Target& other) const;
    /// Copies into the framebuffer that is bound for drawing.
    void copy_to(glm::ivec2 corner, GLbitfield buffers) const;

    [[nodiscard]] GLuint texture() const { return texture_; }
    [[nodiscard]] glm::ivec2 size() const { return size_; }

private:
    void attach_texture(GLenum attachment, GLint format, GLenum layout);
    void attach_renderbuffer(GLenum attachment, GLenum format, GLuint renderbuffer);
    void allocate();

    Kind kind_;
    glm::ivec2 size_{};
    Framebuffer framebuffer_;
    Texture texture_;
    Renderbuffer samples_;
    Renderbuffer depth_;
};

}  // namespace tubewright::gl
