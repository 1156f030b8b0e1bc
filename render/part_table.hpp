#pragma once

#include <optional>
#include <vector>

#include "core/base/vec.hpp"
#include "render/gl/program.hpp"

namespace tubewright {

/// This texture tells shaders/part.glsl what differs between parts that are drawn in one call.
class PartTable {
public:
    struct Entry {
        Vec3 origin{};
        double radius = 0;  ///< of the tube where it is widest
        glm::vec3 colour{};

        bool operator==(const Entry&) const = default;
    };

    void resize(std::size_t rows);
    [[nodiscard]] const Entry& operator[](std::uint32_t row) const { return entries_[row]; }
    void set(std::uint32_t row, const Entry& entry);
    /// Gives the table to a program in use, with its origins measured from the anchor.
    void apply(const gl::Program& program, const Vec3& anchor);

private:
    std::vector<Entry> entries_;
    gl::Texture texture_;
    std::size_t capacity_ = 0;    ///< the rows that the texture has room for
    std::optional<Vec3> anchor_;  ///< unset while the texture is out of date
};

}  // namespace tubewright
