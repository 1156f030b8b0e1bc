// Times the preparation of a bumpy room of a million triangles, as a scanner would give, and then picks in it.

#include <fmt/core.h>

#include <chrono>
#include <random>

#include "core/scenery/queries.hpp"
#include "tests/scenery/shapes.hpp"

namespace tubewright {
namespace {

template <class Job>
double milliseconds(const Job& job) {
    const auto start = std::chrono::steady_clock::now();
    job();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

void print_spread(std::string_view name, std::vector<double> times) {
    std::ranges::sort(times);
    fmt::print("{}: median {:.4f} ms, 99% {:.4f} ms, slowest {:.4f} ms\n", name, times[times.size() / 2],
               times[times.size() * 99 / 100], times.back());
}

void run() {
    Triangles triangles;
    add_box(triangles, {-2.5, -2, 0}, {2.5, 2, 2.7}, 289);
    for (Triangle& triangle : triangles) {
        for (Vec3& p : triangle) p += 0.002 * std::sin(61 * p.x + 47 * p.y + 53 * p.z);
    }
    std::vector<ModelPtr> models;
    fmt::print("{} triangles prepared in {:.0f} ms\n", triangles.size(),
               milliseconds([&] { models = models_of(triangles); }));

    std::mt19937 random(1);
    std::uniform_real_distribution<double> fraction;
    std::vector<double> picks;
    std::vector<double> stand_offs;
    while (stand_offs.size() < 5000) {
        const Camera camera({{0, 0, 1.3}, 8, 360 * fraction(random), 80 * fraction(random)}, {1, 1});
        const Ray ray = camera.ray_through({fraction(random), fraction(random)});
        std::optional<SceneryHit> hit;
        picks.push_back(milliseconds([&] { hit = raycast(models, ray, camera); }));
        if (hit) stand_offs.push_back(milliseconds([&] { std::ignore = stand_off(models, *hit, 0.06); }));
    }
    print_spread("raycast", picks);
    print_spread("stand_off", stand_offs);
}

}  // namespace
}  // namespace tubewright

int main() try { tubewright::run(); } catch (const std::exception& error) {
    std::puts(error.what());
    return 1;
}
