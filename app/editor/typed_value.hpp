#pragma once

#include "app/editor/editor.hpp"
#include "core/document/parameters.hpp"

namespace tubewright {

/// Reads what the user typed. If it will not do, the user is told why, under the parameter's label.
[[nodiscard]] inline std::optional<Value> typed_value(Editor& editor, const ParameterInfo& parameter,
                                                      std::string_view text, Unit unit) {
    Result<Value> value = parse_value(parameter, text, unit);
    if (value) return std::move(*value);
    editor.notify(Notice::Level::error, std::string(parameter.label) + ": " + value.error().message);
    return std::nullopt;
}

}  // namespace tubewright
