#pragma once

#include <string_view>

#include "core/document/path.hpp"

/// The kinds of thing that are drawn, and the settings that suit each.
namespace tubewright {

enum class PathKind { pipe, rope, chain };

[[nodiscard]] PathKind kind_of(const Style& style);

/// A fresh style: a steel pipe, a 20 mm three-strand rope, or a chain of 8 mm wire.
[[nodiscard]] Style usual_style(PathKind kind);

/// What a path of this style is called, such as "Rope".
[[nodiscard]] std::string_view noun_for(const Style& style);

/// Changes the material too, if that was only the usual one of the old construction.
void set_construction(Style& style, Construction construction);

/// A path that comes to hang rests on the ground.
void set_smoothing(Style& style, Smoothing smoothing);

}  // namespace tubewright
