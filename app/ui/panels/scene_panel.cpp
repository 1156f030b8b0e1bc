#include <fmt/core.h>

#include "app/editor/view_control.hpp"
#include "app/ui/panels/panels.hpp"
#include "app/ui/widgets/icons.hpp"
#include "app/workbench/actions.hpp"
#include "app/workbench/transfers.hpp"
#include "core/scenery/solids.hpp"

namespace tubewright {
namespace {

void describe_model(Ui& ui, const Reference& reference, std::size_t index) {
    const Result<ModelPtr>* model = ui.editor.scenery.find(reference);
    if (!model) return;
    if (ui.editor.scenery.is_stale(reference)) return wrapped_text(ui, "Its file has changed. Reloading…", colour::dim);
    if (!*model) {
        wrapped_text(ui, model->error().message, colour::error);
        if (button(ui, "Find the file…", -1)) ask_for_reference(ui.bench, index);
        return;
    }
    const Unit unit = ui.editor.document().unit;
    const Vec3 size = (**model)->bounds.size();
    wrapped_text(ui,
                 fmt::format("{} × {}, and {} high", format_number(from_metres(size.x, unit), 3),
                             format_length(size.y, unit, 3), format_length(size.z, unit, 3)),
                 colour::text);
}

void reference_controls(Ui& ui, Reference reference, std::size_t index) {
    const auto replace = [&](const char* label) {
        ui.editor.edit(label, [&](Document& document) { document.references[index] = reference; });
    };
    const float buttons = 2 * ImGui::GetFrameHeight();
    ImGui::Dummy({std::max(1.0F, ImGui::GetContentRegionAvail().x - buttons), ImGui::GetFrameHeight()});
    text_in(ui, {vec(ImGui::GetItemRectMin()), vec(ImGui::GetItemRectMax())},
            fmt::format("{} {}", icon::cube, std::filesystem::path(reference.file.path).filename().string()));
    tooltip(ui, reference.file.path);
    ImGui::SameLine(0, 0);
    if (flat_button(ui, "hide reference", reference.hidden ? icon::eye_shut : icon::eye, false, colour::dim)) {
        reference.hidden = !reference.hidden;
        replace(reference.hidden ? "Hide reference" : "Show reference");
    }
    ImGui::SameLine(0, 0);
    if (flat_button(ui, "remove reference", icon::cross, false, colour::dim)) {
        return ui.editor.edit("Remove reference", [&](Document& document) {
            document.references.erase(document.references.begin() + static_cast<std::ptrdiff_t>(index));
        });
    }
    describe_model(ui, reference, index);

    row_label(ui, "The file's unit",
              "What one unit in the model's file stands for. Choose the one that gives the right size.");
    const std::optional<int> unit = combo(ui, "reference unit", unit_symbols, static_cast<int>(reference.unit));
    row_label(ui, "Its up axis", "If the model lies on its side, choose the other.");
    const std::optional<int> up =
        segmented(ui, std::array<std::string_view, 2>{"Z up", "Y up"}, static_cast<int>(reference.up));
    if (unit || up) {
        reference.unit = unit ? static_cast<Unit>(*unit) : reference.unit;
        reference.up = up ? static_cast<UpAxis>(*up) : reference.up;
        ui.bench.wants_scenery_shown = !ui.editor.scenery.find(reference);
        replace(unit ? "Reference unit" : "Reference up axis");
    }
    if (const auto typed = point_row(ui, "Offset", "Where the model's own origin stands.", reference.offset)) {
        reference.offset[typed->first] = typed->second;
        replace("Move reference");
    }
    row_label(ui, "Solid shapes",
              "A tube wholly inside a solid is a clash. Auto: every closed shape is solid except a room, which is one "
              "that a person could stand in. All: rooms are solid too. None: only surfaces count.");
    const std::array<std::string_view, 3> rules{"Auto", "All", "None"};
    if (const std::optional<int> rule = segmented(ui, rules, static_cast<int>(reference.solids))) {
        reference.solids = static_cast<Solids>(*rule);
        replace("Reference solids");
    }
    if (const Result<ModelPtr>* model = ui.editor.scenery.find(reference); model && *model)
        wrapped_text(ui, fmt::format("It has {}.", describe_solids(***model)), colour::dim);
    ImGui::Spacing();
}

void snapping_controls(Ui& ui) {
    Aids& aids = ui.editor.aids;
    number_row(ui,
               {"angle-step", "Angle step", "Legs and rotations snap to multiples of this. 0 turns that off.",
                ValueKind::angle, 0, 90},
               aids.angle_step);
    number_row(ui,
               {"surface-gap", "Gap to surfaces", "How far a tube stands off the reference model that it is placed on.",
                ValueKind::length, 0, 1000},
               aids.surface_gap);
}

void section_plane_controls(Ui& ui) {
    std::optional<SectionPlane>& plane = ui.bench.view.section;
    if (value_row(ui, {"section-plane", "Cut the view", "Hides all on one side of a plane, to show walls and bores."},
                  plane.has_value())) {
        ui.bench.run(action_named("section-plane"));
    }
    if (!plane) return;
    const int axis = plane->normal.x != 0 ? 0 : (plane->normal.y != 0 ? 1 : 2);
    row_label(ui, "Across", "Click the same axis again to cut away the other side.");
    if (const auto chosen = segmented(ui, std::array<std::string_view, 3>{"X", "Y", "Z"}, axis)) {
        plane->normal = *chosen == axis ? -plane->normal
                                        : axis_vector(*chosen) * (ui.editor.camera.forward()[*chosen] > 0 ? -1.0 : 1.0);
    }
    const Box box = ui.editor.scene().bounds();
    double& place = plane->point[axis];
    row_label(ui, fmt::format("At ({})", symbol_of(ui.editor.document().unit)), "");
    place = coordinate_field(ui, "section at", place, ui.editor.document().unit).value_or(place);
    if (box.empty()) return;
    ImGui::SetNextItemWidth(-FLT_MIN);
    ImGui::SliderScalar("##section slider", ImGuiDataType_Double, &place, &box.low[axis], &box.high[axis], "",
                        ImGuiSliderFlags_NoInput | ImGuiSliderFlags_NoRoundToFormat);
    ui.mark("section slider");
}

}  // namespace

void scene_panel(Ui& ui) {
    if (section(ui, "Unit")) {
        if (const auto unit = segmented(ui, unit_symbols, static_cast<int>(ui.editor.document().unit))) {
            ui.bench.preferences.unit = static_cast<Unit>(*unit);
            ui.editor.edit("Unit", [&](Document& document) { document.unit = static_cast<Unit>(*unit); });
        }
        wrapped_text(ui, "Changes how lengths are shown and typed. Nothing changes size.", colour::faint);
    }
    if (section(ui, "Reference models")) {
        for (std::size_t i = 0; i < ui.editor.document().references.size(); ++i) {
            ImGui::PushID(static_cast<int>(i));
            reference_controls(ui, ui.editor.document().references[i], i);
            ImGui::PopID();
        }
        if (button(ui, "Add a model…", -1)) ui.bench.run(action_named("add-reference"));
    }
    if (section(ui, "Snapping")) snapping_controls(ui);
    if (section(ui, "Section plane")) section_plane_controls(ui);
}

}  // namespace tubewright
