#include "core/io/import.hpp"

#include <fmt/format.h>

#include "core/base/limits.hpp"
#include "core/io/files.hpp"
#include "core/io/project.hpp"
#include "core/io/readers/point_list.hpp"

namespace tubewright {
namespace {

/// The usual radius, or for a small drawing a round one that is at most a twentieth of its size.
double radius_to_suit(const std::vector<Path>& paths) {
    Box box;
    for (const Path& path : paths) {
        for (const Node& node : path.nodes) box.add(node.position);
    }
    const double usual = SectionOptions{}.radius;
    const double most = largest_part(box.size()) / 20 * (1 + 1e-9);
    if (most >= usual || most < limits::smallest_length) return usual;
    const double per_metre = std::pow(10, -std::floor(std::log10(most)));
    const double leading = most * per_metre;
    return (leading >= 5 ? 5 : (leading >= 2 ? 2 : 1)) / per_metre;
}

void close_if_it_returns(Path& path) {
    std::vector<Node>& nodes = path.nodes;
    if (nodes.size() < 4) return;
    // Points that a script computed come back to the start only to within rounding.
    const double reach = glm::distance(nodes[0].position, nodes[nodes.size() / 2].position);
    if (glm::distance(nodes.front().position, nodes.back().position) > reach * 1e-12) return;
    nodes.pop_back();
    path.style.tube.curve.closed = true;
}

OpenedDocument document_of(Drawing drawing, UpAxis up) {
    OpenedDocument opened{.imported = true, .warnings = std::move(drawing.warnings)};
    opened.document.unit = drawing.unit;
    const double radius = radius_to_suit(drawing.paths);
    opened.document.next_style.tube.section.radius = radius;
    for (Path& path : drawing.paths) {
        for (Node& node : path.nodes) node.position = to_z_up(node.position, up);
        close_if_it_returns(path);
        const auto sized = std::ranges::find_if(path.nodes, &Node::has_settings);
        path.style.tube.section.radius = sized == path.nodes.end() ? radius : sized->settings().radius.value_or(radius);
        opened.document.add(std::move(path));
    }
    return opened;
}

Result<OpenedDocument> import_file(const std::filesystem::path& file, const ImportOptions& options,
                                   const Progress& progress) {
    const std::string extension = extension_of(file);
    if (!extension.empty() && std::ranges::count(point_list_extensions, extension) == 0) {
        return fail(fmt::format("is not a project ({}) or a point list ({})", project_extension,
                                fmt::join(point_list_extensions, ", ")));
    }
    const Result<std::string> text = read_file(file).map(decode_text);
    if (!text) return fail(text.error());
    Result<Drawing> drawing = read_point_list(*text, options, progress);
    if (!drawing) return fail(drawing.error());
    if (std::ranges::all_of(drawing->paths, [](const Path& path) { return path.nodes.size() < 2; })) {
        return fail(drawing->paths.size() == 1 ? "has only one point, and a path needs two"
                                               : "has only one point in each path: an empty line or a change in "
                                                 "the path column starts a new one");
    }
    if (options.unit.value_or(drawing->unit) != drawing->unit) {
        drawing->warnings.push_back(fmt::format("the file states its own unit, so the document is in {}, not {}",
                                                symbol_of(drawing->unit), symbol_of(*options.unit)));
    }
    return document_of(std::move(*drawing), options.up.value_or(UpAxis::z));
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
        !options.columns.empty()) {
        opened.warnings.push_back(fmt::format("--unit, --up and --columns do not apply to a project; this one is in {}",
                                              symbol_of(opened.document.unit)));
    }
    return opened;
}

Result<std::vector<Node>> read_pasted_rows(std::string_view text, Unit unit) {
    const Result<Drawing> drawing = read_point_list(text, {.unit = unit}, {});
    if (!drawing) return fail(drawing.error());
    std::vector<Node> nodes;
    for (const Path& path : drawing->paths) nodes.insert(nodes.end(), path.nodes.begin(), path.nodes.end());
    return nodes;
}

}  // namespace tubewright
