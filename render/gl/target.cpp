#include "render/gl/target.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "render/gl/limits.hpp"

namespace tubewright::gl {
namespace {

/// A driver with no multisampling, such as softpipe, states a limit of 0 or 1, and takes only a count of 0.
int sample_count() {
    const int samples = std::min(4, limit(GL_MAX_SAMPLES));
    return samples > 1 ? samples : 0;
}

}  // namespace

void Target::attach_texture(GLenum attachment, GLint format, GLenum layout) {
    bind_plain_texture(GL_TEXTURE_2D, texture_, GL_LINEAR);
    glTexImage2D(GL_TEXTURE_2D, 0, format, size_.x, size_.y, 0, layout, GL_UNSIGNED_BYTE, nullptr);
    glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, GL_TEXTURE_2D, texture_, 0);
}

void Target::attach_renderbuffer(GLenum attachment, GLenum format, GLuint renderbuffer) {
    const int samples = kind_ == Kind::multisampled ? sample_count() : 0;
    glBindRenderbuffer(GL_RENDERBUFFER, renderbuffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, size_.x, size_.y);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, renderbuffer);
}

void Target::allocate() {
    const auto refuse = [&](std::string_view cause) {
        // With no size, the next `bind` tries again.
        const glm::ivec2 size = std::exchange(size_, {});
        throw DriverError(
            fmt::format("the OpenGL driver cannot make a framebuffer of {}x{} pixels: {}", size.x, size.y, cause));
    };
    const int largest = std::min(limit(GL_MAX_TEXTURE_SIZE), limit(GL_MAX_RENDERBUFFER_SIZE));
    if (std::max(size_.x, size_.y) > largest) refuse(fmt::format("its limit is {} a side", largest));
    switch (kind_) {
        case Kind::colour:
        case Kind::colour_and_depth: attach_texture(GL_COLOR_ATTACHMENT0, GL_RGBA8, GL_RGBA); break;
        case Kind::two_channels: attach_texture(GL_COLOR_ATTACHMENT0, GL_RG8, GL_RG); break;
        case Kind::multisampled: attach_renderbuffer(GL_COLOR_ATTACHMENT0, GL_RGBA8, samples_); break;
        case Kind::shadow_map:
            attach_texture(GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT16, GL_DEPTH_COMPONENT);
            glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
            glDrawBuffer(GL_NONE);
            glReadBuffer(GL_NONE);
            break;
    }
    if (kind_ == Kind::colour_and_depth || kind_ == Kind::multisampled) {
        attach_renderbuffer(GL_DEPTH_STENCIL_ATTACHMENT, GL_DEPTH24_STENCIL8, depth_);
    }
    if (const GLenum status = glCheckFramebufferStatus(GL_FRAMEBUFFER); status != GL_FRAMEBUFFER_COMPLETE)
        refuse(fmt::format("it is incomplete, with the status {:#x}", status));
}

void Target::bind(glm::ivec2 size) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
    glViewport(0, 0, size.x, size.y);
    if (std::exchange(size_, size) != size) allocate();
}

void Target::bind_cleared(glm::ivec2 size) {
    bind(size);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
}

void Target::copy_to(Target& other, GLbitfield buffers) const {
    other.bind(size_);
    copy_to({0, 0}, buffers);
}

void Target::halve_into(Target& other) const {
    other.bind(size_ / 2);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_);
    glBlitFramebuffer(0, 0, size_.x, size_.y, 0, 0, size_.x / 2, size_.y / 2, GL_COLOR_BUFFER_BIT, GL_LINEAR);
    other.bind(size_ / 2);
}

void Target::copy_to(glm::ivec2 corner, GLbitfield buffers) const {
    const glm::ivec2 end = corner + size_;
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_);
    glBlitFramebuffer(0, 0, size_.x, size_.y, corner.x, corner.y, end.x, end.y, buffers, GL_NEAREST);
}

}  // namespace tubewright::gl
