#include <fmt/core.h>

#include "app/ui/panels/panels.hpp"
#include "app/ui/widgets/icons.hpp"
#include "app/workbench/transfers.hpp"
#include "core/material/presets.hpp"
#include "core/sweep/section.hpp"

namespace tubewright {
namespace {

void swatch(Ui& ui, StyleRows& rows, const PresetInfo& preset, float side, bool chosen) {
    const std::string label(preset.label);
    if (ImGui::InvisibleButton(label.c_str(), {side, side})) {
        rows.change("Material", [&](Style& style) { style.material = {.preset = preset.preset}; });
    }
    ui.mark(label);
    tooltip(ui, label);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const ImVec2 low = ImGui::GetItemRectMin();
    const ImVec2 high = ImGui::GetItemRectMax();
    list.AddRectFilled(low, high, ImGui::IsItemHovered() ? rgb(0x4a515e) : colour::raised, ui.px(6));
    // NOLINTNEXTLINE(performance-no-int-to-ptr): ImGui holds a texture's number as a pointer
    auto* texture = reinterpret_cast<ImTextureID>(static_cast<std::uintptr_t>(ui.bench.host.swatch(preset.preset)));
    list.AddImageRounded(texture, low, high, {0, 0}, {1, 1}, IM_COL32_WHITE, ui.px(6));
    if (chosen) list.AddRect(low, high, colour::accent, ui.px(6), 0, ui.px(2));
}

void library(Ui& ui, StyleRows& rows) {
    const MaterialPreset current = rows.style().material.preset;
    const bool mixed = rows.is_mixed("material");
    const float gap = ui.px(5);
    const float room = ImGui::GetContentRegionAvail().x + gap;
    const int across = std::max(1, static_cast<int>(room / ui.px(56)));
    int column = 0;
    for (const PresetInfo& preset : material_presets()) {
        if (column++ % across != 0) ImGui::SameLine(0, gap);
        swatch(ui, rows, preset, std::max(1.0F, std::floor(room / static_cast<float>(across) - gap)),
               !mixed && preset.preset == current);
    }
    row_label(ui, "Material", "");
    ImGui::AlignTextToFramePadding();
    text(ui, mixed ? "mixed" : preset_info(current).label);
}

void colour_row(Ui& ui, StyleRows& rows) {
    const Material& material = rows.style().material;
    const Colour now = material.colour.value_or(preset_info(material.preset).colour);
    std::array<float, 3> parts{now.red / 255.0F, now.green / 255.0F, now.blue / 255.0F};
    const Parameter<Style>& parameter = *find_style_parameter("colour");
    row_label(ui, parameter.label, parameter.help);
    if (ImGui::ColorButton("colour swatch", {parts[0], parts[1], parts[2], 1},
                           ImGuiColorEditFlags_NoTooltip | ImGuiColorEditFlags_NoDragDrop)) {
        ImGui::OpenPopup("colour picker");
    }
    ui.mark("colour swatch");
    ImGui::SameLine(0, ui.px(4));
    ImGui::SetNextItemWidth(-FLT_MIN);
    if (const auto typed = number_field(ui, parameter, parameter.get(rows.style()), {.mixed = rows.is_mixed("colour")}))
        rows.set("colour", *typed);

    if (!ImGui::BeginPopup("colour picker")) return;
    ImGui::SetNextItemWidth(ui.px(220));
    const bool picked = ImGui::ColorPicker3(
        "##picker", parts.data(),
        ImGuiColorEditFlags_NoSidePreview | ImGuiColorEditFlags_NoInputs | ImGuiColorEditFlags_NoOptions);
    ui.mark("colour picker");
    ui.previewing = ui.previewing || ImGui::IsItemActive();
    const auto byte = [&](std::size_t i) { return static_cast<std::uint8_t>(std::lround(parts[i] * 255)); };
    if (picked) rows.set("colour", Colour{byte(0), byte(1), byte(2)});
    ImGui::EndPopup();
}

void image_row(Ui& ui, StyleRows& rows, std::string_view name, std::string_view label) {
    const Parameter<Style>& parameter = *find_style_parameter(name);
    const std::string file = std::get<LinkedFile>(parameter.get(rows.style())).path;
    row_label(ui, label, parameter.help);
    if (ImGui::Button(fmt::format("##{}", name).c_str(), {file.empty() ? -FLT_MIN : -ImGui::GetFrameHeight(), 0}))
        ask_for_image(ui.bench, parameter.name);
    ui.mark(name);
    const Vec2 margin(ImGui::GetStyle().FramePadding.x, 0);
    text_in(ui, {vec(ImGui::GetItemRectMin()) + margin, vec(ImGui::GetItemRectMax()) - margin},
            file.empty() ? "Choose…" : std::filesystem::path(file).filename().string(),
            file.empty() ? colour::dim : colour::text);
    tooltip(ui, file.empty() ? parameter.help : file);
    if (file.empty()) return;
    ImGui::SameLine(0, 0);
    if (flat_button(ui, fmt::format("unset {}", name), icon::cross, false, colour::dim)) rows.set(name, LinkedFile{});
}

}  // namespace

void look_panel(Ui& ui, StyleRows& rows) {
    if (section(ui, "Library")) {
        library(ui, rows);
        colour_row(ui, rows);
    }
    if (section(ui, "Your images")) {
        image_row(ui, rows, "colour-image", "Colour");
        image_row(ui, rows, "normal-image", "Normal");
        image_row(ui, rows, "roughness-image", "Roughness");
        for (const std::string& message : ui.bench.host.image_messages()) wrapped_text(ui, message, colour::error);
    }
    if (section(ui, "Mapping")) {
        const Result<Section> made = make_section(rows.style().tube.section);
        rows.row("tile", {.automatic = made ? std::optional(made->perimeter) : std::nullopt});
        rows.row("texture-rotation");
        rows.row("seam");
    }
}

}  // namespace tubewright
