#include "core/io/writers/weld.hpp"

#include <bit>

namespace tubewright {

Weld weld(const Mesh& mesh) {
    constexpr std::uint32_t empty = std::numeric_limits<std::uint32_t>::max();
    std::vector<std::uint32_t> table(std::bit_ceil(2 * mesh.vertices.size()), empty);
    const std::size_t mask = table.size() - 1;
    Weld welded;
    welded.point_of.reserve(mesh.vertices.size());
    for (std::uint32_t vertex = 0; vertex < mesh.vertices.size(); ++vertex) {
        const glm::vec3& position = mesh.vertices[vertex].position;
        std::uint64_t hash = 0;
        // Adding zero turns -0 into 0.
        for (int axis = 0; axis < 3; ++axis)
            hash = (hash + std::bit_cast<std::uint32_t>(position[axis] + 0.0F)) * 0x9e3779b97f4a7c15;
        std::size_t slot = hash >> 32 & mask;
        while (table[slot] != empty && mesh.vertices[welded.points[table[slot]]].position != position)
            slot = (slot + 1) & mask;
        if (table[slot] == empty) {
            table[slot] = static_cast<std::uint32_t>(welded.points.size());
            welded.points.push_back(vertex);
        }
        welded.point_of.push_back(table[slot]);
    }
    return welded;
}

}  // namespace tubewright
