#include <fmt/core.h>

#include <cctype>

#include "core/curve/drawn.hpp"
#include "core/io/export/export_job.hpp"
#include "core/io/files/dxf_axes.hpp"
#include "core/io/files/escapes.hpp"

namespace tubewright {
namespace {

/// Calls `write(path, skeleton)` for each tube, until the export fails.
template <class Write>
void for_each_tube(ExportJob& job, const Write& write) {
    job.expect_items(job.plan.items.size());
    for (const SceneItem* item : job.plan.items) {
        for (const Body& tube : item->tubes()) write(*item->body.path, *tube.skeleton);
        if (!job.advance(1)) return;
    }
}

/// A layer of an R12 drawing has up to 31 capitals, digits, hyphens and underscores.
std::string layer_name(std::string_view name) {
    std::string layer(name.substr(0, 24));
    for (char& c : layer) {
        const auto byte = static_cast<unsigned char>(c);
        c = (byte < 128 && std::isalnum(byte) != 0) || c == '-' ? static_cast<char>(std::toupper(byte)) : '_';
    }
    return layer;
}

/// Returns the value of $INSUNITS.
int dxf_unit_code(Unit unit) {
    switch (unit) {
        case Unit::in: return 1;
        case Unit::ft: return 2;
        case Unit::mm: return 4;
        case Unit::cm: return 5;
        case Unit::m: return 6;
    }
    return 0;
}

class DxfEntities {
public:
    DxfEntities(ExportJob& job, std::string layer) : job_(job), layer_(std::move(layer)) {}

    void add(const Piece& piece) {
        if (const auto* arc = std::get_if<Arc>(&piece.shape)) return add_arc(*arc);
        add_as_arcs(piece, 0, 1);
    }

private:
    static std::string groups(int code, const Vec3& v) {
        return fmt::format("{}\n{:.15g}\n{}\n{:.15g}\n{}\n{:.15g}\n", code, v.x + 0.0, code + 10, v.y + 0.0, code + 20,
                           v.z + 0.0);
    }

    [[nodiscard]] Vec3 placed(const Vec3& point) const {
        return (point - job_.plan.origin) * from_metres(1, job_.unit);
    }

    void add_arc(const Arc& arc) {
        // An arc runs anticlockwise about its normal. Flat drawings are best with that pointing up.
        const Vec3 normal = glm::normalize(arc.normal());
        const bool backward = normal.z < 0;
        const glm::dmat3 axes = dxf_axes(backward ? -normal : normal);
        const Vec3 start = -arc.part(backward ? 1 : 0, 1).inward * axes;
        const double degrees = to_degrees(std::atan2(start.y, start.x)) + 360;
        job_.main_file().write(fmt::format("0\nARC\n8\n{}\n{}40\n{:.15g}\n50\n{:.15g}\n51\n{:.15g}\n{}", layer_,
                                           groups(10, placed(arc.centre()) * axes), from_metres(arc.radius, job_.unit),
                                           std::fmod(degrees, 360), std::fmod(degrees + to_degrees(arc.angle), 360),
                                           groups(210, axes[2])));
    }

    /// Halves the part of the piece until a line or an arc follows it closely.
    void add_as_arcs(const Piece& piece, double from, double to) {
        const Vec3 start = piece.point(from);
        const Vec3 end = piece.point(to);
        std::optional<Arc> arc = arc_through(start, piece.point((from + to) / 2), end);
        if (std::holds_alternative<Line>(piece.shape) || (arc && arc->angle < 1e-4)) arc.reset();
        const auto deviation_at = [&](double fraction) {
            const Vec3 point = piece.point(std::lerp(from, to, fraction));
            if (!arc) return glm::length(square_to(point - start, unit_or(end - start, x_axis)));
            return glm::distance(
                point, arc->centre() + unit_or(square_to(point - arc->centre(), arc->normal()), x_axis) * arc->radius);
        };
        if (to - from > 1e-3 &&
            std::max(deviation_at(0.25), deviation_at(0.75)) > 5e-5 * piece.length + 1e-14 * largest_part(end)) {
            add_as_arcs(piece, from, (from + to) / 2);
            add_as_arcs(piece, (from + to) / 2, to);
        } else if (arc) {
            add_arc(*arc);
        } else if (start != end) {
            job_.main_file().write(
                fmt::format("0\nLINE\n8\n{}\n{}{}", layer_, groups(10, placed(start)), groups(11, placed(end))));
        }
    }

    ExportJob& job_;
    std::string layer_;
};

}  // namespace

Result<> write_centreline_csv(ExportJob& job) {
    // Without the byte-order mark, Excel garbles names that are not ASCII.
    job.main_file().write(fmt::format("\ufeffPath,X [{0}],Y [{0}],Z [{0}]\n", symbol_of(job.unit)));
    const auto number = [&](double metres) { return format_number(from_metres(metres, job.unit), 13); };
    DistinctNames names;
    for_each_tube(job, [&](const Path& path, const Skeleton& skeleton) {
        const std::string name = csv_text(names.take(export_name(path)));
        std::vector<Vec3> points = ring_centres(skeleton);
        if (skeleton.centreline.closed && points.back() != points.front()) points.push_back(points.front());
        for (const Vec3& centre : points) {
            const Vec3 point = centre - job.plan.origin;
            job.main_file().write(
                fmt::format("{},{},{},{}\n", name, number(point.x), number(point.y), number(point.z)));
        }
    });
    return {};
}

Result<> write_centreline_dxf(ExportJob& job) {
    job.main_file().write(
        fmt::format("999\nTubewright centreline, {}\n0\nSECTION\n2\nHEADER\n9\n$ACADVER\n1\nAC1009\n"
                    "9\n$INSUNITS\n70\n{}\n0\nENDSEC\n0\nSECTION\n2\nENTITIES\n",
                    symbol_of(job.unit), dxf_unit_code(job.unit)));
    DistinctNames layers;
    for_each_tube(job, [&](const Path& path, const Skeleton& skeleton) {
        DxfEntities entities(job, layers.take(layer_name(export_name(path))));
        for (const Piece& piece : skeleton.centreline.pieces) entities.add(piece);
    });
    job.main_file().write("0\nENDSEC\n0\nEOF\n");
    return {};
}

}  // namespace tubewright
