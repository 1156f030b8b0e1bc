#include "app/ui/widgets/style_rows.hpp"

#include "app/editor/commands.hpp"

namespace tubewright {

StyleRows::StyleRows(Ui& ui)
    : ui_(ui),
      style_(shown_style(ui.editor)),
      has_paths_(!ui.editor.selection.empty()),
      selected_(ui.editor.selected()) {
    const SceneItem* item = ui.editor.scene().find(ui.editor.selection.single_path());
    if (item && !item->parts.empty()) skeleton_ = item->body.skeleton;
}

bool StyleRows::is_mixed(std::string_view name) const {
    return selected_->is_mixed(name);
}

void StyleRows::row(std::string_view name, FieldLook look) {
    const Parameter<Style>& parameter = *find_style_parameter(name);
    look.mixed = is_mixed(name);
    const std::optional<Value> value = value_row(ui_, parameter, parameter.get(style_), look);
    if (value)
        change(std::string(look.label.empty() ? parameter.label : look.label),
               [&](Style& style) { parameter.set(style, *value); });
}

void StyleRows::set(std::string_view name, const Value& value) {
    const Parameter<Style>& parameter = *find_style_parameter(name);
    change(std::string(parameter.label), [&](Style& style) { parameter.set(style, value); });
}

void StyleRows::change(std::string label, const std::function<void(Style&)>& change) {
    preview_style(ui_.editor, std::move(label), change);
    ui_.keep_preview();
}

}  // namespace tubewright
