#include "assets/generator/noise.hpp"

#include <cstdint>

namespace tubewright::generator {

double random_at(int x, int y, int seed) {
    std::uint64_t bits = 0;
    for (const int part : {x, y, seed}) {
        bits = (bits + static_cast<std::uint32_t>(part) + 1) * 0x9E3779B97F4A7C15;
        bits ^= bits >> 29;
    }
    return static_cast<double>((bits * 0x9E3779B97F4A7C15) >> 32) / 0x1p32;
}

int wrapped(int value, int period) {
    return (value % period + period) % period;
}

double noise(Vec2 at, glm::ivec2 cells, int seed) {
    const Vec2 place = at * Vec2(cells);
    const glm::ivec2 cell(glm::floor(place));
    const Vec2 inside = place - Vec2(cell);
    const auto slope = [&](int right, int down) {
        const int x = wrapped(cell.x + right, cells.x);
        const int y = wrapped(cell.y + down, cells.y);
        const Vec2 gradient = Vec2(random_at(x, y, seed), random_at(x, y, ~seed)) * 4.0 - 2.0;
        return glm::dot(gradient, inside - Vec2(right, down));
    };
    const Vec2 ease = inside * inside * inside * (inside * (inside * 6.0 - 15.0) + 10.0);
    return glm::mix(glm::mix(slope(0, 0), slope(1, 0), ease.x), glm::mix(slope(0, 1), slope(1, 1), ease.x), ease.y);
}

double fractal(Vec2 at, glm::ivec2 cells, int octaves, int seed, double gain) {
    double sum = 0;
    double power = 0;
    double strength = 1;
    for (int octave = 0; octave < octaves; ++octave) {
        // Shifted, or every octave would be zero at the same lattice points.
        const Vec2 shift(random_at(octave, 0, seed), random_at(octave, 1, seed));
        sum += strength * noise(at + shift, cells * (1 << octave), seed * 16 + octave);
        power += strength * strength;
        strength *= gain;
    }
    return sum / std::sqrt(power);
}

NearestPoint nearest_point(Vec2 at, int cells, int seed) {
    const Vec2 place = at * static_cast<double>(cells);
    NearestPoint nearest{Vec2(9), 0};
    for (int neighbour = 0; neighbour < 9; ++neighbour) {
        const glm::ivec2 cell = glm::ivec2(glm::floor(place)) + glm::ivec2(neighbour % 3 - 1, neighbour / 3 - 1);
        const auto random = [&](int which) {
            return random_at(wrapped(cell.x, cells), wrapped(cell.y, cells), seed * 3 + which);
        };
        const Vec2 offset = place - Vec2(cell) - Vec2(random(0), random(1));
        if (length_squared(offset) < length_squared(nearest.offset)) nearest = {offset, random(2)};
    }
    return nearest;
}

double ramp(double from, double to, double value) {
    return glm::smoothstep(0.0, 1.0, (value - from) / (to - from));
}

}  // namespace tubewright::generator
