#include "render/instances.hpp"

#include <glm/gtc/quaternion.hpp>

namespace tubewright {
namespace {

// These must match shaders/part.glsl.
constexpr GLuint row_location = 3;
constexpr GLuint offset_location = 4;
constexpr GLuint turn_location = 5;

}  // namespace

std::size_t InstancedMesh::place(std::uint32_t row, std::span<const Instance> instances) {
    remove(row);
    std::vector<PackedInstance>& packed = places_[row];
    packed.reserve(instances.size());
    for (const Instance& instance : instances) {
        const glm::quat turn = glm::quat_cast(instance.rotation);
        packed.push_back({instance.offset, row, {turn.x, turn.y, turn.z, turn.w}});
    }
    return packed.size() * sizeof(PackedInstance);
}

void InstancedMesh::remove(std::uint32_t row) {
    places_.erase(row);
    for (InstanceBuffer& uploaded : buffers_) {
        if (std::ranges::binary_search(uploaded.rows, row)) uploaded.rows.clear();
    }
}

const InstancedMesh::InstanceBuffer& InstancedMesh::upload(const std::vector<std::uint32_t>& rows) {
    if (const auto found = std::ranges::find(buffers_, rows, &InstanceBuffer::rows); found != buffers_.end())
        return *found;
    const auto unused =
        std::ranges::find_if(buffers_, [](const InstanceBuffer& uploaded) { return uploaded.rows.empty(); });
    InstanceBuffer& uploaded = unused != buffers_.end() ? *unused : buffers_[next_buffer_++ % buffers_.size()];
    std::vector<PackedInstance> packed;
    packed.reserve(uploaded.count);
    for (const std::uint32_t row : rows) {
        const std::vector<PackedInstance>& own = places_.at(row);
        packed.insert(packed.end(), own.begin(), own.end());
    }
    glBindBuffer(GL_ARRAY_BUFFER, uploaded.buffer);
    glBufferData(GL_ARRAY_BUFFER, std::ssize(packed) * GLsizeiptr{sizeof(PackedInstance)}, packed.data(),
                 GL_DYNAMIC_DRAW);
    uploaded.rows = rows;
    uploaded.count = static_cast<GLsizei>(packed.size());
    return uploaded;
}

void InstancedMesh::draw(const std::vector<std::uint32_t>& rows) {
    const InstanceBuffer& uploaded = upload(rows);
    glBindBuffer(GL_ARRAY_BUFFER, uploaded.buffer);
    glVertexAttribIPointer(row_location, 1, GL_INT, sizeof(PackedInstance), gl::offset(offsetof(PackedInstance, row)));
    gl::float_attribute(offset_location, 3, sizeof(PackedInstance), offsetof(PackedInstance, offset));
    gl::float_attribute(turn_location, 4, sizeof(PackedInstance), offsetof(PackedInstance, turn));
    for (const GLuint location : {row_location, offset_location, turn_location}) glVertexAttribDivisor(location, 1);
    glDrawElementsInstancedBaseVertex(GL_TRIANGLES, mesh_->index_count(), GL_UNSIGNED_INT, mesh_->index_offset(),
                                      uploaded.count, mesh_->first_vertex());
    // The page's other meshes have a row at each vertex, and read (0, 0, 0, 1) for no offset and no turn.
    glBindBuffer(GL_ARRAY_BUFFER, mesh_->page().rows);
    glVertexAttribIPointer(row_location, 1, GL_INT, 0, nullptr);
    glVertexAttribDivisor(row_location, 0);
    for (const GLuint location : {offset_location, turn_location}) {
        glDisableVertexAttribArray(location);
        glVertexAttrib4f(location, 0, 0, 0, 1);
    }
}

}  // namespace tubewright
