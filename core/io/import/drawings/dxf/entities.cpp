#include "core/io/import/drawings/dxf/entities.hpp"

#include "core/io/files/dxf_axes.hpp"

namespace tubewright {
namespace {

// Flags of a POLYLINE, and of its vertices.
constexpr int closed_flag = 1;
constexpr int in_space_flag = 8;
constexpr int mesh_flags = 16 | 64;
constexpr int spline_frame_flag = 16;

struct PolylineVertex {
    Vec3 position;
    double bulge;  ///< the tangent of a quarter of the next span's angle, anticlockwise
};

/// Returns the turn anticlockwise from one angle to the other: above 0, and at most a whole turn.
double sweep_between(double from, double to) {
    const double sweep = to - from - 2 * pi * std::floor((to - from) / (2 * pi));
    // A whole turn is often written with too few digits.
    return sweep < 1e-9 || (to - from > pi && sweep < 1e-4) || sweep > 2 * pi - 1e-4 ? 2 * pi : sweep;
}

void draw_polyline(const std::vector<PolylineVertex>& vertices, bool closed, Pen& pen) {
    if (vertices.empty()) return;
    pen.move_to(vertices.front().position);
    for (std::size_t i = 0; i + (closed ? 0 : 1) < vertices.size(); ++i) {
        const auto& [start, bulge] = vertices[i];
        const Vec3& end = vertices[(i + 1) % vertices.size()].position;
        if (std::abs(bulge) < 1e-7) {
            pen.line_to(end);
            continue;
        }
        const Vec3 centre = (start + end) / 2.0 + glm::cross(z_axis, end - start) * ((1 / bulge - bulge) / 4);
        pen.arc_to({centre, start - centre, glm::cross(z_axis, start - centre)}, 0, 4 * std::atan(bulge), end);
    }
}

std::vector<PolylineVertex> light_vertices(const DxfRecord& polyline) {
    const double elevation = polyline.number(38);
    std::vector<PolylineVertex> vertices;
    for (const auto& [code, value] : polyline.numbers) {
        if (code == 10) vertices.push_back({{value, 0, elevation}, 0});
        if (code == 20 && !vertices.empty()) vertices.back().position.y = value;
        if (code == 42 && !vertices.empty()) vertices.back().bulge = value;
    }
    return vertices;
}

std::vector<PolylineVertex> heavy_vertices(const DxfRecord& polyline, std::span<const DxfRecord> records) {
    const bool flat = !polyline.has_flag(in_space_flag);
    const double elevation = polyline.number(30);
    std::vector<PolylineVertex> vertices;
    for (const DxfRecord& record : records) {
        if (record.has_flag(spline_frame_flag)) continue;
        vertices.push_back({record.point(10), flat ? record.number(42) : 0});
        if (flat && elevation != 0) vertices.back().position.z = elevation;
    }
    return vertices;
}

void draw_round(const DxfRecord& entity, Pen& pen) {
    const double radius = std::abs(entity.number(40));
    const double from = to_radians(entity.number(50));
    const double to = to_radians(entity.number(51, 360));
    if (from == to) return;
    pen.arc({entity.point(10), x_axis * radius, y_axis * radius}, from, sweep_between(from, to));
}

void draw_ellipse(const DxfRecord& entity, Pen& pen) {
    const Vec3 major = entity.point(11);
    const Vec3 minor = glm::cross(plane_of(entity).linear[2], major) * entity.number(40, 1);
    pen.arc({entity.point(10), major, minor}, entity.number(41),
            sweep_between(entity.number(41), entity.number(42, 2 * pi)));
}

}  // namespace

Transform plane_of(const DxfRecord& entity) {
    return {dxf_axes(unit_or(entity.point(210, z_axis), z_axis))};
}

Result<bool> draw_entity(const DxfRecord& entity, std::span<const DxfRecord> vertices, Pen& pen) {
    const std::string_view type = entity.type;
    const bool is_round = type == "ARC" || type == "CIRCLE";
    if (is_round || type == "LWPOLYLINE" || (type == "POLYLINE" && !entity.has_flag(in_space_flag))) {
        pen.placement = pen.placement * plane_of(entity);
    }
    if (type == "LINE") {
        pen.move_to(entity.point(10));
        pen.line_to(entity.point(11));
    } else if (is_round) {
        draw_round(entity, pen);
    } else if (type == "ELLIPSE") {
        draw_ellipse(entity, pen);
    } else if (type == "LWPOLYLINE") {
        draw_polyline(light_vertices(entity), entity.has_flag(closed_flag), pen);
    } else if (type == "POLYLINE" && !entity.has_flag(mesh_flags)) {
        draw_polyline(heavy_vertices(entity, vertices), entity.has_flag(closed_flag), pen);
    } else if (type == "SPLINE" || type == "HELIX") {
        return draw_spline(entity, pen).transform([] { return true; });
    } else {
        return false;
    }
    return true;
}

}  // namespace tubewright
