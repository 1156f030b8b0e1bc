#pragma once

#include "core/curve/shapes.hpp"

/// Where the rings go along a cubic.
namespace tubewright {

struct Sample {
    double t;
    Vec3 point;
    Vec3 velocity;
    double speed;

    [[nodiscard]] static Sample of(const Cubic& cubic, double t) {
        const Vec3 velocity = cubic.velocity(t);
        return {t, cubic.point(t), velocity, glm::length(velocity)};
    }
};

/// Measures by Simpson's rule, which is close for a part that is flat.
[[nodiscard]] inline double length_between(const Cubic& cubic, const Sample& from, const Sample& to) {
    return (from.speed + 4 * glm::length(cubic.velocity((from.t + to.t) / 2)) + to.speed) *
           ((to.t - from.t) * (1.0 / 6));
}

/// The result is negative unless the part stays within the tolerance of its chord, and turns by no more than the
/// angle with this cosine.
[[nodiscard]] inline double flatness(const Sample& from, const Sample& to, double tolerance, double least_cosine) {
    const Vec3 chord = to.point - from.point;
    const Vec3 first = from.velocity * ((to.t - from.t) * (1.0 / 3));
    const Vec3 last = to.velocity * ((to.t - from.t) * (1.0 / 3));
    const Vec3 middle = chord - first - last;
    const double bulge = glm::max(length_squared(glm::cross(first, chord)), length_squared(glm::cross(last, chord)));
    // A leg of no length has only the direction that rounding gave it, and a turn of just the limit is a tie.
    const double rounding = 1e-9 * length_squared(chord);
    const auto alignment = [=](const Vec3& u, const Vec3& v) {
        const double dot = glm::dot(u, v) + rounding;
        return dot * std::abs(dot) - least_cosine * std::abs(least_cosine) * length_squared(u) * length_squared(v);
    };
    // A cubic strays from its chord by at most three quarters of its control points' distance.
    const double room = tolerance * tolerance * length_squared(chord) - bulge * 0.5625;
    return glm::min(glm::min(room, alignment(first, last)),
                    glm::min(alignment(first, middle), alignment(middle, last)));
}

/// The number of steps that a cubic needs up to each of some evenly spaced parameters.
class StepDensity {
public:
    StepDensity(const Cubic& cubic, double tolerance, double largest_turn);

    [[nodiscard]] double count() const { return std::ceil(steps_.back()); }

    /// The parameter at the end of a step. It has no branches, so that a loop over it is vectorised.
    [[nodiscard]] double parameter(double step) const {
        const double wanted = step * (steps_.back() / count());
        double sum = 0;
        for (std::size_t i = 0; i < samples; ++i) sum += glm::clamp((wanted - steps_[i]) * rates_[i], 0.0, 1.0);
        return step < count() ? sum / samples : 1;
    }

private:
    static constexpr std::size_t samples = 8;
    std::array<double, samples + 1> steps_;
    std::array<double, samples> rates_;  ///< the number of samples in one step
};

/// Some steps in a row along a cubic, measured side by side.
class StepBatch {
public:
    static constexpr std::size_t most = 32;

    /// Measures the steps that follow the first `done`, and returns how many that is.
    std::size_t measure(const Cubic& cubic, const StepDensity& density, std::size_t done, double tolerance,
                        double least_cosine);

    /// Step `i` runs from sample `i` to the next.
    [[nodiscard]] Sample sample(std::size_t i) const {
        return {t_[i], {x_[i], y_[i], z_[i]}, {dx_[i], dy_[i], dz_[i]}, speed_[i]};
    }
    [[nodiscard]] double length(std::size_t i) const { return length_[i]; }
    [[nodiscard]] bool is_flat(std::size_t i) const { return flatness_[i] >= 0; }

private:
    /// Whole vectors are filled, which may run past the last step.
    static constexpr std::size_t lanes = 4;
    std::array<double, most + lanes> t_{}, x_{}, y_{}, z_{}, dx_{}, dy_{}, dz_{}, speed_{}, length_{}, flatness_{};
};

}  // namespace tubewright
