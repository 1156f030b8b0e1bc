#include "assets/generator/patterns.hpp"

// A tile comes round again every three diameters or so. Large blotches would show that, so the marks here are either
// small or drawn out along the tube.
namespace tubewright::generator {

Texel steel(Vec2 uv) {
    const double grain = fractal(uv, {110, 3}, 3, 1, 0.8);
    const double bands = fractal(uv, {14, 1}, 3, 2);
    const double smudge = fractal(uv, {7, 4}, 5, 3, 0.65);
    return {Vec3(0.90 + 0.04 * grain + 0.025 * bands), 0.00004 * grain,
            0.29 + 0.035 * grain + 0.025 * bands + 0.018 * smudge};
}

Texel galvanised(Vec2 uv) {
    const Vec2 ragged = uv + 0.005 * Vec2(fractal(uv, {24, 24}, 3, 4), fractal(uv, {24, 24}, 3, 5));
    const NearestPoint crystal = nearest_point(ragged, 22, 6);
    // Zinc freezes outward from each seed in feathery sectors, which catch the light differently.
    const double turn = std::atan2(crystal.offset.y, crystal.offset.x) / (2 * pi) + crystal.tag;
    const int name = static_cast<int>(crystal.tag * 1e6);
    const double sector = random_at(wrapped(static_cast<int>(std::floor(turn * 5)), 5), name, 7) - 0.5;
    const double feather = noise({turn, 0.5}, {36, 1}, name) * ramp(0, 0.4, glm::length(crystal.offset));
    const double shade = crystal.tag - 0.5 + 0.45 * sector + 0.14 * feather;
    const double bloom = fractal(uv, {6, 3}, 5, 8, 0.7);
    return {Vec3(0.82 + 0.16 * shade + 0.03 * bloom), 0.00010 * fractal(uv, {16, 12}, 3, 9),
            0.42 + 0.11 * shade + 0.03 * bloom};
}

Texel copper(Vec2 uv) {
    const double grain = fractal(uv, {90, 2}, 3, 10, 0.75);
    const double tarnish = ramp(-0.5, 1.2, 0.8 * fractal(uv, {9, 2}, 5, 11, 0.65) + 0.2 * grain);
    return {glm::mix(Vec3(0.97), Vec3(0.78, 0.69, 0.63), tarnish) * (1 + 0.025 * grain), 0.00003 * grain,
            0.24 + 0.10 * tarnish + 0.025 * grain};
}

Texel rusty(Vec2 uv) {
    const double spread = fractal(uv, {8, 5}, 6, 12, 0.72);
    const double grit = fractal(uv, {90, 90}, 3, 13, 0.8);
    const double rust = ramp(-0.75, -0.15, spread + 0.15 * grit);
    const double scale = ramp(0.30, 0.40, fractal(uv, {17, 13}, 5, 14, 0.65) + 0.3 * spread);
    const NearestPoint spot = nearest_point(uv, 46, 15);
    const double pit = ramp(0.36 * spot.tag + 0.01, 0, glm::length(spot.offset)) * rust;

    const double fresh = ramp(-0.7, 1.3, fractal(uv, {13, 6}, 6, 16, 0.78) + 0.25 * grit);
    Vec3 oxide = glm::mix(Vec3(0.125, 0.052, 0.030), Vec3(0.33, 0.122, 0.045), fresh);
    oxide = glm::mix(oxide, Vec3(0.085, 0.038, 0.026), 0.6 * scale) * (1 + 0.22 * grit) * (1 - 0.6 * pit);
    const Vec3 iron = Vec3(0.15, 0.115, 0.10) * (1 + 0.15 * grit);
    return {glm::mix(iron, oxide, rust), rust * (0.0004 + 0.00035 * grit + 0.0007 * scale) - 0.0012 * pit,
            glm::mix(0.55, 0.88, rust) + 0.05 * grit, 0.85 * (1 - rust)};
}

}  // namespace tubewright::generator
