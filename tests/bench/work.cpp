#include "tests/bench/work.hpp"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace tubewright {

Vec3 random_direction(Random& random) {
    std::normal_distribution<double> normal;
    return glm::normalize(Vec3{normal(random), normal(random), normal(random)});
}

Nodes random_walk(std::size_t count, double step, double turn, Random& random) {
    std::uniform_real_distribution<double> fraction(0.5, 1);
    Nodes nodes{Vec3(0)};
    for (Vec3 way = x_axis; nodes.size() < count;) {
        way =
            rotated(way, glm::normalize(square_to(random_direction(random), way)), to_radians(turn * fraction(random)));
        nodes.emplace_back(nodes.back().position + way * (step * (fraction(random) + 0.25)));
    }
    return nodes;
}

void run_apart(const std::function<void()>& job) {
    std::fflush(stdout);
    const pid_t child = fork();
    if (child == 0) {
        job();
        std::exit(0);
    }
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) < 0 || status != 0) throw std::runtime_error("a job failed\n");
}

double peak_megabytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<double>(usage.ru_maxrss) * 1024 / 1e6;
}

}  // namespace tubewright
