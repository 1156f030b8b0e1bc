#include "render/instances.hpp"

#include <glm/gtc/quaternion.hpp>

namespace tubewright {
namespace {

// As in shaders/part.glsl.
constexpr GLuint offset_location = 4;
constexpr GLuint turn_location = 5;

struct Packed {
    glm::vec3 offset;
    glm::vec4 turn;  ///< a quaternion, with its real part last
};

}  // namespace

std::size_t Instances::upload(std::span<const Instance> instances) {
    std::vector<Packed> packed;
    packed.reserve(instances.size());
    for (const Instance& instance : instances) {
        const glm::quat turn = glm::quat_cast(instance.rotation);
        packed.push_back({instance.offset, {turn.x, turn.y, turn.z, turn.w}});
    }
    count_ = packed.size();
    glBindBuffer(GL_ARRAY_BUFFER, buffer_);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(count_ * sizeof(Packed)), packed.data(), GL_DYNAMIC_DRAW);
    return count_ * sizeof(Packed);
}

void Instances::draw(const PooledMesh& mesh) const {
    glBindBuffer(GL_ARRAY_BUFFER, buffer_);
    gl::float_attribute(offset_location, 3, sizeof(Packed), offsetof(Packed, offset));
    gl::float_attribute(turn_location, 4, sizeof(Packed), offsetof(Packed, turn));
    for (const GLuint location : {offset_location, turn_location}) glVertexAttribDivisor(location, 1);
    glDrawElementsInstancedBaseVertex(GL_TRIANGLES, mesh.index_count(), GL_UNSIGNED_INT, mesh.index_offset(),
                                      static_cast<GLsizei>(count_), mesh.first_vertex());
    // The page's other meshes read (0, 0, 0, 1) from both, which is no offset and no turn.
    for (const GLuint location : {offset_location, turn_location}) {
        glDisableVertexAttribArray(location);
        glVertexAttrib4f(location, 0, 0, 0, 1);
    }
}

}  // namespace tubewright
