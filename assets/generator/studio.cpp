#include "assets/generator/studio.hpp"

#include "assets/generator/noise.hpp"
#include "render/studio.hpp"

namespace tubewright::generator {
namespace {

constexpr Vec3 key{1, 0, 0};
constexpr Vec3 warm{0, 1, 0};
constexpr Vec3 cool{0, 0, 1};
constexpr Vec3 white{0, 0.5, 0.5};

/// A rectangular soft box that faces the middle of the room, and is brightest in its centre.
double soft_box(const Vec3& direction, const Vec3& towards, Vec2 half_size) {
    const Vec3 axis = glm::normalize(towards);
    const double depth = glm::dot(direction, axis);
    if (depth <= 0) return 0;
    const Vec3 left = level_left_of(axis);
    const Vec2 at = glm::abs(Vec2(glm::dot(direction, left), glm::dot(direction, glm::cross(axis, left))));
    const Vec2 part = at / (depth * half_size);
    return ramp(1.1, 0.9, part.x) * ramp(1.1, 0.9, part.y) * (1 - 0.2 * length_squared(part));
}

/// A tall lit panel, by its bearing in degrees. An upright pipe seen from above mirrors only what is below the
/// horizon, so the panels reach well down.
double panel(const Vec3& direction, double bearing, double half_width) {
    const double off = std::abs(std::remainder(to_degrees(std::atan2(direction.y, direction.x)) - bearing, 360));
    return ramp(half_width + 3, half_width - 3, off) * ramp(0.66, 0.52, direction.z) * ramp(-0.97, -0.35, direction.z);
}

Vec3 radiance(const Vec3& direction) {
    const double up = direction.z;
    const Vec3 floor = (0.25 * warm + 0.75 * cool) * glm::mix(0.07, 0.20, ramp(-0.9, 0, up));
    const Vec3 walls = white * glm::mix(0.08, 0.42, ramp(0.05, 0.85, up));
    return glm::mix(floor, walls, ramp(-0.03, 0.03, up)) +
           key * 9.5 * soft_box(direction, Vec3(studio::key_slope, 1), {0.36, 0.21}) +
           (cool + 0.4 * warm) * 1.8 * soft_box(direction, {0.45, 0.7, 0.9}, {0.20, 0.55}) +
           warm * 3.4 * panel(direction, -150, 9) + white * 2.2 * panel(direction, -42, 8) +
           cool * 2.2 * panel(direction, 32, 6) + white * 2.0 * panel(direction, 126, 10);
}

/// The place of a pixel in the disc of directions, whose radius is 1.
Vec2 disc_point(int pixel) {
    const glm::ivec2 place(pixel % studio::layer_size, pixel / studio::layer_size);
    return (Vec2(place) + 0.5) * (2.0 / studio::layer_size) - 1.0;
}

Vec3 direction_at(Vec2 point) {
    const double squared = std::min(length_squared(point), 1.0);
    return {2.0 * point * std::sqrt(1 - squared), 1 - 2 * squared};
}

struct Source {
    glm::vec3 direction;
    glm::vec3 radiance;
};

/// The room as a GGX surface reflects it when seen square on. At a roughness of 1 this is also the diffuse light.
glm::vec3 blurred(const std::vector<Source>& room, const glm::vec3& normal, float roughness) {
    const float alpha_squared = roughness * roughness * roughness * roughness;
    glm::vec3 sum(0);
    float total = 0;
    for (const Source& source : room) {
        const float cosine = glm::dot(normal, source.direction);
        if (cosine <= 0) continue;
        const float spread = (1 + cosine) / 2 * (alpha_squared - 1) + 1;
        const float weight = cosine / (spread * spread);
        sum += source.radiance * weight;
        total += weight;
    }
    return sum / total;
}

}  // namespace

std::vector<glm::vec3> studio_layers() {
    constexpr int pixels = studio::layer_size * studio::layer_size;
    std::vector<Source> room;
    for (int pixel = 0; pixel < pixels; ++pixel) {
        const Vec3 direction = direction_at(disc_point(pixel));
        if (direction.z > -1) room.push_back({direction, radiance(direction)});
    }
    std::vector<glm::vec3> layers;
    for (int layer = 0; layer < studio::layers; ++layer) {
        const float roughness = std::max(0.1F, static_cast<float>(layer) / (studio::layers - 1));
        for (int pixel = 0; pixel < pixels; ++pixel) {
            layers.push_back(blurred(room, direction_at(disc_point(pixel)), roughness));
        }
    }
    return layers;
}

}  // namespace tubewright::generator
