#include "tests/support/invariants.hpp"

#include "core/problems/kinds/bend_does_not_fit.hpp"
#include "tests/support/mesh_measures.hpp"

namespace tubewright {
namespace {

bool is_finite(const Vec3& v) {
    return std::isfinite(v.x + v.y + v.z);
}

std::string broken_in_buffers(const Mesh& mesh) {
    for (const Vertex& vertex : mesh.vertices) {
        if (!is_finite(vertex.position) || !is_finite(Vec3(vertex.uv, 0))) return "a vertex is not finite";
        if (!(std::abs(glm::length(vertex.normal) - 1) < 1e-3)) return "a normal is not of unit length";
    }
    if (std::ranges::max(mesh.indices) >= mesh.vertices.size()) return "an index is out of range";
    Box all = mesh.bounds;
    all.add(vertex_bounds(mesh));
    const double rounding = 1e-6 * largest_part(all.size()) + 1e-15 * largest_part(all.centre());
    return largest_part(all.size() - mesh.bounds.size()) <= rounding ? "" : "a vertex is outside the bounds";
}

bool can_be_shown(const Problem& problem) {
    const auto is_finite_fact = [](const Fact& fact) {
        return !std::holds_alternative<double>(fact.value) || std::isfinite(std::get<double>(fact.value));
    };
    return problem.node <= problem.last_node && problem.last_node < problem.path->nodes.size() &&
           is_finite(problem.position) && problem.size > 0 && std::ranges::all_of(facts_of(problem), is_finite_fact) &&
           !describe(problem, Unit::mm).empty();
}

long euler_number_for(const TubeOptions& options) {
    const bool hollow = options.section.wall > 0;
    if (options.curve.closed || options.caps == Caps::none) return 0;
    if (options.caps == Caps::round) return hollow ? 4 : 2;
    return hollow ? 0 : 2;
}

std::string broken_in_topology(const WeldedMesh& welded, const TubeOptions& options, bool has_ends) {
    if (welded.unpaired_edges() != (has_ends ? welded.open_edges() : 0)) return "an edge is not paired";
    if (welded.flat_triangles() > 0) return "a triangle has no area";
    return welded.euler_number() == euler_number_for(options) ? "" : "the Euler number is wrong";
}

/// Touching is no clash, but welding joins the parts that touch.
bool touches_itself(const Tube& tube) {
    Path path = *tube.body.path;
    path.style.clearance = nominal_radius(path.style.tube.section) / 1000 + 2 * tube.skeleton().tolerance;
    const Body body{std::make_shared<const Path>(std::move(path)), tube.body.skeleton};
    return !find_clashes({&body, 1}).empty();
}

}  // namespace

bool is_sound(const std::vector<Problem>& problems) {
    return std::ranges::all_of(problems,
                               [](const Problem& problem) { return problem.as<BendDoesNotFit>() != nullptr; });
}

std::string broken_invariant(const Tube& tube, const std::vector<Problem>& problems) {
    if (tube.mesh.indices.empty()) return tube.skeleton().rings.empty() ? "" : "there are rings but no faces";
    if (!tube.error.empty()) return "a refusal left a mesh";
    if (std::string broken = broken_in_buffers(tube.mesh); !broken.empty()) return broken;
    if (!std::ranges::all_of(problems, can_be_shown)) return "a problem cannot be shown";

    const TubeOptions& options = tube.body.path->style.tube;
    const bool has_ends = !options.curve.closed && options.caps == Caps::none;
    const WeldedMesh welded(tube.mesh);
    if (!has_ends && welded.open_edges() > 0) return "the mesh is open";
    if (!is_sound(problems)) return "";
    std::string broken = broken_in_topology(welded, options, has_ends);
    if (!broken.empty() && touches_itself(tube)) broken.clear();
    return broken;
}

}  // namespace tubewright
