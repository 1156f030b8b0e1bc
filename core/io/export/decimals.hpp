#pragma once

#include <charconv>

#include "core/mesh/mesh.hpp"

namespace tubewright {

inline constexpr std::size_t longest_number = 24;

/// Prints numbers to a fixed number of decimals by way of integers, which is several times faster than as doubles.
class Decimals {
public:
    explicit Decimals(int count) : count_(count), scale_(std::pow(10.0, count)) {}

    /// Chooses enough decimals to keep a mesh's floats apart, as far as a double can so far from the file's origin.
    static Decimals for_positions(const Mesh& mesh, const Vec3& origin, double units_per_metre) {
        const auto digits = [](double number) { return static_cast<int>(std::ceil(std::log10(number))); };
        const double reach = std::max(largest_part(mesh.bounds.low - origin), largest_part(mesh.bounds.high - origin));
        const int in_metres =
            std::min(std::max(8 - digits(largest_part(mesh.bounds.size())), 7), 17 - digits(reach + 1));
        return Decimals(in_metres - digits(units_per_metre));
    }

    /// Returns the place after the number.
    char* put(char* out, double number) const {
        const auto units = static_cast<std::uint64_t>(std::min(std::abs(number) * scale_ + 0.5, 1e18));
        if (number < 0 && units > 0) *out++ = '-';
        const auto one = static_cast<std::uint64_t>(scale_);
        out = std::to_chars(out, out + longest_number, units / one).ptr;
        if (units % one == 0) return out;
        // The leading 1 keeps the fraction's zeros, and makes way for the point.
        std::to_chars(out, out + longest_number, one + units % one);
        *out = '.';
        for (out += count_; *out == '0';) --out;
        return out + 1;
    }

    /// Writes the numbers, each after a space.
    char* put(char* out, std::initializer_list<double> numbers) const {
        for (const double number : numbers) {
            *out++ = ' ';
            out = put(out, number);
        }
        return out;
    }

private:
    int count_;
    double scale_;
};

}  // namespace tubewright
