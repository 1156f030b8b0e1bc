#include "core/io/export/weld.hpp"

#include "core/base/position_table.hpp"

namespace tubewright {
namespace {

/// Marks every vertex that shares its position, and a few that do not. Two bits for each hash do it, which spares most
/// vertices the time and the memory of a place in a table.
std::vector<bool> possible_repeats(std::span<const Vertex> vertices) {
    const std::size_t bits = 8 * vertices.size();
    std::vector<bool> once(bits);
    std::vector<bool> twice(bits);
    for (const Vertex& vertex : vertices) {
        const std::size_t bit = hash_below(bits, vertex.position);
        (once[bit] ? twice : once)[bit] = true;
    }
    std::vector<bool> marks(vertices.size());
    for (std::size_t i = 0; i < marks.size(); ++i) marks[i] = twice[hash_below(bits, vertices[i].position)];
    return marks;
}

Weld weld(std::span<const Vertex> vertices) {
    const std::vector<bool> may_repeat = possible_repeats(vertices);
    PositionTable table(static_cast<std::size_t>(std::ranges::count(may_repeat, true)));
    const auto position_of = [&](std::uint32_t vertex) { return vertices[vertex].position; };
    Weld welded{std::vector<std::uint32_t>(vertices.size()), std::vector<bool>(vertices.size())};
    for (std::uint32_t vertex = 0; vertex < vertices.size(); ++vertex) {
        const std::uint32_t first =
            may_repeat[vertex] ? table.first_at(position_of(vertex), vertex, position_of) : vertex;
        welded.is_first[vertex] = first == vertex;
        welded.point_of[vertex] = first == vertex ? welded.points++ : welded.point_of[first];
    }
    return welded;
}

}  // namespace

std::vector<WeldedPart> weld_parts(const ExportShape& shape) {
    std::vector<WeldedPart> parts;
    std::size_t points = 0;
    for (const PlacedPart& placed : shape.parts) {
        const bool is_same = !parts.empty() && parts.back().placed.part == placed.part;
        parts.push_back(
            {placed, is_same ? parts.back().weld : std::make_shared<const Weld>(weld(placed.mesh().vertices)), points});
        points += parts.back().weld->points;
    }
    return parts;
}

}  // namespace tubewright
