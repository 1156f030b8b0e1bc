#include "app/tools/valve_tool.hpp"

#include "core/document/node_finder.hpp"
#include "core/pipework/sizes.hpp"
#include "core/pipework/straights.hpp"

namespace tubewright {
namespace {

/// In nominal pixels.
constexpr double valve_reach = 10;

Vec3 valve_point(const Path& path, const Valve& valve) {
    const FoundLeg leg = *NodeFinder(path).leg(valve.leg);
    return glm::mix(path.nodes[leg.index].position, path.nodes[(leg.index + 1) % path.nodes.size()].position,
                    leg.fraction(valve.along));
}

/// The valve that is shown at a point, which may have slid from its own. The sketch's valve does not count.
std::optional<std::size_t> valve_at(const SceneItem& item, const Path& path, const Vec3& point) {
    std::size_t index = 0;
    const auto is_left_out = [&](const Valve& valve) {
        return std::ranges::count(*item.hardware.misfits, valve_point(path, valve), &Problem::position) > 0;
    };
    for (const Fitting& fitting : item.fittings) {
        if (fitting.kind != FittingKind::valve) continue;
        while (index < path.valves.size() && is_left_out(path.valves[index])) ++index;
        if (index >= path.valves.size()) break;
        const double along = std::abs(glm::dot(point - fitting.position, fitting.along));
        const double width = item.members.empty() ? fitting.radius : infinity;
        if (along < sizes::half_length(fitting.kind, fitting.radius) &&
            glm::distance(point, fitting.position) < along + width)
            return index;
        ++index;
    }
    return std::nullopt;
}

}  // namespace

ValveTool::Outcome ValveTool::try_at(std::optional<Vec2> pixel) {
    const std::optional<TubeHit> hit = pixel ? visible_tube_at(editor_, *pixel, valve_reach) : std::nullopt;
    const auto with_no_sketch = [&](Outcome outcome) {
        editor_.set_sketch({});
        return outcome;
    };
    if (!hit) return with_no_sketch({});
    Path path = *editor_.path(hit->path->id);
    const SceneItem& item = *editor_.scene().find(path.id);
    if (const std::optional<std::size_t> old = valve_at(item, path, hit->centre)) {
        path.valves.erase(path.valves.begin() + static_cast<std::ptrdiff_t>(*old));
        return with_no_sketch({std::move(path), "Click to remove this valve"});
    }
    if (!is_round_pipe(path.style)) return with_no_sketch({{}, "A valve needs a round pipe"});
    if (!hit->straight) return with_no_sketch({{}, "A valve needs a straight"});

    path.valves.push_back(
        {leg_from(path, hit->leg), 100 * nearest_share(hit->centre, path.nodes[hit->leg].position,
                                                       path.nodes[(hit->leg + 1) % path.nodes.size()].position)});
    const std::tuple tried(editor_.history.revision(), path.id, path.valves.back());
    if (tried != misfit_) {
        editor_.set_sketch(path);
        editor_.refresh();
        const auto& misfits = item.hardware.misfits;
        if (misfits && (misfits->empty() || misfits->back().position != valve_point(path, path.valves.back())))
            return {std::move(path), "Click to add a valve"};
        misfit_ = tried;
    }
    return with_no_sketch({{}, "This straight has no room for a valve"});
}

void ValveTool::click(Vec2 pixel) {
    std::optional<Path> path = try_at(pixel).path;
    if (!path) return;
    const bool adds = path->valves.size() > editor_.path(path->id)->valves.size();
    editor_.set_sketch({});
    editor_.selection = Selection(path->id);
    editor_.edit(adds ? "Add valve" : "Remove valve",
                 [&](Document& document) { document.paths.put(std::move(*path)); });
}

void ValveTool::update(const Pointer& pointer, Feedback& feedback) {
    feedback.caption = try_at(pointer.pixel).caption;
    feedback.hints = {{"Click a pipe", "add a valve"}, {"Click a valve", "remove it"}, {"Esc", "done"}};
}

}  // namespace tubewright
