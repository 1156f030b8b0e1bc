#include "app/ui/style_rows.hpp"

#include "app/editor/commands.hpp"

namespace tubewright {

StyleRows::StyleRows(Ui& ui) : ui_(ui), style_(shown_style(ui.editor)) {
    for (const auto& [id, nodes] : ui.editor.selection.entries()) {
        const PathPtr& path = ui.editor.path(id);
        if (paths_.empty() || path->style != paths_.back()->style) paths_.push_back(path);
    }
    const SceneItem* item = ui.editor.scene().find(ui.editor.selection.single_path());
    if (item && !item->parts.empty()) skeleton_ = item->body.skeleton;
}

bool StyleRows::is_mixed(std::string_view name) const {
    const Parameter<Style>& parameter = *find_style_parameter(name);
    const Value first = parameter.get(style_);
    return std::ranges::any_of(paths_, [&](const PathPtr& path) { return parameter.get(path->style) != first; });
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
