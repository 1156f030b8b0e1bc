#pragma once

#include <glad/gl.h>

#include <utility>

namespace tubewright::gl {

/// Owns one OpenGL object. The arguments are glad's pointers to the functions that make and delete its kind.
template <auto& generate, auto& destroy>
class Handle {
public:
    Handle() { generate(1, &name_); }
    Handle(Handle&& other) noexcept : name_(std::exchange(other.name_, 0)) {}
    Handle& operator=(Handle&& other) noexcept {
        std::swap(name_, other.name_);
        return *this;
    }
    ~Handle() { destroy(1, &name_); }

    operator GLuint() const { return name_; }

private:
    GLuint name_ = 0;
};

using Buffer = Handle<glGenBuffers, glDeleteBuffers>;
using Framebuffer = Handle<glGenFramebuffers, glDeleteFramebuffers>;
using Query = Handle<glGenQueries, glDeleteQueries>;
using Renderbuffer = Handle<glGenRenderbuffers, glDeleteRenderbuffers>;
using Texture = Handle<glGenTextures, glDeleteTextures>;
using VertexArray = Handle<glGenVertexArrays, glDeleteVertexArrays>;

/// Returns a place in a bound buffer as the pointer that OpenGL takes it for.
[[nodiscard]] inline const void* offset(std::size_t bytes) {
    return reinterpret_cast<const void*>(bytes);  // NOLINT(performance-no-int-to-ptr)
}

/// Binds the texture, and sets it to have no mipmaps and not to repeat.
inline void bind_plain_texture(GLenum target, GLuint texture, GLint filter) {
    glBindTexture(target, texture);
    glTexParameteri(target, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(target, GL_TEXTURE_MAG_FILTER, filter);
    for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T, GL_TEXTURE_WRAP_R}) {
        glTexParameteri(target, axis, GL_CLAMP_TO_EDGE);
    }
}

/// Feeds an input of the vertex shader with floats from the bound array buffer.
inline void float_attribute(GLuint location, int count, std::size_t stride, std::size_t start) {
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, count, GL_FLOAT, GL_FALSE, static_cast<GLsizei>(stride), offset(start));
}

/// Turns on something that is otherwise off, for as long as it lives.
class Enabled {
public:
    explicit Enabled(GLenum capability, bool on = true) : capability_(capability) {
        if (on) glEnable(capability);
    }
    Enabled(const Enabled&) = delete;
    Enabled& operator=(const Enabled&) = delete;
    ~Enabled() { glDisable(capability_); }

private:
    GLenum capability_;
};

}  // namespace tubewright::gl
