#include "app/ui/widgets/fields.hpp"

#include <fmt/core.h>
#include <imgui_internal.h>
#include <imgui_stdlib.h>

#include "app/editor/typed_value.hpp"
#include "app/ui/widgets/icons.hpp"

namespace tubewright {
namespace {

std::optional<double> number_in(const Value& value) {
    if (const int* whole = std::get_if<int>(&value)) return *whole;
    if (const double* number = std::get_if<double>(&value)) return *number;
    return std::nullopt;
}

Value value_from(ValueKind kind, double number) {
    return kind == ValueKind::count ? Value(static_cast<int>(std::lround(number))) : Value(number);
}

/// Where a drag of so many nominal pixels takes a number. Lengths grow by a share of themselves, to round values.
double scrubbed(const ParameterInfo& parameter, double start, double pixels, Unit unit) {
    if (parameter.kind != ValueKind::length)
        return std::round(start + pixels / (parameter.kind == ValueKind::count ? 6 : 2));
    const double least = from_metres(0.001, unit);
    const double grown = (from_metres(start, unit) + least) * std::exp(pixels / 160) - least;
    if (grown < least / 10) return parameter.min == 0 ? 0 : std::min(start, to_metres(least / 10, unit));
    const double step = std::pow(10.0, std::floor(std::log10(grown / 2)) - 1);
    return to_metres(std::round(grown / step) * step, unit);
}

/// Turns the press that opened the last field into a scrub, once it has moved sideways.
std::optional<double> scrub(Ui& ui, const ParameterInfo& parameter, double current, Unit unit) {
    const ImGuiID id = ImGui::GetItemID();
    const float x = ImGui::GetIO().MousePos.x;
    if (ImGui::IsItemHovered() && !ImGui::IsItemActive()) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
    const auto typing = ui.typing.find(id);
    if (typing != ui.typing.end() && typing->second.first_press &&
        std::abs(ImGui::GetMouseDragDelta(0, 0).x) > ui.px(drag_threshold)) {
        ui.typing.erase(typing);
        ImGui::ClearActiveID();
        ui.scrub = {id, current, ImGui::GetIO().MouseClickedPos[0].x};
    }
    if (!ui.scrub || ui.scrub->id != id || !ImGui::IsMousePosValid()) return std::nullopt;
    ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
    const double pixels = std::clamp((x - ui.scrub->x) / ui.scale, -2000.0F, 2000.0F);
    const double number = std::clamp(scrubbed(parameter, ui.scrub->start, pixels, unit), parameter.min, parameter.max);
    return number == current ? std::nullopt : std::optional(number);
}

std::optional<Value> flag_control(Ui& ui, const ParameterInfo& parameter, bool on, bool mixed) {
    ImGui::PushItemFlag(ImGuiItemFlags_MixedValue, mixed);
    const bool changed = ImGui::Checkbox(fmt::format("##{}", parameter.name).c_str(), &on);
    ImGui::PopItemFlag();
    ui.mark(parameter.name);
    return changed ? std::optional<Value>(on) : std::nullopt;
}

std::optional<Value> choice_control(Ui& ui, const ParameterInfo& parameter, int current) {
    std::vector<std::string> names;
    for (const std::string_view choice : parameter.choices) {
        std::string& name = names.emplace_back(choice);
        name.front() = static_cast<char>(std::toupper(name.front()));
    }
    const std::vector<std::string_view> labels(names.begin(), names.end());
    ImGui::PushID(parameter.name.data(), parameter.name.data() + parameter.name.size());
    const std::optional<int> chosen = labels.size() <= 3
                                          ? segmented(ui, labels, current)
                                          : combo(ui, std::string(parameter.name).c_str(), labels, current);
    ImGui::PopID();
    return chosen ? std::optional<Value>(*chosen) : std::nullopt;
}

}  // namespace

std::optional<std::string> text_field(Ui& ui, std::string_view name, const std::string& shown,
                                      const std::string& hint) {
    const std::string label = fmt::format("##{}", name);
    const ImGuiID id = ImGui::GetID(label.c_str());
    const auto found = ui.typing.find(id);
    Ui::Typing fresh{shown, shown};
    Ui::Typing& typing = found == ui.typing.end() ? fresh : found->second;
    ImGui::InputTextWithHint(label.c_str(), hint.c_str(), &typing.text, ImGuiInputTextFlags_AutoSelectAll);
    ui.mark(name);
    ui.fonts.need(typing.text);
    typing.frame = ImGui::GetFrameCount();
    typing.first_press = typing.first_press && ImGui::IsMouseDown(0);
    if (ImGui::IsItemActive()) {
        ImGui::GetWindowDrawList()->AddRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), colour::accent,
                                            ImGui::GetStyle().FrameRounding);
        ui.typing.try_emplace(id, fresh);
        return std::nullopt;
    }
    std::optional<std::string> entered = typing.text == typing.original ? std::nullopt : std::optional(typing.text);
    ui.typing.erase(id);
    return entered;
}

bool takes_pasted_rows(Ui& ui) {
    const bool pasted = ImGui::IsItemActive() && ui.key == key_of('V') && ImGui::GetIO().KeyCtrl &&
                        ui.bench.host.read_clipboard().contains('\t');
    if (pasted) ui.stop_typing();
    return pasted;
}

std::optional<Value> number_field(Ui& ui, const ParameterInfo& parameter, const Value& value, const FieldLook& look) {
    const Unit unit = look.unit.value_or(size_unit(ui.editor.document().unit));
    ParameterInfo as_shown = parameter;
    if (!look.label.empty()) as_shown.label = look.label;
    as_shown.min *= look.factor;
    as_shown.max *= look.factor;
    const auto scaled = [&](const Value& from, double factor) {
        return number_in(from) ? value_from(parameter.kind, *number_in(from) * factor) : from;
    };
    const auto format = [&](const Value& from) { return format_value(as_shown, scaled(from, look.factor), unit); };

    const bool unset = std::holds_alternative<Automatic>(value);
    std::string hint =
        look.automatic ? fmt::format("{} (auto)", format(value_from(parameter.kind, *look.automatic))) : "auto";
    if (look.mixed) hint = "mixed";
    const std::optional<std::string> entered =
        text_field(ui, parameter.name, unset || look.mixed ? "" : format(value), hint);

    if (const std::optional<double> start = unset ? look.automatic : number_in(value)) {
        if (const auto number = scrub(ui, as_shown, *start * look.factor, unit))
            return value_from(parameter.kind, *number / look.factor);
    }
    if (!entered) return std::nullopt;
    const std::optional<Value> read = typed_value(ui.editor, as_shown, *entered, unit);
    return read ? std::optional(scaled(*read, 1 / look.factor)) : std::nullopt;
}

std::optional<Value> value_row(Ui& ui, const ParameterInfo& parameter, const Value& value, const FieldLook& look) {
    const std::string_view help = look.help.empty() ? parameter.help : look.help;
    row_label(ui, look.label.empty() ? parameter.label : look.label, help);
    const bool can_unset = parameter.optional && (look.mixed || !std::holds_alternative<Automatic>(value));
    if (can_unset) ImGui::SetNextItemWidth(-ImGui::GetFrameHeight());

    std::optional<Value> changed;
    if (parameter.kind == ValueKind::flag) {
        changed = flag_control(ui, parameter, std::get<bool>(value), look.mixed);
    } else if (parameter.kind == ValueKind::choice) {
        changed = choice_control(ui, parameter, look.mixed ? -1 : std::get<int>(value));
    } else {
        changed = number_field(ui, parameter, value, look);
    }
    tooltip(ui, help);
    if (can_unset) {
        ImGui::SameLine(0, 0);
        if (flat_button(ui, fmt::format("unset {}", parameter.name), icon::undo, false, colour::dim))
            changed = Automatic{};
        tooltip(ui, "Back to automatic");
    }
    return changed;
}

bool number_row(Ui& ui, const ParameterInfo& parameter, double& number, const FieldLook& look) {
    const std::optional<Value> changed = value_row(ui, parameter, value_from(parameter.kind, number), look);
    if (changed) number = *number_in(*changed);
    return changed.has_value();
}

std::optional<double> coordinate_field(Ui& ui, std::string_view name, double metres, Unit unit) {
    const std::optional<std::string> entered =
        text_field(ui, name, format_number(std::round(from_metres(metres, unit) * 1e4) / 1e4, 14));
    if (!entered) return std::nullopt;
    const ParameterInfo coordinate{
        .label = "Coordinate", .kind = ValueKind::length, .min = -limits::coordinate, .max = limits::coordinate};
    const std::optional<Value> read = typed_value(ui.editor, coordinate, *entered, unit);
    return read ? number_in(*read) : std::nullopt;
}

std::optional<std::pair<int, double>> point_row(Ui& ui, std::string_view label, std::string_view help,
                                                const Vec3& point) {
    const Unit unit = ui.editor.document().unit;
    text(ui, fmt::format("{} ({})", label, symbol_of(unit)), colour::dim);
    tooltip(ui, help);
    const float width = (ImGui::GetContentRegionAvail().x - ui.px(8)) / 3;
    std::optional<std::pair<int, double>> typed;
    for (int axis = 0; axis < 3; ++axis) {
        if (axis > 0) ImGui::SameLine(0, ui.px(4));
        ImGui::SetNextItemWidth(width);
        if (const auto number = coordinate_field(ui, fmt::format("{} {}", label, "xyz"[axis]), point[axis], unit))
            typed = {axis, *number};
        const Vec2 corner = vec(ImGui::GetItemRectMin());
        ImGui::GetWindowDrawList()->AddRectFilled(im(corner + Vec2(0, ui.px(5))),
                                                  im(corner + Vec2(ui.px(2), ImGui::GetFrameHeight() - ui.px(5))),
                                                  colour::axes[static_cast<std::size_t>(axis)]);
    }
    return typed;
}

}  // namespace tubewright
