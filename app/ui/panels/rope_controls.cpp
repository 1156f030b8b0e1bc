// The settings of hanging spans, ropes and bundles.

#include <fmt/core.h>

#include "app/ui/panels/panels.hpp"
#include "app/ui/widgets/icons.hpp"
#include "core/curve/hang.hpp"
#include "core/document/bundle.hpp"
#include "core/material/presets.hpp"
#include "core/rope/kinds.hpp"
#include "core/rope/lay.hpp"

namespace tubewright {
namespace {

/// In the order of `Construction`.
constexpr auto construction_labels = std::to_array<std::string_view>(
    {"Plain tube", "3-strand rope", "4-strand rope", "7x7 wire rope", "6x19 wire rope", "Braid", "Chain"});

/// What each added colour starts as.
constexpr auto fresh_colours = std::to_array<Colour>({{196, 44, 36}, {240, 238, 230}, {40, 90, 180}, {250, 194, 16}});

/// A swatch that opens a picker. It returns true if the colour was changed.
bool pick_colour(Ui& ui, const std::string& name, Colour& colour) {
    glm::vec3 parts = glm::vec3(colour.red, colour.green, colour.blue) / 255.0F;
    const bool picked = ImGui::ColorEdit3(("##" + name).c_str(), &parts.x,
                                          ImGuiColorEditFlags_NoInputs | ImGuiColorEditFlags_NoTooltip |
                                              ImGuiColorEditFlags_NoOptions | ImGuiColorEditFlags_NoDragDrop);
    ui.mark(name);
    ui.previewing = ui.previewing || ImGui::IsItemActive();
    const glm::vec<3, std::uint8_t> bytes(glm::round(parts * 255.0F));
    colour = {bytes.x, bytes.y, bytes.z};
    return picked;
}

/// Keeps the next square control on this line, if there is room.
void next_square(Ui& ui, float first_x) {
    ImGui::SameLine(0, ui.px(3));
    if (ImGui::GetContentRegionAvail().x >= ImGui::GetFrameHeight()) return;
    ImGui::NewLine();
    ImGui::SetCursorPosX(first_x);
}

void colours_row(Ui& ui, StyleRows& rows) {
    const Parameter<Style>& parameter = *find_style_parameter("strand-colours");
    const Material& material = rows.style().material;
    std::vector<Colour> colours = rows.style().strand_colours;
    row_label(ui, "Colours", parameter.help);
    const float first_x = ImGui::GetCursorPosX();
    bool changed = false;
    for (std::size_t i = 0; i < colours.size(); ++i) {
        changed = pick_colour(ui, fmt::format("strand colour {}", i), colours[i]) || changed;
        next_square(ui, first_x);
    }
    if (flat_button(ui, "add colour", icon::plus) && std::ssize(colours) < static_cast<int>(parameter.max)) {
        if (colours.empty()) colours.push_back(material.colour.value_or(preset_info(material.preset).colour));
        colours.push_back(fresh_colours[(colours.size() - 1) % fresh_colours.size()]);
        changed = true;
    }
    tooltip(ui, "Add a colour. Strands, links or members take the colours in turn.");
    if (!colours.empty()) {
        next_square(ui, first_x);
        if (flat_button(ui, "remove colour", icon::cross, false, colour::dim)) {
            colours.resize(colours.size() > 2 ? colours.size() - 1 : 0);
            changed = true;
        }
        tooltip(ui, "Remove the last colour");
    }
    if (changed) rows.set(parameter.name, colours);
}

}  // namespace

void hang_controls(Ui& ui, StyleRows& rows) {
    const CurveOptions& curve = rows.style().tube.curve;
    const Centreline* line = rows.skeleton() ? &rows.skeleton()->centreline : nullptr;
    const bool has_spans = line && !line->hangs.empty();
    if (!curve.kind().hangs && !has_spans) return;
    const Unit unit = ui.editor.document().unit;
    if (curve.kind().hangs) {
        const double slack = curve.hang.length && has_spans ? slack_of(line->hangs.front()) : HangOptions::usual_slack;
        rows.row("slack", {.automatic = std::round(slack * 100) / 100});
        if (rows.has_paths())
            rows.row("length", {.automatic = line ? std::optional(line->length) : std::nullopt, .unit = unit});
    }
    rows.row("on-ground");
    if (curve.hang.on_ground) rows.row("ground", {.unit = unit});
    if (!has_spans) return;
    const std::string readout =
        fmt::format("Length {}   ·   sag {}", format_length(line->length, unit, 5),
                    format_length(std::ranges::max(line->hangs, {}, &HangingSpan::sag).sag, unit, 4));
    text(ui, readout, colour::smoothing);
    ui.mark(readout);
}

void rope_controls(Ui& ui, StyleRows& rows) {
    const RopeOptions& rope = rows.style().rope;
    row_label(ui, "Made as", find_style_parameter("rope")->help);
    const int current = rows.is_mixed("rope") ? -1 : static_cast<int>(rope.construction);
    if (const std::optional<int> chosen = combo(ui, "rope", construction_labels, current)) {
        rows.change("Construction", [&](Style& style) { set_construction(style, static_cast<Construction>(*chosen)); });
    }
    if (rope.construction == Construction::none) return;

    const bool chain = rope.construction == Construction::chain;
    rows.row("radius", {.label = chain ? "Link width" : "Diameter",
                        .help = chain ? "Outside width of a link, which is 3.6 times its wire." : "Over the crowns.",
                        .factor = 2});
    if (!chain) rows.row("lay", {.label = "Lay, diameters", .automatic = usual_lay(rope.construction)});
    if (!chain && rope.construction != Construction::braid) rows.row("hand");
    rows.row("strands", {.label = chain ? "Smooth links" : ""});
    if (rope.strands || !chain) rows.row(rope.strands ? "rope-detail" : "sides");
    if ((rope.strands || chain) && rows.style().bundle.count == 1) colours_row(ui, rows);
    if (!chain) rows.row("caps");
}

void bundle_controls(Ui& ui, StyleRows& rows) {
    const BundleOptions& bundle = rows.style().bundle;
    rows.row("bundle");
    if (bundle.count == 1) return;
    rows.row("bundle-layout");
    rows.row("bundle-spacing", {.automatic = bundle_spacing(rows.style())});
    if (bundle.layout == BundleLayout::loose) {
        rows.row("slack-variation");
        rows.row("seed");
        if (rows.skeleton() && rows.skeleton()->centreline.hangs.empty())
            wrapped_text(ui, "Only spans that hang are loose.");
    }
    colours_row(ui, rows);
}

}  // namespace tubewright
