#include "assets/generator/patterns.hpp"

// The shade in the grooves is part of the colour, since a normal map alone cannot darken them.
namespace tubewright::generator {
namespace {

/// One of a row of round cords that lie side by side, one to each unit of `phase`.
struct Cord {
    int index;
    double across;  ///< from -1 to 1
    double bulge;   ///< 1 on the crown and 0 in the groove

    explicit Cord(double phase)
        : index(static_cast<int>(std::floor(phase))),
          across(2 * (phase - index) - 1),
          bulge((std::sqrt(1 - 0.94 * across * across) - std::sqrt(0.06)) / (1 - std::sqrt(0.06))) {}

    /// How much light reaches it, down to `darkest` in the groove.
    [[nodiscard]] double light(double darkest) const { return glm::mix(darkest, 1.0, bulge); }
    /// The same for a cord that stands proud of its neighbours, whose flanks they shade.
    [[nodiscard]] double deep_light(double darkest) const { return glm::mix(darkest, 1.0, bulge * bulge); }
    /// How far a line that winds round the cord seems to stray from a straight one.
    [[nodiscard]] double winding() const { return std::asin(0.96 * across) - across; }
};

}  // namespace

/// Three strands in a right-hand lay, which rise to the right. Their yarns twist the other way, and so lie nearly
/// along the rope.
Texel hemp_rope(Vec2 uv) {
    constexpr int yarns = 21;
    const double lay = uv.x + uv.y + 0.004 * fractal(uv, {5, 5}, 4, 40, 0.6);
    const Cord strand(3 * lay);
    const double round = uv.x + 0.022 * strand.across - 0.075 * strand.winding() + 0.004 * fractal(uv, {14, 9}, 3, 41);
    const Cord yarn(yarns * round);
    const int yarn_name = wrapped(yarn.index, yarns) * 3 + wrapped(strand.index, 3);

    // Within a yarn the twist turns back again, so its fibres cross it at a slant.
    const double fibres = fractal({round + 0.11 * strand.across, lay}, {110, 22}, 3, 42 + yarn_name, 0.8);
    const double fuzz = fractal(uv, {150, 150}, 2, 47);
    const Vec2 wander = 0.03 * Vec2(noise(uv, {8, 8}, 43), noise(uv, {8, 8}, 50));
    const double hairs = ramp(0.9, 1.1, noise(uv + wander, {230, 14}, 44)) +
                         ramp(0.95, 1.15, noise(Vec2(uv.x - uv.y, lay) + wander, {170, 12}, 51));
    const double tone = 0.86 + 0.26 * (random_at(yarn_name, 0, 45) - 0.5) + 0.27 * fibres + 0.10 * fuzz;
    const double light = strand.deep_light(0.07) * yarn.light(0.36) * tone * 1.15 + 0.25 * hairs * strand.light(0.4);
    return {glm::pow(Vec3(std::clamp(light, 0.0, 1.0)), Vec3(0.93, 1, 1.10)),
            0.070 * strand.bulge + (0.0085 * yarn.bulge + 0.0010 * fibres) * strand.light(0.3), 0.9 - 0.05 * fibres};
}

/// Twelve carriers wind each way, over two and under two.
Texel nylon_braid(Vec2 uv) {
    const Vec2 phase(12 * uv.x + 8 * uv.y, 12 * uv.x - 8 * uv.y);
    const glm::ivec2 cell(glm::floor(phase));
    const int step = wrapped(cell.x + cell.y, 4);
    const int top = step / 2;
    const Cord carrier(phase[top]);
    const Cord arch((step % 2 + glm::fract(phase[1 - top])) / 2);
    const Cord thread(4 * phase[top]);

    const double filaments = noise(Vec2(phase[top], phase[1 - top]) / 4.0, {56, 3}, 46 + top);
    const double tone = wrapped(carrier.index, 4) == 0 && top == 0 ? 0.22 : 1;
    return {Vec3(tone * carrier.light(0.42) * arch.light(0.26) * thread.light(0.80) * (0.95 + 0.08 * filaments)),
            0.0070 * carrier.bulge * arch.light(0.4) + 0.010 * arch.bulge + 0.0009 * thread.bulge + 0.0002 * filaments,
            0.62 - 0.18 * arch.bulge + 0.04 * filaments};
}

/// Six strands in a right-hand regular lay of about six diameters, so the wires on their crowns run along the rope.
Texel wire_rope(Vec2 uv) {
    constexpr int wires = 33;
    const Cord strand(6 * uv.x + 3 * uv.y);
    const double round = uv.x + 0.012 * strand.across - 0.048 * strand.winding();
    const Cord wire(wires * round);
    const double tone = random_at(wrapped(wire.index, wires), wrapped(strand.index, 3), 48);
    const double grease = ramp(-0.4, 1.2, fractal(uv, {14, 8}, 4, 49, 0.7));
    const double light = strand.deep_light(0.03) * wire.light(0.22);
    return {Vec3(light * (0.98 - 0.14 * tone - 0.16 * grease)),
            0.036 * strand.bulge + 0.0066 * wire.bulge * strand.light(0.4), 0.62 - 0.28 * light + 0.07 * grease};
}

/// The yarns of one strand, running straight along it. The strand's UVs wind them round.
Texel yarn(Vec2 uv) {
    constexpr int yarns = 13;
    const double round = uv.x + 0.008 * fractal(uv, {6, 4}, 3, 52);
    const Cord one(yarns * round);
    const int name = wrapped(one.index, yarns);
    const double fibres = fractal({round, uv.y + 0.03 * one.across}, {90, 7}, 3, 53 + name, 0.8);
    const double tone =
        0.86 + 0.24 * (random_at(name, 0, 54) - 0.5) + 0.3 * fibres + 0.1 * fractal(uv, {90, 90}, 2, 55);
    const double light = std::clamp(one.light(0.3) * tone, 0.0, 1.0);
    return {glm::pow(Vec3(light), Vec3(0.93, 1, 1.10)), 0.014 * one.bulge + 0.0018 * fibres, 0.9 - 0.05 * fibres};
}

/// The threads of one carrier of a braid, side by side.
Texel filament(Vec2 uv) {
    const Cord thread(10 * uv.x);
    const double filaments = noise(uv, {70, 2}, 56);
    return {Vec3(thread.light(0.55) * (0.93 + 0.1 * filaments)), 0.012 * thread.bulge + 0.001 * filaments,
            0.5 + 0.05 * filaments};
}

}  // namespace tubewright::generator
