#include "tests/bench/work.hpp"

namespace tubewright {

Vec3 random_direction(Random& random) {
    std::normal_distribution<double> normal;
    return glm::normalize(Vec3{normal(random), normal(random), normal(random)});
}

Nodes random_walk(std::size_t count, double step, double turn, Random& random) {
    std::uniform_real_distribution<double> share(0.5, 1);
    Nodes nodes{Vec3(0)};
    for (Vec3 way = x_axis; nodes.size() < count;) {
        way = rotated(way, glm::normalize(square_to(random_direction(random), way)), to_radians(turn * share(random)));
        nodes.emplace_back(nodes.back().position + way * (step * (share(random) + 0.25)));
    }
    return nodes;
}

}  // namespace tubewright
