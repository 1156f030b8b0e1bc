#include "core/fabrication/bender_settings.hpp"

namespace tubewright {

void apply_bender(Style& style, const Bender& bender) {
    style.bender = bender;
    if (!bender.die_radius) return;
    style.tube.curve.elbow.bend_radius = bender.die_radius;
    style.tube.curve.elbow.setback.reset();
    style.tube.curve.round_drawn_corners();
}

void set_bender_setting(Style& style, const Parameter<Style>& parameter, const Value& value) {
    if (parameter.get(style) != value) style.bender.name.clear();
    parameter.set(style, value);
    if (parameter.name == "die-radius") apply_bender(style, Bender(style.bender));
}

std::string_view name_of(RotationSign sign) {
    return find_style_parameter("rotation-sign")->choices[static_cast<std::size_t>(sign)];
}

}  // namespace tubewright
