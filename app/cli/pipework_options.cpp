#include "app/cli/pipework_options.hpp"

#include <fmt/core.h>

#include "core/document/node_edits.hpp"
#include "core/document/text.hpp"
#include "core/document/trace.hpp"
#include "core/edit/attaching.hpp"

namespace tubewright {
namespace {

Result<> place_valves(std::string_view distances, Unit unit, Path& path) {
    const Path bare = path;
    const Trace trace(bare);
    const Centreline& centreline = trace.centreline;
    path.valves.clear();
    for (const std::string_view text : split(distances, ',')) {
        if (text.empty() || centreline.pieces.empty()) continue;
        const Result<double> distance = parse_length(text, unit);
        if (!distance) return fail(distance.error());
        if (*distance < 0 || *distance > centreline.length) {
            return fail(fmt::format("{} is off {}, which is {} long", in_quotes(text), one_line(path.name),
                                    format_length(centreline.length, unit)));
        }
        const LegFraction place = trace.place_at(*distance);
        path.valves.push_back({leg_from(path, place.leg), 100 * place.fraction});
    }
    return {};
}

}  // namespace

Result<> apply_pipework_options(const Arguments& arguments, Document& document) {
    if (!arguments.valves && !arguments.branches) return {};
    std::vector<PathId> ids;
    for (const PathPtr& old : document.paths.list()) {
        ids.push_back(old->id);
        if (!arguments.valves) continue;
        Path path = *old;
        if (const Result<> placed = place_valves(*arguments.valves, document.unit, path); !placed)
            return fail("--valves: " + placed.error().message);
        document.paths.put(std::move(path));
    }
    if (arguments.branches) attach_ends(document, ids);
    return {};
}

}  // namespace tubewright
