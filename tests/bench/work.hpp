#pragma once

#include <ctime>
#include <random>

#include "tests/support/tubes.hpp"

namespace tubewright {

using Random = std::mt19937_64;

[[nodiscard]] Vec3 random_direction(Random& random);

/// Legs of about `step`, which turn by between half of `turn` (in degrees) and all of it, in any plane.
[[nodiscard]] Nodes random_walk(std::size_t count, double step, double turn, Random& random);

/// The processor time of one call, in seconds, from enough calls in a row for the clock to be exact.
template <class Job>
[[nodiscard]] double seconds_for(const Job& job) {
    const std::clock_t start = std::clock();
    for (long done = 0, batch = 1;; batch *= 2) {
        for (long i = 0; i < batch; ++i, ++done) job();
        const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
        if (seconds > 0.02) return seconds / static_cast<double>(done);
    }
}

}  // namespace tubewright
