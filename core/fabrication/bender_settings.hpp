#pragma once

#include "core/document/parameters.hpp"

namespace tubewright {

/// The parameters that a bender's profile holds.
inline constexpr auto bender_settings = std::to_array<std::string_view>(
    {"die-radius", "die-offset", "shortest-grip", "springback", "springback-angle", "gain", "rotation-sign"});

/// Gives the style a bender, whose die's radius becomes the bend radius.
void apply_bender(Style& style, const Bender& bender);
/// Sets one of `bender_settings`. A bender that this changes is no longer the profile that it was named after.
void set_bender_setting(Style& style, const Parameter<Style>& parameter, const Value& value);

/// Gives "right-handed" or "left-handed".
[[nodiscard]] std::string_view name_of(RotationSign sign);

}  // namespace tubewright
