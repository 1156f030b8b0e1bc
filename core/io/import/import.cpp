#include "core/io/import.hpp"

#include <fmt/format.h>

#include "core/document/drawn_edits.hpp"
#include "core/io/files/files.hpp"
#include "core/io/import/drawings/drawings.hpp"
#include "core/io/import/round_radius.hpp"
#include "core/io/import/tables/bend_import.hpp"
#include "core/io/import/tables/point_list.hpp"
#include "core/io/project.hpp"

namespace tubewright {
namespace {

/// A drawing has finer detail than a route, so its tubes are thinner, and fit round its curves unless those are tiny.
double thickest_for_drawing(const std::vector<Path>& paths, double size) {
    double tightest = infinity;
    for (const Path& path : paths) {
        for (std::size_t leg = 0; leg < leg_count(path); ++leg) {
            const SpanShape shape = span_between(path.nodes[leg], path.nodes[(leg + 1) % path.nodes.size()]);
            if (const auto* arc = std::get_if<Arc>(&shape)) tightest = std::min(tightest, arc->radius);
            const auto* cubic = std::get_if<Cubic>(&shape);
            for (int i = 1; cubic && i < 8; ++i) tightest = std::min(tightest, 1 / cubic->curvature(i / 8.0));
        }
    }
    return std::clamp(0.8 * tightest, size / 400, size / 50);
}

/// The usual radius, or for a small import a round one that is at most a twentieth of its size.
double radius_to_suit(const std::vector<Path>& paths) {
    Box box;
    for (const Path& path : paths) box.add(node_bounds(path));
    const double size = largest_part(box.size());
    return round_radius_under(is_drawn(paths.front()) ? thickest_for_drawing(paths, size) : size / 20);
}

void close_if_it_returns(Path& path) {
    std::vector<Node>& nodes = path.nodes;
    if (nodes.size() < 4 || is_drawn(path)) return;
    // Points that a script computed come back to the start only to within rounding.
    const double reach = glm::distance(nodes[0].position, nodes[nodes.size() / 2].position);
    if (glm::distance(nodes.front().position, nodes.back().position) > reach * 1e-12) return;
    nodes.pop_back();
    path.style.tube.curve.closed = true;
}

void place(Path& path, UpAxis up, double scale) {
    if (up == UpAxis::z && scale == 1) return;
    move_nodes(path, every_node, {.turn = glm::dmat3(x_axis, to_z_up(y_axis, up), to_z_up(z_axis, up)) * scale});
    for (Node& node : path.nodes) {
        if (node.settings().radius) change_settings(node, [&](NodeSettings& own) { *own.radius *= scale; });
    }
}

OpenedDocument document_of(Drawing drawing, UpAxis up, double scale) {
    OpenedDocument opened{
        .imported = true, .warnings = std::move(drawing.warnings), .states_unit = drawing.states_unit};
    opened.document.unit = drawing.unit;
    for (Path& path : drawing.paths) place(path, up, scale);
    const double radius = radius_to_suit(drawing.paths);
    opened.document.next_style.tube.section.radius = radius;
    for (Path& path : drawing.paths) {
        close_if_it_returns(path);
        const auto sized =
            std::ranges::find_if(path.nodes, [](const Node& node) { return node.settings().radius.has_value(); });
        path.style.tube.section.radius = sized == path.nodes.end() ? radius : *sized->settings().radius;
        opened.document.add(std::move(path));
    }
    return opened;
}

Result<Drawing> read_drawing(std::string_view text, std::string_view extension, const ImportOptions& options,
                             const Progress& progress) {
    if (std::ranges::count(drawing_extensions, extension) == 0) return read_point_list(text, options, progress);
    if (!options.columns.empty()) return fail("is a drawing, and --columns is for point lists");
    if (extension == ".svg") return read_svg(text, progress);
    return (extension == ".dxf" ? read_dxf : read_obj_lines)(text, options.unit.value_or(Unit::m), progress);
}

Result<OpenedDocument> import_text(std::string_view text, std::string_view extension, UpAxis up,
                                   const ImportOptions& options, const Progress& progress) {
    if (std::ranges::count(drawing_extensions, extension) == 0) {
        if (const std::optional<BendLayout> layout = find_bend_layout(text, options.columns))
            return import_bends(text, *layout, options, progress);
    }
    Result<Drawing> drawing = read_drawing(text, extension, options, progress);
    if (!drawing) return fail(drawing.error());
    if (std::ranges::all_of(drawing->paths, [](const Path& path) { return path.nodes.size() < 2; })) {
        return fail(drawing->paths.size() == 1 ? "has only one point, and a path needs two"
                                               : "has only one point in each path: an empty line or a change in "
                                                 "the path column starts a new one");
    }
    return document_of(std::move(*drawing), up, options.scale);
}

Result<OpenedDocument> import_file(const std::filesystem::path& file, const ImportOptions& options,
                                   const Progress& progress) {
    const std::string extension = extension_of(file);
    if (!extension.empty() && std::ranges::count(point_list_extensions, extension) == 0 &&
        std::ranges::count(drawing_extensions, extension) == 0) {
        return fail(fmt::format("is not a project ({}), a point list ({}) or a drawing ({})", project_extension,
                                fmt::join(point_list_extensions, ", "), fmt::join(drawing_extensions, ", ")));
    }
    // The DXF reader knows its binary forms, and says so.
    const Result<std::string> text = extension == ".dxf" ? read_file(file).map(decode_text) : read_text(file);
    if (!text) return fail(text.error());
    Result<OpenedDocument> opened =
        import_text(*text, extension, options.up.value_or(usual_up_axis(file)), options, progress);
    if (opened && options.unit.value_or(opened->document.unit) != opened->document.unit) {
        opened->warnings.push_back(fmt::format("the file states its own unit, so the document is in {}, not {}",
                                               symbol_of(opened->document.unit), symbol_of(*options.unit)));
    }
    return opened;
}

}  // namespace

Result<OpenedDocument> open_document(const std::filesystem::path& file, const ImportOptions& options,
                                     const Progress& progress) {
    if (extension_of(file) != project_extension) {
        return import_file(file, options, progress).map_error([&](const Error& error) { return in_file(file, error); });
    }
    Result<Document> document = load_project(file, progress);
    if (!document) return fail(document.error());
    OpenedDocument opened{std::move(*document)};
    if (options.unit.value_or(opened.document.unit) != opened.document.unit || options.up == UpAxis::y ||
        !options.columns.empty() || options.scale != 1) {
        opened.warnings.push_back(
            fmt::format("--unit, --up, --scale and --columns do not apply to a project; this one is in {}",
                        symbol_of(opened.document.unit)));
    }
    return opened;
}

Result<std::vector<Node>> read_pasted_rows(std::string_view text, Unit unit) {
    if (find_bend_layout(text, "")) return fail("these rows are bends, not points: paste them in the Bends tab");
    const Result<Drawing> drawing = read_point_list(text, {.unit = unit}, {});
    if (!drawing) return fail(drawing.error());
    std::vector<Node> nodes;
    for (const Path& path : drawing->paths) nodes.insert(nodes.end(), path.nodes.begin(), path.nodes.end());
    return nodes;
}

UpAxis usual_up_axis(const std::filesystem::path& file) {
    return extension_of(file) == ".obj" ? UpAxis::y : UpAxis::z;
}

bool is_obj_of_lines(const std::filesystem::path& file) {
    return extension_of(file) == ".obj" && read_file(file).map(holds_only_lines).value_or(false);
}

}  // namespace tubewright
