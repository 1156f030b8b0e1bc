#include "core/sweep/sweeper.hpp"

#include <fmt/core.h>

#include "core/curve/hang.hpp"
#include "core/sweep/check_input.hpp"
#include "core/sweep/frames.hpp"
#include "core/sweep/refine.hpp"
#include "core/sweep/rings.hpp"
#include "core/sweep/tube_mesh.hpp"

namespace tubewright {
namespace {

/// A multiple of a power of two, which floats hold exactly; the world's own origin if that is about as near.
Vec3 origin_for(const Box& bounds) {
    const double extent = largest_part(bounds.size());
    if (largest_part(bounds.centre()) <= extent) return Vec3(0);
    const double step = std::ldexp(1.0, std::ilogb(extent));
    return glm::round(bounds.centre() / step) * step + 0.0;
}

Spacing spacing_for(const TubeOptions& options, const Profile& profile, const Box& nodes, double length,
                    std::size_t triangle_limit) {
    const Section& section = profile.section;
    const std::size_t band = (profile.outer.wall.band.size() + profile.bore.wall.band.size()) / 3;
    const double extent = largest_part(nodes.size()) + 2 * section.radius * section.reach;
    return {.tolerance = options.tolerance,
            .faceting = 1 - std::cos(pi / section.roundness),
            .largest_turn = 2 * pi / section.roundness,
            .smallest_gap = std::min(1e-6 * extent, length / 16),
            .most_stations = std::min(limits::rings, triangle_limit / band + 1)};
}

Result<> check_sizes(std::span<const Knot> knots, const Section& section) {
    for (const Knot& knot : knots) {
        if (std::min(knot.radius_in, knot.radius_out) * (1 - 1e-3) <= section.bore_inset) {
            const bool own = knot.arriving->radius || knot.leaving->radius || knot.leaving->radius_after;
            return fail((own ? fmt::format("node {}: ", knot.first_node) : "") +
                        "the wall is too thick for the radius: it leaves no bore");
        }
        if (!section.nests && knot.radius_in != knot.radius_out) {
            return fail(
                fmt::format("node {}: this outline cannot step in size, as its two sizes would cross; taper it instead",
                            knot.first_node));
        }
    }
    return {};
}

bool may_roll_or_taper(const Centreline& centreline, const TubeOptions& options) {
    return options.twist != 0 || options.frame == FrameMode::upright || options.curve.closed ||
           centreline.has_node_settings;
}

void clear_rings(Skeleton& skeleton) {
    skeleton.rings.clear();
    skeleton.bore_rings.clear();
    skeleton.blunt_corners.clear();
    skeleton.bounds = {};
}

void clear(Mesh& mesh) {
    mesh.vertices.clear();
    mesh.indices.clear();
    mesh.origin = {};
    mesh.bounds = {};
    mesh.topology = 0;
}

}  // namespace

std::unexpected<Error> mesh_too_large() {
    return fail(
        fmt::format("the mesh would pass the limit of {} million triangles, or {} million rings on a path; "
                    "use fewer sides or segments, less twist, or a larger tolerance",
                    limits::triangles / 1'000'000, limits::rings / 1'000'000));
}

struct Sweeper::Workspace {
    SectionOptions section_options;
    TextureOptions texture_options;
    std::shared_ptr<const Profile> profile;  ///< made from the two options above
    Buffer<Knot> knots;
    bool has_traced = false;
    Stations stations;
    Skeleton skeleton;  ///< stands in when the caller keeps no skeleton

    Result<> prepare_profile(const TubeOptions& options) {
        if (profile && section_options == options.section && texture_options == options.texture) return {};
        return make_profile(options.section, options.texture).transform([&](Profile made) {
            profile = std::make_shared<const Profile>(std::move(made));
            section_options = options.section;
            texture_options = options.texture;
        });
    }

    Result<> trace(std::span<const Node> nodes, const TubeOptions& options, Centreline& out) {
        const Result<Box> bounds =
            check_options(options).and_then([&] { return prepare_profile(options); }).and_then([&] {
                return check_nodes(nodes);
            });
        if (!bounds) return fail(bounds.error());
        const Section& section = profile->section;
        merge_nodes(nodes, options.curve.closed, section.radius, knots);
        if (section.hollow() || !section.nests) {
            if (Result<> sized = check_sizes(knots, section); !sized) return sized;
        }
        if (Result<> reaches = check_hanging_length(knots, options.curve); !reaches) return reaches;
        const bool is_first_build = !std::exchange(has_traced, true);
        trace_centreline(knots, options.curve, section.reach, out);
        out.node_bounds = *bounds;
        out.has_node_settings = std::ranges::any_of(nodes, &Node::has_settings);
        // A first build may be the only one, and what follows can have this memory.
        if (is_first_build && options.faces && knots.size() * sizeof(Knot) >= large_block) Buffer<Knot>().swap(knots);
        return {};
    }

    Result<> sweep(Skeleton& out, const TubeOptions& options, Mesh& mesh, std::size_t triangle_limit) {
        if (out.centreline.pieces.empty()) return {};
        if (Result<> prepared = prepare_profile(options); !prepared) return prepared;
        const Section& section = profile->section;
        const Spacing spacing =
            spacing_for(options, *profile, out.centreline.node_bounds, out.centreline.length, triangle_limit);
        if (!place_stations(out.centreline, spacing, stations)) return mesh_too_large();
        carry_frames(stations);
        add_roll(stations, options);
        if (may_roll_or_taper(out.centreline, options) && !refine_stations(section, spacing, stations))
            return mesh_too_large();
        place_rings(stations, section, out);
        if (section.hollow()) set_steps_back(out.rings, section.wall, out.bore_rings);
        out.caps = options.caps;
        out.reach = section.reach;
        out.dome = section.dome;
        if (out.section.get() != &section) out.section = {profile, &section};
        out.circular = section.circular;
        out.tolerance = spacing.tolerance_at(section.radius);

        if (!options.faces) clear(mesh);
        mesh.origin = origin_for(out.bounds);
        mesh.bounds = out.bounds;
        if (!options.faces) return {};

        const double end_radius = std::max(out.rings.front().radius, out.rings.back().radius);
        const double dome_steps =
            options.caps == Caps::round ? spacing.steps_for_arc(end_radius, pi / 2, end_radius) : 0;
        const auto steps = static_cast<int>(std::clamp<double>(dome_steps, 2, limits::sides / 4.0));
        if (!build_tube_mesh({&out, 1}, *profile, steps, triangle_limit, mesh)) return mesh_too_large();
        return {};
    }
};

Sweeper::Sweeper() : workspace_(std::make_unique<Workspace>()) {}
Sweeper::Sweeper(Sweeper&&) noexcept = default;
Sweeper& Sweeper::operator=(Sweeper&&) noexcept = default;
Sweeper::~Sweeper() = default;

Result<> Sweeper::sweep(std::span<const Node> nodes, const TubeOptions& options, Mesh& mesh) {
    return sweep(nodes, options, mesh, workspace_->skeleton);
}

Result<> Sweeper::sweep(std::span<const Node> nodes, const TubeOptions& options, Mesh& mesh, Skeleton& skeleton,
                        std::size_t triangle_limit) {
    if (Result<> traced = trace(nodes, options, skeleton.centreline); !traced) {
        skeleton = {};
        clear(mesh);
        return traced;
    }
    return sweep(skeleton, options, mesh, triangle_limit);
}

Result<> Sweeper::trace(std::span<const Node> nodes, const TubeOptions& options, Centreline& centreline) {
    Result<> traced = workspace_->trace(nodes, options, centreline);
    if (!traced) centreline = {};
    return traced;
}

Result<> Sweeper::sweep(Skeleton& skeleton, const TubeOptions& options, Mesh& mesh, std::size_t triangle_limit) {
    clear_rings(skeleton);
    Result<> swept = workspace_->sweep(skeleton, options, mesh, std::min(triangle_limit, limits::triangles));
    if (!swept) skeleton = {};
    if (skeleton.rings.empty()) clear(mesh);
    return swept;
}

std::span<const Station> Sweeper::stations() const {
    return workspace_->stations;
}

Result<Mesh> sweep_tube(std::span<const Vec3> points, const TubeOptions& options) {
    Mesh mesh;
    const std::vector<Node> nodes(points.begin(), points.end());
    return Sweeper().sweep(nodes, options, mesh).transform([&] { return std::move(mesh); });
}

}  // namespace tubewright
