// A click on a straight of round pipe puts a valve there, and a click on a valve takes it out.

#include "app/tools/tool.hpp"
#include "core/document/node_finder.hpp"
#include "core/pipework/straights.hpp"

namespace tubewright {
namespace {

/// In nominal pixels.
constexpr double valve_reach = 10;

/// Finds which of a path's valves stands at a point of its line. The one that is being sketched does not count.
std::optional<std::size_t> valve_standing_at(const SceneItem& item, const Path& path, const Vec3& point) {
    for (const Fitting& fitting : item.fittings) {
        if (!fitting.valve || *fitting.valve >= path.valves.size()) continue;
        const double along = std::abs(glm::dot(point - fitting.position, fitting.along));
        const double width = item.members.empty() ? fitting.radius : infinity;
        if (along < half_length(fitting) && glm::distance(point, fitting.position) < along + width)
            return fitting.valve;
    }
    return std::nullopt;
}

class ValveTool final : public Tool {
public:
    explicit ValveTool(Editor& editor) : editor_(editor) {}

    Outcome handle(const InputEvent& event, const Pointer& /*pointer*/) override {
        if (event.is_key(Key::escape) || event.is_key(Key::enter)) return Outcome::done;
        if (!event.is_press(Button::left)) return Outcome::ignored;
        if (Click click = click_at(event.pointer); click.path) {
            editor_.set_sketch({});
            editor_.selection = Selection(click.path->id);
            editor_.edit(click.adds ? "Add valve" : "Remove valve",
                         [&](Document& document) { document.paths.put(std::move(*click.path)); });
        }
        return Outcome::used;
    }

    void update(const Pointer& pointer, Feedback& feedback) override {
        Click click = pointer.pixel ? click_at(*pointer.pixel) : Click{};
        editor_.set_sketch(click.adds ? std::move(click.path) : std::nullopt);
        feedback.caption = click.caption;
        feedback.hints = {{"Click a pipe", "add a valve"}, {"Click a valve", "remove it"}, {"Esc", "done"}};
    }

    void finish() override { editor_.set_sketch({}); }

private:
    /// What a click would do.
    struct Click {
        std::string_view caption;
        std::optional<Path> path;
        bool adds = false;
    };

    [[nodiscard]] Click click_at(Vec2 pixel) const {
        const std::optional<TubeHit> hit = visible_tube_at(editor_, pixel, valve_reach);
        if (!hit) return {};
        Path path = *editor_.path(hit->path->id);
        const SceneItem& item = *editor_.scene().find(path.id);
        if (const std::optional<std::size_t> old = valve_standing_at(item, path, hit->centre)) {
            path.valves.erase(path.valves.begin() + static_cast<std::ptrdiff_t>(*old));
            return {"Click to remove this valve", std::move(path)};
        }
        if (!is_round_pipe(path.style)) return {"A valve needs a round pipe"};
        if (!hit->straight) return {"A valve needs a straight"};

        const Vec3& next = path.nodes[(hit->leg + 1) % path.nodes.size()].position;
        path.valves.push_back(
            {leg_from(path, hit->leg), 100 * nearest_fraction(hit->centre, path.nodes[hit->leg].position, next)});
        const FittingLayout layout = editor_.scene().try_fittings(path).value_or(FittingLayout());
        const auto placed = std::ranges::find(layout.fittings, path.valves.size() - 1, &Fitting::valve);
        if (placed == layout.fittings.end()) return {"This straight has no room for a valve"};
        // It goes to the nearest place that has room, and is stored as standing there.
        path.valves.back() = valve_at(path, item.tubes().front().skeleton->centreline, *placed);
        return {"Click to add a valve", std::move(path), true};
    }

    Editor& editor_;
};

}  // namespace

constinit const ToolType valve_tool{"valve", "Valve", 'T', "\uf1cd", make_tool<ValveTool>, Panel::fittings};

}  // namespace tubewright
