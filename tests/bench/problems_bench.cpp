// Times the search for problems on awkward scenes, each at two sizes ten times apart.

#include <fmt/core.h>

#include <chrono>
#include <functional>
#include <thread>

#include "tests/bench/work.hpp"

namespace tubewright {
namespace {

using Bodies = std::vector<Body>;

void add(Bodies& bodies, Nodes nodes, Smoothing smoothing) {
    const TubeOptions options{.curve = {.smoothing = smoothing}, .section = {.sides = 12}};
    bodies.push_back(Tube(std::move(nodes), options, 0, static_cast<PathId>(bodies.size() + 1)).body);
}

Bodies one_path(Nodes nodes, Smoothing smoothing) {
    Bodies bodies;
    add(bodies, std::move(nodes), smoothing);
    return bodies;
}

/// The tube is 0.1 across.
Bodies coil(int nodes, int per_turn, double pitch) {
    Nodes path;
    for (int i = 0; i < nodes; ++i)
        path.emplace_back(rotated({0.5, 0, pitch * i / per_turn}, z_axis, 2 * pi * i / per_turn));
    return one_path(path, Smoothing::spline);
}

/// A square bundle of long pipes with a bend at the end, which lie close and do not touch.
Bodies rack(int pipes, const Vec3& along, double length) {
    const Vec3 across = level_left_of(along);
    const Vec3 up = glm::cross(along, across);
    const auto side = static_cast<int>(std::sqrt(pipes));
    Bodies bodies;
    for (int i = 0; i < pipes; ++i) {
        const int row = i / side;
        const Vec3 start = (across * static_cast<double>(i % side) + up * static_cast<double>(row)) * 0.15;
        add(bodies, through({start, start + along * length, start + along * (length + 1) + up * 0.5}),
            Smoothing::elbow);
    }
    return bodies;
}

/// Nodes anywhere in a ball of a fixed size, so that it gets denser as it grows.
Bodies tangle(int nodes, double size) {
    Random random(1);
    Nodes path;
    for (int i = 0; i < nodes; ++i) path.emplace_back(random_direction(random) * size);
    return one_path(path, Smoothing::elbow);
}

Bodies smooth_path(int nodes) {
    Random random(1);
    return one_path(random_walk(nodes, 0.1, 4, random), Smoothing::spline);
}

/// The longest wait for a search that is stopped at one of several moments.
double seconds_to_stop(const Bodies& bodies, double whole) {
    using Seconds = std::chrono::duration<double>;
    Seconds longest{};
    for (const double fraction : {0.1, 0.3, 0.5, 0.7}) {
        std::jthread search([&](const std::stop_token& stop) { std::ignore = find_problems(bodies, stop); });
        std::this_thread::sleep_for(Seconds(whole * fraction));
        const auto asked = std::chrono::steady_clock::now();
        search = {};
        longest = std::max<Seconds>(longest, std::chrono::steady_clock::now() - asked);
    }
    return longest.count();
}

void report(const char* name, int size, const std::function<Bodies(int)>& make) {
    run_apart([&] {
        std::size_t found = 0;
        const auto time = [&](const Bodies& bodies) {
            return seconds_for([&] { found = find_problems(bodies).size(); });
        };
        const double before = peak_megabytes();
        const double small = time(make(size / 10));
        const double small_memory = peak_megabytes() - before;
        const Bodies bodies = make(size);
        const double large = time(bodies);
        const double memory = peak_megabytes() - before;
        fmt::print("| {} | {} | {:.1f} | {:.1f} | {:.0f} | {:.1f} | {} | {:.0f} |\n", name, size, large * 1e3,
                   large / small, memory, memory / small_memory, found, seconds_to_stop(bodies, large) * 1e3);
    });
}

}  // namespace
}  // namespace tubewright

int main() try {
    using namespace tubewright;
    const Vec3 diagonal = glm::normalize(Vec3(1));
    fmt::print(
        "| Scene | Size | ms | Growth | MB | Growth | Problems | ms to stop |\n|---|--:|--:|--:|--:|--:|--:|--:|\n");
    report("dense coil of 24 nodes a turn, nodes", 100'000, [](int size) { return coil(size, 24, 0.102); });
    report("dense coil of 20 turns, nodes", 100'000, [](int size) { return coil(size, size / 20, 0.102); });
    report("overlapping coil, nodes", 100'000, [](int size) { return coil(size, 24, 0.02); });
    report("20 m pipes along an axis", 10'000, [](int size) { return rack(size, x_axis, 20); });
    report("20 m pipes, diagonal", 10'000, [&](int size) { return rack(size, diagonal, 20); });
    report("500 m pipes, diagonal", 10'000, [&](int size) { return rack(size, diagonal, 500); });
    report("smooth path, nodes", 300'000, smooth_path);
    report("tangle in a 10 m ball, nodes", 10'000, [](int size) { return tangle(size, 5); });
    report("tangle in a 200 m ball, nodes", 10'000, [](int size) { return tangle(size, 100); });
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 2;
}
