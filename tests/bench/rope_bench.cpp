// Times the re-meshing of a 10 m, 20 mm rope of each construction while its middle node is dragged.

#include <fmt/core.h>

#include "core/document/parameters.hpp"
#include "core/rope/kinds.hpp"
#include "core/scene/scene.hpp"
#include "tests/bench/work.hpp"

int main() {  // NOLINT(bugprone-exception-escape)
    using namespace tubewright;
    constexpr int frames = 21;
    const std::span<const std::string_view> names = find_style_parameter("rope")->choices;
    fmt::print("{:10}{:>10}{:>12}{:>12}\n", "rope", "length, m", "triangles", "median, ms");
    for (std::size_t i = 1; i < names.size(); ++i) {
        Path path{.id = 1, .style = usual_style(PathKind::rope), .nodes = {Vec3(0), Vec3(4, 2.8, 0), Vec3(8, 0, 1)}};
        set_construction(path.style, static_cast<Construction>(i));
        PathSet paths;
        Scene scene;
        std::vector<double> seconds(frames);
        for (double& taken : seconds) {
            taken = seconds_for([&] {
                // It swings to and fro, far enough to change the number of rings every time.
                path.nodes[1].position.y = path.nodes[1].position.y == 2.8 ? 2.82 : 2.8;
                paths.put(path);
                scene.update(paths);
            });
        }
        std::ranges::sort(seconds);
        fmt::print("{:10}{:10.2f}{:12}{:12.3f}\n", names[i], scene.find(1)->body.skeleton->centreline.length,
                   scene.triangle_count(), 1000 * seconds[frames / 2]);
    }
}
