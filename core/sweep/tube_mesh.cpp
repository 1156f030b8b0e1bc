// A tube's mesh is a stencil of its section, stamped at each ring and stitched to the stamp before. The same code runs
// twice: first it only counts, so that the mesh is allocated once, and then it writes.

#include "core/sweep/tube_mesh.hpp"

#include "core/sweep/lean.hpp"
#include "core/sweep/mesh_writer.hpp"
#include "core/sweep/rings.hpp"

namespace tubewright {
namespace {

using Floats = glm::vec3;

/// An end faces along the path (+1) or against it (-1).
using Way = float;

/// Every vertex is placed by this one formula, which is what makes split vertices bit-identical.
Placement placement_of(const Ring& ring, double radius, const Vec3& origin, const Shading& a, const Shading& b,
                       const Shading& c) {
    const auto size = static_cast<float>(radius);
    return {Lanes(ring.axis_x * size, a), Lanes(ring.axis_y * size, b), Lanes(ring.centre - origin, c)};
}

template <class Out>
class TubeLayout {
public:
    TubeLayout(const Skeleton& skeleton, const Profile& profile, int dome_steps, Out& out)
        : skeleton_(skeleton),
          profile_(profile),
          section_(profile.section),
          uv_rate_(profile.uv_rate(skeleton.centreline.length, skeleton.centreline.closed)),
          dome_steps_(dome_steps),
          out_(out) {}

    void lay_out() {
        const std::span<const Ring> rings = skeleton_.rings;
        add_skin(profile_.outer, rings);
        if (section_.hollow()) add_skin(profile_.bore, skeleton_.bore_rings.empty() ? rings : skeleton_.bore_rings);
        if (skeleton_.centreline.closed) return;
        for (const Way way : {-1.0F, 1.0F}) add_cap(way < 0 ? rings.front() : rings.back(), way);
    }

private:
    static Way facing_of(const Skin& skin, Way way) { return skin.facing == Facing::outward ? way : -way; }

    void add_wall_ring(const Skin& skin, const Ring& ring, double radius, bool leans) {
        if constexpr (Out::writes) {
            const Floats binormal = glm::cross(ring.tangent, ring.normal);
            out_.stamp(skin.wall,
                       placement_of(ring, radius, out_.origin(), {ring.normal, {1, 1}}, {binormal},
                                    {.uv = uv_rate_ * ring.distance}),
                       !leans);
        }
        out_.vertices += skin.wall.points.size();
    }

    /// Leans the normals of the wall ring that was added last.
    void lean(const Skin& skin, const Ring& ring, double radius, const Turning& turning) {
        if constexpr (Out::writes) {
            lean_normals(skin.wall, ring, static_cast<float>(radius), turning,
                         out_.next_vertex() - skin.wall.points.size());
        }
    }

    void add_flat_ring(const Skin& skin, const Ring& ring, Way faces, bool with_centre = false) {
        if constexpr (Out::writes) {
            const double radius = ring.radius - skin.inset;
            const auto scale = static_cast<float>(radius / profile_.tile);
            const Shading middle{ring.tangent * faces, {0.5, 0.5}};
            out_.stamp(skin.flat,
                       placement_of(ring, radius, out_.origin(), {.uv = {faces * scale, -scale}}, {}, middle), true);
            if (with_centre) {
                out_.next_vertex()[skin.flat.points.size()] = {ring.centre - out_.origin(), middle.normal, middle.uv};
            }
        }
        out_.vertices += skin.flat.points.size() + (with_centre ? 1 : 0);
    }

    void add_skin(const Skin& skin, std::span<const Ring> rings) {
        for (std::size_t i = 0; i < rings.size(); ++i) {
            const Ring& ring = rings[i];
            const Stencil& stencil = is_shoulder(ring) ? skin.flat : skin.wall;
            if (is_shoulder(ring)) {
                add_flat_ring(skin, ring, facing_of(skin, ring.slope > 0 ? -1 : 1));
            } else {
                const bool leans = ring.slope != 0 || (ring.twist != 0 && !section_.circular);
                add_wall_ring(skin, ring, ring.radius - skin.inset, leans);
                if (Out::writes && leans) lean(skin, ring, ring.radius - skin.inset, turning_at(rings, i));
            }
            if (ring.joined) out_.join(stencil.band, 2 * stencil.points.size());
        }
    }

    void add_cover(const Skin& skin, const Ring& end, Way way) {
        const Way faces = facing_of(skin, way);
        const std::size_t first = out_.vertices;
        add_flat_ring(skin, end, faces, skin.has_fan);
        out_.join(skin.cover, out_.vertices - first, {.flipped = faces < 0});
    }

    void add_rim(const Ring& end, Way way) {
        const std::size_t first = out_.vertices;
        add_flat_ring(profile_.outer, end, way);
        add_flat_ring(profile_.bore, end, way);
        out_.join(section_.rim, out_.vertices - first, {.flipped = way < 0});
    }

    /// A dome is made of smaller and smaller copies of the end ring, out to a pole.
    void add_dome(const Skin& skin, const Ring& end, Way way, double depth) {
        const double base = end.radius - skin.inset;
        for (int step = 0; step <= dome_steps_; ++step) {
            const bool pole = step == dome_steps_;
            const double angle = pi / 2 * (static_cast<double>(step) / dome_steps_);
            const double radius = pole ? 0 : base * std::cos(angle);
            Ring ring = end;
            ring.centre += Vec3(end.tangent) * (way * depth * std::sin(angle));
            ring.distance += way * angle * (base + depth) / 2;
            ring.slope = static_cast<float>(-way * std::tan(angle) * base / depth);
            add_wall_ring(skin, ring, radius, true);
            lean(skin, ring, radius, {});
            if (step > 0) out_.join(skin.wall.band, 2 * skin.wall.points.size(), {0, pole ? 2U : 1U, way < 0});
        }
    }

    void add_cap(const Ring& end, Way way) {
        if (skeleton_.caps == Caps::flat) {
            section_.hollow() ? add_rim(end, way) : add_cover(profile_.outer, end, way);
        } else if (skeleton_.caps == Caps::round) {
            const double depth = end.radius * section_.dome;
            add_dome(profile_.outer, end, way, depth);
            if (!section_.hollow()) return;
            // A concave bore's dome could break out of the outer one, so it ends flat.
            const double wall =
                section_.bore_inset > 0 ? section_.bore_inset : section_.wall * end.radius / section_.radius;
            section_.convex ? add_dome(profile_.bore, end, way, depth - wall) : add_cover(profile_.bore, end, way);
        }
    }

    const Skeleton& skeleton_;
    const Profile& profile_;
    const Section& section_;
    Vec2 uv_rate_;
    int dome_steps_;
    Out& out_;
};

}  // namespace

bool build_tube_mesh(std::span<const Skeleton> skeletons, const Profile& profile, int dome_steps,
                     std::size_t triangle_limit, Mesh& mesh) {
    const auto lay_out = [&](auto& out) {
        for (const Skeleton& skeleton : skeletons) TubeLayout(skeleton, profile, dome_steps, out).lay_out();
    };
    MeshCounter counter{.topology = profile.fingerprint};
    lay_out(counter);
    if (counter.indices / 3 > triangle_limit) return false;
    run_widest([&]<class Width>(Width) {
        MeshWriter<Width> writer(mesh, counter);
        lay_out(writer);
    });
    return true;
}

}  // namespace tubewright
