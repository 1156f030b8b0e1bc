#include "app/ui/dialogs/modals.hpp"
#include "app/ui/widgets/fields.hpp"
#include "app/workbench/transfers.hpp"
#include "core/io/export.hpp"

namespace tubewright {

ExportSheet::ExportSheet(const ExportSettings& settings)
    : settings_(settings), format_(export_format_of(settings.target.path)) {
    if (!format_) format_ = &usual_format(settings.engine);
}

void ExportSheet::draw(Ui& ui) {
    const std::span<const ExportFormat> formats = export_formats();
    std::vector<std::string_view> labels;
    for (const ExportFormat& format : formats) labels.push_back(format.label);
    row_label(ui, "Format", "");
    if (const auto chosen = combo(ui, "export-format", labels, static_cast<int>(format_ - formats.data())))
        format_ = &formats[*chosen];
    wrapped_text(ui, format_->purpose);
    wrapped_text(ui, format_->conventions());
    ImGui::Spacing();

    for (const Parameter<ExportSettings>& parameter : export_parameters()) {
        if (parameter.kind == ValueKind::file || !format_->takes(parameter.name)) continue;
        const std::optional<Value> value = value_row(ui, parameter, parameter.get(settings_));
        if (!value) continue;
        parameter.set(settings_, *value);
        if (parameter.name != "engine") continue;
        settings_ = with_preset(settings_, settings_.engine);
        if (settings_.engine != Engine::none) format_ = &usual_format(settings_.engine);
    }
    const std::optional<std::size_t> answer = answer_buttons(ui, {"Export…", "Cancel"});
    if (answer) ui.bench.dialogs.sheet = Sheet::none;
    if (answer == 0) ask_to_export(ui.bench, settings_, format_->extension);
}

}  // namespace tubewright
