#pragma once

#include <vector>

#include "core/base/limits.hpp"
#include "core/document/bind.hpp"
#include "core/document/requirements.hpp"

/// The parts of the table of a path's settings, and the words that they are written in.
namespace tubewright::parameter_groups {

using Text = std::string_view;

constexpr ParameterInfo plain(ValueKind kind, Text name, Text label, Text help) {
    return {name, label, help, kind};
}

constexpr ParameterInfo choice(Text name, Text label, std::span<const Text> choices, Text help) {
    return {name, label, help, ValueKind::choice, 0, 0, choices};
}

constexpr ParameterInfo count(Text name, Text label, int min, int max, Text help) {
    return {name, label, help, ValueKind::count, static_cast<double>(min), static_cast<double>(max)};
}

constexpr ParameterInfo angle(Text name, Text label, double min, double max, Text help) {
    return {name, label, help, ValueKind::angle, min, max};
}

constexpr ParameterInfo length(Text name, Text label, Text help) {
    return {name, label, help, ValueKind::length, limits::smallest_length, limits::largest_length};
}

constexpr ParameterInfo length_or_zero(Text name, Text label, Text help) {
    return {name, label, help, ValueKind::length, 0, limits::largest_length};
}

[[nodiscard]] std::vector<Parameter<Style>> fittings();
[[nodiscard]] std::vector<Parameter<Style>> fabrication();

}  // namespace tubewright::parameter_groups
