#include "app/editor/readouts.hpp"
#include "app/ui/panels/panels.hpp"
#include "app/ui/panels/shop_controls.hpp"
#include "core/sweep/outlines.hpp"
#include "core/sweep/section.hpp"

namespace tubewright {
namespace {

/// Gives a section what it needs to look like its new shape at once.
void take_shape(SectionOptions& section, SectionShape shape) {
    constexpr int hexagon = 6;
    const int usual_sides = SectionOptions{}.sides;
    if (shape == SectionShape::polygon && section.sides == usual_sides) section.sides = hexagon;
    if (shape != SectionShape::polygon && section.shape == SectionShape::polygon && section.sides == hexagon)
        section.sides = usual_sides;
    if (shape == SectionShape::custom && section.outline.empty()) {
        const std::array<Vec2, 8> channel{
            {{-1, -1}, {1, -1}, {1, 1}, {0.6, 1}, {0.6, -0.6}, {-0.6, -0.6}, {-0.6, 1}, {-1, 1}}};
        for (const Vec2 corner : channel) section.outline.push_back(corner * section.radius);
    }
    section.shape = shape;
}

void section_controls(Ui& ui, StyleRows& rows) {
    const SectionOptions& section = rows.style().tube.section;
    stock_row(ui, rows);
    const Parameter<Style>& shape = *find_style_parameter("section");
    if (const auto chosen = value_row(ui, shape, shape.get(rows.style()), {.mixed = rows.is_mixed("section")})) {
        rows.change("Section", [&](Style& style) {
            take_shape(style.tube.section, static_cast<SectionShape>(std::get<int>(*chosen)));
        });
    }
    if (section.shape == SectionShape::custom) {
        outline_controls(ui, rows);
    } else if (section.shape == SectionShape::circle || section.shape == SectionShape::polygon) {
        rows.row("radius",
                 {.label = "Diameter", .help = "Outside diameter; for a polygon, across its corners.", .factor = 2});
    } else {
        rows.row("radius", {.label = "Width", .help = "Outside width.", .factor = 2});
        rows.row("height", {.automatic = section_height(section)});
    }
    if (section.shape == SectionShape::rectangle)
        rows.row("corner-radius", {.automatic = section_corner_radius(section)});
    rows.row("wall");
    if (section.shape != SectionShape::custom) rows.row("sides");
    rows.row("caps");
}

}  // namespace

void shape_panel(Ui& ui, StyleRows& rows) {
    if (const SceneItem* item = ui.editor.scene().find(ui.editor.selection.single_path()); item && item->error) {
        wrapped_text(ui, "This path cannot be built: " + describe(*item->error, ui.editor.document().unit) + ".",
                     colour::error);
    }
    node_controls(ui, rows);
    if (section(ui, "Smoothing")) smoothing_controls(ui, rows);
    attachment_controls(ui);
    if (section(ui, "Section")) {
        rope_controls(ui, rows);
        if (rows.style().rope.construction == Construction::none) section_controls(ui, rows);
    }
    if (section(ui, "Bundle")) bundle_controls(ui, rows);
    if (section(ui, "Twist")) {
        rows.row("frame");
        rows.row("roll");
        rows.row("twist");
    }
    if (section(ui, "Accuracy")) {
        const Skeleton* skeleton = rows.skeleton();
        rows.row("tolerance",
                 {.automatic = skeleton ? std::optional(rounded_to(skeleton->tolerance, 2)) : std::nullopt});
        rows.row("clearance");
    }
}

}  // namespace tubewright
