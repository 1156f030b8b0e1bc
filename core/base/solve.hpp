#pragma once

namespace tubewright {

/// Where a rising function reaches a value, by halving; the nearer bound if it does not reach it between them.
/// The function is never called at a bound.
template <class Function>
[[nodiscard]] double solve_rising(const Function& function, double value, double low, double high) {
    for (int halving = 0; halving < 60; ++halving) {
        const double middle = (low + high) / 2;
        (function(middle) < value ? low : high) = middle;
    }
    return (low + high) / 2;
}

}  // namespace tubewright
