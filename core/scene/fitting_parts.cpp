#include "core/scene/fitting_parts.hpp"

#include "core/pipework/brackets.hpp"
#include "core/pipework/fittings/shape_maker.hpp"

namespace tubewright {
namespace {

const Material hardware{MaterialPreset::galvanised};
const Material wheel{MaterialPreset::painted};

/// Ribs and stripes belong to the pipe, not to what is bolted on it.
Material body_material(const Material& pipe) {
    using enum MaterialPreset;
    constexpr std::array plain{steel, galvanised, copper, painted, rusty, pvc, uv_checker};
    return std::ranges::count(plain, pipe.preset) > 0 ? pipe : hardware;
}

/// Takes Z as near to `up` as is square to X.
Instance placed(const Vec3& offset, const Vec3& x, const Vec3& up) {
    const Vec3 across = square_to(up, x);
    const Vec3 z = length_squared(across) > 1e-12 ? glm::normalize(across) : level_left_of(x);
    return {offset, glm::mat3(x, glm::cross(z, x), z)};
}

void add_instanced(SceneItem& item, Mesh mesh, const Material& material, const std::vector<Instance>& instances) {
    if (mesh.indices.empty()) return;
    Box own;
    for (const Vertex& vertex : mesh.vertices) own.add(Vec3(vertex.position));
    mesh.origin = item.parts.front().mesh.origin;
    mesh.bounds = {};
    for (const Instance& instance : instances) {
        const glm::dmat3 turn = instance.rotation;
        const Vec3 centre = mesh.origin + instance.offset + turn * own.centre();
        const Vec3 half = glm::dmat3(glm::abs(turn[0]), glm::abs(turn[1]), glm::abs(turn[2])) * own.size() * 0.5001;
        mesh.bounds.add({centre - half, centre + half});
    }
    item.parts.push_back({std::move(mesh), material, 0, instances});
}

/// Fittings of one kind and size.
struct Group {
    const Fitting* first = nullptr;
    std::vector<Instance> instances;
    std::vector<Instance> feet;
};

}  // namespace

void mesh_fittings(SceneItem& item) {
    item.parts.resize(item.tube_parts);
    if (item.fittings.empty()) return;
    const Style& style = item.body.path->style;
    Mesh rods{.origin = item.parts.front().mesh.origin};
    std::map<std::tuple<FittingKind, double, double, double>, Group> groups;
    for (const Fitting& fitting : item.fittings) {
        const double slant = fitting.parent_radius > 0 ? glm::dot(fitting.along, fitting.toward) : 0;
        Group& group = groups[{fitting.kind, fitting.radius, fitting.parent_radius, slant}];
        group.first = &fitting;
        const Vec3 offset = fitting.position - rods.origin;
        group.instances.push_back(placed(offset, fitting.along, fitting.toward));
        if (fitting.kind != FittingKind::bracket) continue;
        const Vec3& normal = fitting.surface_normal;
        group.feet.push_back(
            placed(offset + fitting.toward * fitting.reach, glm::normalize(square_to(fitting.along, normal)), normal));
        add_bracket_rod(rods, fitting);
    }
    const int sides = style.tube.section.sides;
    for (const auto& [key, group] : groups) {
        FittingShape shape = shape_of(*group.first, sides);
        add_instanced(item, std::move(shape.body), body_material(style.material), group.instances);
        add_instanced(item, std::move(shape.hardware), hardware, group.instances);
        add_instanced(item, std::move(shape.wheel), wheel, group.instances);
        if (!group.feet.empty()) add_instanced(item, bracket_foot(group.first->radius, sides), hardware, group.feet);
    }
    for (std::size_t i = 0; i < rods.vertices.size(); ++i) rods.bounds.add(rods.world_position(i));
    if (!rods.indices.empty()) item.parts.push_back({std::move(rods), hardware});
}

}  // namespace tubewright
