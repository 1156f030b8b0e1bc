#include "assets/generator/patterns.hpp"

namespace tubewright::generator {

Texel painted(Vec2 uv) {
    const double orange_peel = fractal(uv, {56, 56}, 2, 20, 0.4);
    const double wear = fractal(uv, {7, 4}, 5, 21, 0.65);
    return {Vec3(0.96 + 0.015 * wear), 0.00007 * orange_peel, 0.27 + 0.025 * wear};
}

Texel pvc(Vec2 uv) {
    const double die_lines = fractal(uv, {40, 1}, 3, 22, 0.7);
    const double scuffs = fractal(uv, {10, 5}, 4, 23, 0.7);
    return {Vec3(0.96 + 0.012 * die_lines - 0.008 * scuffs), 0.00005 * die_lines,
            0.30 + 0.025 * die_lines + 0.025 * scuffs};
}

/// Hose is cured inside a spiral of cloth tape, which leaves its weave and its overlaps in the rubber.
Texel rubber_hose(Vec2 uv) {
    const double tape = glm::fract(uv.x + 5 * uv.y + 0.012 * noise(uv, {6, 6}, 24));
    const double overlap = tape * ramp(1, 0.93, tape);
    const double weave = std::sin(2 * pi * (14 * uv.x + 70 * uv.y)) * std::sin(2 * pi * (70 * uv.x - 14 * uv.y));
    const double dust = fractal(uv, {9, 6}, 5, 25, 0.7);
    return {Vec3(0.80 + 0.07 * dust + 0.06 * weave), 0.0022 * overlap + 0.00022 * weave,
            0.44 + 0.04 * dust + 0.04 * weave + 0.04 * overlap};
}

Texel conduit(Vec2 uv) {
    const double from_crest = std::abs(glm::fract(13 * uv.y) - 0.5);
    const double rib = ramp(0.44, 0.16, from_crest);
    const double mould_line = ramp(0.004, 0, std::abs(glm::fract(2 * uv.x) - 0.5));
    const double grain = fractal(uv, {30, 20}, 3, 26);
    // The shade between the ribs is in the colour, where every viewer shows it.
    return {Vec3(glm::mix(0.13, 0.96, ramp(0.46, 0.20, from_crest)) * (1 + 0.015 * grain)),
            0.017 * rib + 0.002 * ramp(0.3, 0, from_crest) + 0.0003 * mould_line,
            glm::mix(0.55, 0.36, rib) + 0.02 * grain};
}

Texel hazard(Vec2 uv) {
    const double from_middle = std::abs(glm::fract(2 * (uv.x + uv.y)) - 0.5) + 0.0012 * noise(uv, {70, 70}, 27);
    const double black = ramp(0.2475, 0.2525, from_middle);
    const double grime = ramp(-0.3, 1.3, fractal(uv, {9, 5}, 6, 28, 0.72));
    const double chip = ramp(0.98, 1.06, fractal(uv, {30, 18}, 4, 29, 0.65));
    const double paint = glm::mix(0.96 - 0.14 * grime, 0.014 + 0.006 * grime, black);
    return {Vec3(glm::mix(paint, 0.10, 0.8 * chip)), 0.00015 * (black - chip) + 0.00006 * noise(uv, {56, 56}, 30),
            0.36 + 0.12 * grime + 0.25 * chip};
}

}  // namespace tubewright::generator
