#include "render/mesh_pool.hpp"

#include <span>

namespace tubewright {
namespace {

/// Pages double in size from this many vertices, so that a small scene starts quickly and a large one has few.
constexpr std::size_t first_page_vertices = 1 << 15;
constexpr std::size_t most_page_doublings = 5;
constexpr std::size_t indices_per_vertex = 6;

// These use the array binding for indices too, because the element binding belongs to whichever layout is bound.
void reserve(GLuint buffer, std::size_t bytes) {
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(bytes), nullptr, GL_DYNAMIC_DRAW);
}

/// `copy` is glBufferSubData or glGetBufferSubData. Returns the number of bytes.
std::size_t transfer(const auto& copy, GLuint buffer, std::size_t first, auto& items) {
    const std::size_t item_size = sizeof(items.front());
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    copy(GL_ARRAY_BUFFER, first * item_size, items.size() * item_size, items.data());
    return items.size() * item_size;
}

}  // namespace

MeshPage::MeshPage(std::size_t vertex_capacity, std::size_t index_capacity)
    : free_vertices(vertex_capacity), free_indices(index_capacity) {
    glBindVertexArray(layout);
    reserve(vertices, vertex_capacity * sizeof(Vertex));
    gl::float_attribute(0, 3, sizeof(Vertex), offsetof(Vertex, position));
    gl::float_attribute(1, 3, sizeof(Vertex), offsetof(Vertex, normal));
    gl::float_attribute(2, 2, sizeof(Vertex), offsetof(Vertex, uv));
    reserve(rows, vertex_capacity * sizeof(std::uint32_t));
    glEnableVertexAttribArray(3);
    glVertexAttribIPointer(3, 1, GL_INT, 0, nullptr);
    reserve(indices, index_capacity * sizeof(std::uint32_t));
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices);
    glBindVertexArray(0);
}

PooledMesh::PooledMesh(std::shared_ptr<MeshPage> page, Range vertices, Range indices, std::uint32_t row)
    : page_(std::move(page)), vertices_(vertices), indices_(indices) {
    const std::vector<std::uint32_t> rows(vertices.count, row);
    transfer(glBufferSubData, page_->rows, vertices.first, rows);
}

PooledMesh::~PooledMesh() {
    page_->free_vertices.give_back(vertices_);
    page_->free_indices.give_back(indices_);
}

bool PooledMesh::suits(const Mesh& mesh) const {
    return mesh.vertices.size() <= vertices_.count && mesh.indices.size() <= indices_.count &&
           mesh.vertices.size() >= vertices_.count / 4;
}

std::size_t PooledMesh::upload(const Mesh& mesh) {
    std::size_t bytes = transfer(glBufferSubData, page_->vertices, vertices_.first, mesh.vertices);
    if (mesh.topology == 0 || mesh.topology != topology_) {
        bytes += transfer(glBufferSubData, page_->indices, indices_.first, mesh.indices);
    }
    vertex_count_ = mesh.vertices.size();
    index_count_ = mesh.indices.size();
    topology_ = mesh.topology;
    return bytes;
}

Mesh PooledMesh::download() const {
    Mesh mesh;
    mesh.vertices.resize(vertex_count_);
    mesh.indices.resize(index_count_);
    transfer(glGetBufferSubData, page_->vertices, vertices_.first, mesh.vertices);
    transfer(glGetBufferSubData, page_->indices, indices_.first, mesh.indices);
    return mesh;
}

std::unique_ptr<PooledMesh> MeshPool::make_room(const Mesh& mesh, std::uint32_t row, bool changing) {
    const auto padded = [&](std::size_t count) { return changing ? count + count / 4 : count; };
    const std::size_t vertex_count = padded(mesh.vertices.size());
    const std::size_t index_count = padded(mesh.indices.size());
    const auto place_in = [&](const std::shared_ptr<MeshPage>& page) -> std::unique_ptr<PooledMesh> {
        const std::optional<Range> vertices = page->free_vertices.take(vertex_count);
        if (!vertices) return nullptr;
        if (const std::optional<Range> indices = page->free_indices.take(index_count)) {
            return std::make_unique<PooledMesh>(page, *vertices, *indices, row);
        }
        page->free_vertices.give_back(*vertices);
        return nullptr;
    };
    std::erase_if(pages_, [](const auto& page) { return page.expired(); });
    for (const auto& page : pages_) {
        if (auto room = place_in(page.lock())) return room;
    }
    const std::size_t usual = first_page_vertices << std::min(pages_.size(), most_page_doublings);
    const auto page =
        std::make_shared<MeshPage>(std::max(vertex_count, usual), std::max(index_count, usual * indices_per_vertex));
    pages_.push_back(page);
    return place_in(page);
}

}  // namespace tubewright
