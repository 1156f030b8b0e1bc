// These actions choose what is drawn next, and make up the Add menu.

#include "app/editor/commands.hpp"
#include "app/editor/view_control.hpp"
#include "app/workbench/action_groups.hpp"
#include "core/document/text.hpp"
#include "core/rope/kinds.hpp"
#include "core/rope/starters.hpp"

namespace tubewright {
namespace {

const Style& next_style(const Bench& b) {
    return b.editor.document().next_style;
}

bool draws_hanging(const Bench& b) {
    return next_style(b).tube.curve.kind().hangs;
}

/// Takes up the Draw tool with nothing selected, so that the panel shows what will be drawn.
void draw_next(Bench& b, const Style& style) {
    b.toolbox.use(select_tool);
    b.editor.selection = {};
    b.editor.edit("Choose what to draw", [&](Document& document) { document.next_style = style; });
    b.toolbox.use(draw_tool);
}

template <PathKind kind>
void draw_kind(Bench& b) {
    Style style = usual_style(kind);
    if (kind != PathKind::pipe && draws_hanging(b)) set_smoothing(style, Smoothing::hang);
    draw_next(b, kind_of(next_style(b)) == kind ? Style(next_style(b)) : style);
}

void toggle_hanging(Bench& b) {
    Style style = next_style(b);
    const bool is_pipework = style == usual_style(PathKind::pipe) ||
                             (!draws_hanging(b) && (style.fittings != FittingOptions{} || !style.stock.name.empty()));
    set_smoothing(style, draws_hanging(b) ? usual_style(kind_of(style)).tube.curve.smoothing : Smoothing::hang);
    // What hangs and is not a rope is a cable.
    Style cable{.tube = {.section = {.radius = 0.01}}, .material = {MaterialPreset::rubber_hose}};
    set_smoothing(cable, Smoothing::hang);
    if (next_style(b) == cable) return draw_next(b, usual_style(PathKind::pipe));
    draw_next(b, is_pipework ? cable : style);
}

template <PathKind kind>
Action kind_choice(std::string_view name, std::string_view label) {
    return {
        name, label, no_key, draw_kind<kind>, nullptr, [](const Bench& b) { return kind_of(next_style(b)) == kind; }};
}

template <Starter starter>
void add_starter(Bench& b) {
    b.toolbox.use(select_tool);
    std::vector<Path> paths = make_starter(starter, next_style(b), Vec2(b.editor.camera.viewpoint().target));
    Box taken;
    for (const Path& path : paths) taken.add(node_bounds(path));
    // The new path moves aside if it would stand in what is there already.
    if (const Box scene = b.editor.scene().bounds(); scene.overlaps(taken)) {
        const Motion aside{x_axis * (scene.high.x - taken.low.x + taken.size().x / 2)};
        for (Path& path : paths) move_nodes(path, every_node, aside);
    }
    const std::string label = "Add " + lower_case(paths.back().name);
    add_paths(b.editor, label, std::move(paths));
    frame_selection(b.editor);
}

}  // namespace

std::vector<Action> add_actions() {
    return {
        kind_choice<PathKind::pipe>("draw-pipe", "Draw Pipe"),
        kind_choice<PathKind::rope>("draw-rope", "Draw Rope"),
        kind_choice<PathKind::chain>("draw-chain", "Draw Chain"),
        {"draw-hanging", "Draw Hanging Spans", key('H'), toggle_hanging, nullptr, draws_hanging},
        {"add-coil", "Helix or Coil", no_key, add_starter<Starter::coil>},
        {"add-wrapped-post", "Rope Round a Post", no_key, add_starter<Starter::wrapped_post>},
        {"add-torus-knot", "Torus Knot", no_key, add_starter<Starter::torus_knot>},
        {"add-overhand-knot", "Overhand Knot", no_key, add_starter<Starter::overhand_knot>},
        {"add-figure-eight-knot", "Figure-Eight Knot", no_key, add_starter<Starter::figure_eight_knot>},
    };
}

}  // namespace tubewright
