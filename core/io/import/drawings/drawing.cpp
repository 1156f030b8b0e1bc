#include "core/io/import/drawings/drawing.hpp"

#include <fmt/core.h>

#include "core/base/limits.hpp"
#include "core/document/drawn_edits.hpp"
#include "core/document/text.hpp"
#include "core/io/files/over_limit.hpp"

namespace tubewright {
namespace {

/// Closes the path if it returns to its start, and gives such a loop the three nodes that it needs.
void close_loop(Path& path) {
    std::vector<Node>& nodes = path.nodes;
    if (nodes.size() < 3 || nodes.front().position != nodes.back().position) return;
    const bool there_and_back = nodes.size() == 3 && !nodes[0].has_settings() && !nodes[1].has_settings();
    if (there_and_back) return;
    nodes.pop_back();
    path.style.tube.curve.closed = true;
    if (nodes.size() == 2)
        divide_leg(path, nodes[0].has_settings() ? 0 : 1, (nodes[0].position + nodes[1].position) / 2.0);
}

void number_repeated_names(std::vector<Path>& paths) {
    struct Uses {
        std::size_t all = 0;
        std::size_t numbered = 0;
    };
    std::map<std::string, Uses> uses;
    for (const Path& path : paths) ++uses[path.name].all;
    for (Path& path : paths) {
        Uses& use = uses.at(path.name);
        if (!path.name.empty() && use.all > 1) path.name += fmt::format(" {}", ++use.numbered);
    }
}

}  // namespace

void Skipped::add(const std::string& kind, std::size_t count) {
    constexpr std::size_t most_kinds = 12;
    if (count > 0) counts_[counts_.size() < most_kinds || counts_.contains(kind) ? kind : "other"] += count;
}

std::string Skipped::list() const {
    std::string text;
    for (const auto& [kind, count] : counts_) {
        text += fmt::format("{}{} {}", text.empty() ? "" : ", ", count, one_line(kind));
    }
    return text;
}

Result<Drawing> drawing_of(std::vector<Stroke> strokes, Unit unit, const Skipped& skipped) {
    const std::string left_out = skipped.list().empty() ? "" : "skipped " + skipped.list();
    if (strokes.empty()) return fail("has no lines or curves" + (left_out.empty() ? "" : "; " + left_out));
    if (strokes.size() > limits::paths) {
        return fail(over_limit(limits::paths, "path"));
    }
    Drawing drawing{.unit = unit};
    if (!left_out.empty()) drawing.warnings.push_back(left_out);
    drawing.paths.reserve(strokes.size());
    for (Stroke& stroke : strokes) {
        Path& path = drawing.paths.emplace_back();
        path.name = std::move(stroke.name);
        path.nodes = std::move(stroke.nodes);
        path.style.tube.curve.smoothing = Smoothing::drawn;
        path.style.tube.curve.keep_curves = true;
        close_loop(path);
    }
    number_repeated_names(drawing.paths);
    return drawing;
}

}  // namespace tubewright
