#include <fmt/core.h>

#include <bitset>

#include "app/ui/panels/panels.hpp"
#include "app/ui/widgets/icons.hpp"
#include "app/workbench/actions.hpp"
#include "core/document/bundle.hpp"
#include "core/rope/kinds.hpp"

namespace tubewright {
namespace {

/// Returns true if the selected path has arcs or cubics of its own, as an imported drawing does.
bool has_drawn_curves(const Editor& editor) {
    const PathPtr& path = editor.path(editor.selection.single_path());
    const auto is_curved = [](const Node& node) {
        return node.settings().arc_through || node.settings().second_control;
    };
    constexpr std::size_t most_looked_at = 1000;
    return path &&
           std::ranges::any_of(std::span(path->nodes).first(std::min(path->nodes.size(), most_looked_at)), is_curved);
}

void elbow_size_controls(Ui& ui, StyleRows& rows) {
    const TubeOptions& tube = rows.style().tube;
    const ElbowOptions& elbow = tube.curve.elbow;
    const double usual = bend_radius_of(rows.style());
    row_label(ui, "Size by", "Fix each elbow's radius, or how far from its corner it starts. They are equal at 90°.");
    const std::optional<int> by =
        segmented(ui, std::array<std::string_view, 2>{"Radius", "Setback"}, elbow.setback ? 1 : 0);
    if (by && *by != (elbow.setback ? 1 : 0)) {
        rows.set(*by == 1 ? "setback" : "bend-radius", elbow.setback.value_or(elbow.bend_radius.value_or(usual)));
    }
    rows.row(elbow.setback ? "setback" : "bend-radius", {.automatic = usual});
}

/// A slider from 0 to 180 degrees, with a tick at each joint's angle: bright if the joint is corrected.
void threshold_slider(Ui& ui, StyleRows& rows, const char* name, double degrees) {
    rows.row(name);
    const std::string id = fmt::format("{} slider", name);
    const Vec2 corner = vec(ImGui::GetCursorScreenPos());
    const double knob = ui.px(6);
    const double width = std::max(1.0, ImGui::GetContentRegionAvail().x - 2 * knob);
    ImGui::InvisibleButton(id.c_str(), im({width + 2 * knob, ui.px(20)}));
    ui.mark(id);
    tooltip(ui, "Each tick is a joint's angle. The bright ones are corrected.");
    if (ImGui::IsItemActive() && ImGui::IsMousePosValid()) {
        const double wanted =
            std::clamp(std::round((ImGui::GetIO().MousePos.x - corner.x - knob) / width * 180), 0.0, 180.0);
        ui.previewing = true;
        if (wanted != degrees) rows.set(name, degrees = wanted);
    }

    ImDrawList& list = *ImGui::GetWindowDrawList();
    const auto at = [&](double angle, double down) {
        return im(corner + Vec2(knob + width * angle / 180, ui.px(10) + down * ui.scale));
    };
    list.AddRectFilled(at(0, -2), at(180, 2), colour::raised, ui.px(2));
    list.AddRectFilled(at(0, -2), at(degrees, 2), colour::chosen, ui.px(2));
    std::array<std::bitset<181>, 2> ticks;
    if (const Skeleton* skeleton = rows.skeleton()) {
        for (const Joint& joint : skeleton->centreline.joints)
            ticks[joint.corrected() ? 1 : 0].set(static_cast<std::size_t>(std::lround(joint.angle_found)));
    }
    for (int angle = 0; angle <= 180; ++angle) {
        const auto bit = static_cast<std::size_t>(angle);
        if (ticks[0][bit] || ticks[1][bit])
            list.AddLine(at(angle, -8), at(angle, 8), ticks[1][bit] ? colour::smoothing : colour::dim, ui.px(1.5F));
    }
    list.AddCircleFilled(at(degrees, 0), static_cast<float>(knob), colour::text);
}

void threshold_controls(Ui& ui, StyleRows& rows) {
    const BezierOptions& bezier = rows.style().tube.curve.bezier;
    threshold_slider(ui, rows, "check-angle", bezier.check_angle);
    threshold_slider(ui, rows, "fixed-angle", bezier.fixed_angle);
    if (const Skeleton* skeleton = rows.skeleton()) {
        const std::vector<Joint>& joints = skeleton->centreline.joints;
        const std::string readout = fmt::format("{} of {} corrected", std::ranges::count_if(joints, &Joint::corrected),
                                                format_count(joints.size(), "joint"));
        text(ui, readout, colour::smoothing);
        ui.mark(readout);
    }
    row_label(ui, "Presets",
              "15 / 10 leaves slight kinks and calm straights. 0 / 0 leaves no kink, but straights ripple.");
    constexpr std::array<Vec2, 2> presets{{{15, 10}, {0, 0}}};
    const auto current = std::ranges::find(presets, Vec2(bezier.check_angle, bezier.fixed_angle)) - presets.begin();
    if (const auto chosen =
            segmented(ui, std::array<std::string_view, 2>{"15 / 10", "0 / 0"}, static_cast<int>(current))) {
        rows.change("Bezier preset", [preset = presets[static_cast<std::size_t>(*chosen)]](Style& style) {
            style.tube.curve.bezier.check_angle = preset.x;
            style.tube.curve.bezier.fixed_angle = preset.y;
        });
    }
}

/// Leaves an end free, or pins it along an axis or in any direction that is typed.
void pin_controls(Ui& ui, StyleRows& rows, const char* name, const std::optional<Vec3>& pinned, bool at_start) {
    constexpr std::array<std::string_view, 8> labels{"Free", "+X", "-X", "+Y", "-Y", "Up", "Down", "Any direction"};
    const auto along = [](int choice) { return axis_vector((choice - 1) / 2) * (choice % 2 == 1 ? 1.0 : -1.0) + 0.0; };
    int current = pinned ? 7 : 0;
    for (int choice = 1; choice < 7; ++choice) current = pinned == along(choice) ? choice : current;

    const Parameter<Style>& parameter = *find_style_parameter(name);
    row_label(ui, parameter.label, parameter.help);
    if (const std::optional<int> chosen = combo(ui, fmt::format("{} choice", name).c_str(), labels, current)) {
        const Skeleton* skeleton = rows.skeleton();
        const Vec3 as_it_is = !skeleton ? Vec3(1, 1, 0)
                                        : (at_start ? skeleton->centreline.pieces.front().tangent(0)
                                                    : skeleton->centreline.pieces.back().tangent(1));
        // Longer than a unit, so that it is not taken for one of the axes and its field shows.
        rows.set(name, *chosen == 0
                           ? Value()
                           : Value(*chosen == 7 ? glm::round(as_it_is * 1000.0) / 100.0 + 0.0 : along(*chosen)));
    }
    if (current == 7) rows.row(name, {.label = "   x, y, z"});
}

void end_controls(Ui& ui, StyleRows& rows) {
    const CurveOptions curve = rows.style().tube.curve;
    if (!rows.has_paths() || curve.closed) return;
    pin_controls(ui, rows, "start-direction", curve.start_direction, true);
    pin_controls(ui, rows, "end-direction", curve.end_direction, false);
}

void reset_button(Ui& ui, StyleRows& rows) {
    const PathPtr path = ui.editor.path(ui.editor.selection.single_path());
    if (!path || !rows.skeleton()) return;
    const auto held = std::ranges::count_if(rows.skeleton()->centreline.controls, [&](const ControlPoint& control) {
        return control.node < path->nodes.size() &&
               (path->nodes[control.node].settings().*control_field(control.role)).has_value();
    });
    if (held > 0 &&
        button(ui, fmt::format("Reset {}", format_count(static_cast<std::size_t>(held), "moved control point")), -1)) {
        ui.editor.selection = Selection(path->id);
        ui.bench.run(action_named("reset-controls"));
    }
}

/// A setting that needs more than a plain row. One with nothing to draw is part of another's control.
struct OwnControl {
    std::string_view parameter;
    void (*draw)(Ui&, StyleRows&) = nullptr;
};
constexpr auto own_controls = std::to_array<OwnControl>({
    {"bend-radius", elbow_size_controls},
    {"setback"},
    {"check-angle", threshold_controls},
    {"fixed-angle"},
    {"start-direction", end_controls},
    {"end-direction"},
    {"slack"},
    {"length"},
});

/// "Drawn" is offered only to a drawing, as the way back to its own shape.
void smoothing_choice(Ui& ui, StyleRows& rows, bool is_drawing) {
    std::vector<Smoothing> offered;
    for (const SmoothingKind& kind : smoothing_kinds) {
        if (is_drawing || kind.drawn_spans != DrawnSpans::followed) offered.push_back(kind.smoothing);
    }
    std::vector<std::string_view> titles(offered.size());
    std::ranges::transform(offered, titles.begin(), [](Smoothing smoothing) { return kind_of(smoothing).title; });
    const auto current = std::ranges::find(offered, rows.style().tube.curve.smoothing) - offered.begin();
    ImGui::BeginGroup();
    const std::optional<int> chosen =
        segmented(ui, titles, rows.is_mixed("smoothing") ? -1 : static_cast<int>(current));
    ImGui::EndGroup();
    tooltip(ui, std::string(find_style_parameter("smoothing")->help) + " B toggles between elbow and Bezier.");
    if (!chosen) return;
    rows.change("Smoothing", [&](Style& style) { set_smoothing(style, offered[static_cast<std::size_t>(*chosen)]); });
}

}  // namespace

void smoothing_controls(Ui& ui, StyleRows& rows) {
    const CurveOptions& curve = rows.style().tube.curve;
    const SmoothingKind& kind = curve.kind();
    const bool is_drawing = curve.keep_curves || curve.follows_drawing() || has_drawn_curves(ui.editor);
    smoothing_choice(ui, rows, is_drawing);
    for (const std::string_view name : kind.parameters) {
        if (name == "keep-curves" && !is_drawing) continue;
        const auto* const own = std::ranges::find(own_controls, name, &OwnControl::parameter);
        if (own != own_controls.end()) {
            if (own->draw) own->draw(ui, rows);
        } else if (find_style_parameter(name)) {
            rows.row(name);
        }
    }
    if (kind.controls != ControlScope::none) reset_button(ui, rows);
    hang_controls(ui, rows);
    if (!rows.has_paths()) return;
    if (value_row(ui, *find_style_parameter("closed"), rows.style().tube.curve.closed,
                  {.mixed = rows.is_mixed("closed")})) {
        ui.bench.run(action_named("close-loop"));
    }
}

}  // namespace tubewright
