#include "app/workbench/import_preview.hpp"

#include "core/document/node_edits.hpp"
#include "core/document/path_edits.hpp"

namespace tubewright {
namespace {

/// ImGui numbers the vertices of a window in 16 bits, and a line takes up to four for each point.
constexpr std::size_t most_points = 6000;

std::vector<Vec3> points_along(const Centreline& centreline, int curve_steps) {
    std::vector<Vec3> points;
    for (const Piece& piece : centreline.pieces) {
        const int steps = std::holds_alternative<Line>(piece.shape) ? 1 : curve_steps;
        for (int step = points.empty() ? 0 : 1; step <= steps; ++step)
            points.push_back(piece.point(1.0 * step / steps));
    }
    return points;
}

/// Drops points evenly until the picture can draw them, and whole lines too if there are very many.
void thin(std::vector<std::vector<Vec3>>& lines) {
    std::size_t total = 0;
    for (const std::vector<Vec3>& line : lines) total += line.size();
    const std::size_t point_step = 1 + total / most_points;
    const std::size_t line_step = 1 + 2 * lines.size() / most_points;
    std::vector<std::vector<Vec3>> kept;
    for (std::size_t i = 0; i < lines.size(); i += line_step) {
        std::vector<Vec3>& line = kept.emplace_back();
        for (std::size_t k = 0; k + 1 < lines[i].size(); k += point_step) line.push_back(lines[i][k]);
        line.push_back(lines[i].back());
    }
    lines = std::move(kept);
}

}  // namespace

ImportPreview preview_import(const std::filesystem::path& file, const ImportChoices& choices,
                             const Progress& progress) {
    ImportPreview preview{file, choices};
    Result<OpenedDocument> opened = open_document(file, choices.options, progress.stage(0, 0.6));
    if (!opened) {
        preview.error = opened.error();
        return preview;
    }
    const PathSet& paths = opened->document.paths;
    preview.states_unit = opened->states_unit;
    preview.bend_table = opened->bend_table;
    preview.layout = std::move(opened->layout);
    preview.unit = opened->document.unit;
    preview.warnings = std::move(opened->warnings);
    preview.nodes_in_file = paths.node_count();
    for (const PathPtr& read : paths.list()) {
        if (!progress.reach(0.6 + 0.4 * static_cast<double>(preview.paths.size()) / paths.size())) break;
        const Path& path =
            preview.paths.emplace_back(choices.tolerance ? simplified(*read, *choices.tolerance) : *read);
        const Centreline centreline = centreline_of(path);
        preview.nodes += path.nodes.size();
        preview.length += centreline.length;
        std::vector<Vec3> line = points_along(centreline, preview.nodes_in_file < most_points ? 12 : 2);
        for (const Vec3& point : line) preview.bounds.add(point);
        if (!line.empty()) preview.lines.push_back(std::move(line));
    }
    thin(preview.lines);
    return preview;
}

}  // namespace tubewright
