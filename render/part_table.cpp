#include "render/part_table.hpp"

#include <array>

namespace tubewright {
namespace {

/// This must match shaders/part.glsl.
constexpr std::uint32_t parts_across = 512;

using Texels = std::array<glm::vec4, 2>;

Texels texels_of(const PartTable::Entry& entry, const Vec3& anchor) {
    return {glm::vec4(entry.origin - anchor, entry.radius), glm::vec4(entry.colour, 0)};
}

}  // namespace

void PartTable::resize(std::size_t rows) {
    entries_.resize(rows);
    if (rows > capacity_) anchor_.reset();
}

void PartTable::set(std::uint32_t row, const Entry& entry) {
    entries_[row] = entry;
    if (!anchor_) return;
    glBindTexture(GL_TEXTURE_2D, texture_);
    glTexSubImage2D(GL_TEXTURE_2D, 0, static_cast<GLint>(2 * (row % parts_across)),
                    static_cast<GLint>(row / parts_across), 2, 1, GL_RGBA, GL_FLOAT, texels_of(entry, *anchor_).data());
}

void PartTable::apply(const gl::Program& program, const Vec3& anchor) {
    if (std::exchange(anchor_, anchor) != anchor) {
        const std::size_t height = entries_.size() / parts_across + 1;
        capacity_ = height * parts_across;
        std::vector<Texels> texels(capacity_);
        std::ranges::transform(entries_, texels.begin(), [&](const Entry& entry) { return texels_of(entry, anchor); });
        gl::bind_plain_texture(GL_TEXTURE_2D, texture_, GL_NEAREST);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32F, 2 * parts_across, static_cast<GLsizei>(height), 0, GL_RGBA, GL_FLOAT,
                     texels.data());
    }
    program.set_texture("part_table", texture_);
}

}  // namespace tubewright
