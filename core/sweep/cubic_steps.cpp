#include "core/sweep/cubic_steps.hpp"

#include "core/sweep/vectors.hpp"

namespace tubewright {

StepDensity::StepDensity(const Cubic& cubic, double tolerance, double largest_turn) {
    // This keeps most steps under the tolerance at the first try, since one that is over it gets halved.
    constexpr double spare = 1.08;
    run_widest([=, this](auto) {
#pragma GCC unroll 1
        for (int i = 0; i < static_cast<int>(samples); ++i) {
            const Vec3 from = cubic.velocity(static_cast<double>(i) / samples);
            const Vec3 to = cubic.velocity(static_cast<double>(i + 1) / samples);
            const double from_speed = glm::length(from);
            const double to_speed = glm::length(to);
            const double turn = glm::distance(to * from_speed, from * to_speed) /
                                glm::max(from_speed * to_speed, std::numeric_limits<double>::min());
            const double length = (from_speed + to_speed) / (2 * samples);
            const double steps = glm::max(std::sqrt(turn * length * (0.125 / tolerance)), turn * (1 / largest_turn));
            steps_[i + 1] = steps * spare + 1e-9;
            rates_[i] = 1 / steps_[i + 1];
        }
    });
    steps_[0] = 0;
    for (std::size_t i = 1; i <= samples; ++i) steps_[i] += steps_[i - 1];
}

std::size_t StepBatch::measure(const Cubic& cubic, const StepDensity& density, std::size_t done, double tolerance,
                               double least_cosine) {
    const std::size_t count = std::min(most, static_cast<std::size_t>(density.count()) - done);
    run_widest([=, this](auto) {
        const auto whole = [](std::size_t items) { return static_cast<int>((items + lanes - 1) / lanes * lanes); };
        for (int i = 0; i < whole(count + 1); ++i) {
            const Sample at = Sample::of(cubic, density.parameter(static_cast<double>(done) + i));
            t_[i] = at.t;
            x_[i] = at.point.x;
            y_[i] = at.point.y;
            z_[i] = at.point.z;
            dx_[i] = at.velocity.x;
            dy_[i] = at.velocity.y;
            dz_[i] = at.velocity.z;
            speed_[i] = at.speed;
        }
        for (int i = 0; i < whole(count); ++i) {
            length_[i] = length_between(cubic, sample(i), sample(i + 1));
            flatness_[i] = flatness(sample(i), sample(i + 1), tolerance, least_cosine);
        }
    });
    return count;
}

}  // namespace tubewright
