// A cable of length L, between anchors that are h apart and differ in height by v, hangs in the catenary whose scale a
// solves sqrt(L^2 - v^2) = 2 a sinh(h / 2a). One that would dip below the ground becomes half a catenary down from each
// anchor, with a stretch along the ground between them. That stretch winds if there is length to spare.

#include "core/curve/hanging_shape.hpp"

#include "core/base/solve.hpp"

namespace tubewright {
namespace {

constexpr double rounding = 1e-12;

/// Where a cable comes down to the ground from an anchor, as half a catenary.
struct Descent {
    double height;

    [[nodiscard]] double angle(double scale) const { return 2 * std::asinh(std::sqrt(height / (2 * scale))); }
    [[nodiscard]] double run(double scale) const { return scale * angle(scale); }
    [[nodiscard]] double length(double scale) const { return std::sqrt(height * (height + 2 * scale)); }
};

class SlackSpan {
public:
    SlackSpan(const Vec3& from, const Vec3& to, double length)
        : from_(from),
          to_(to),
          length_(length),
          run_(glm::length(Vec2(to - from))),
          rise_(to.z - from.z),
          way_(unit_or(Vec2(to - from), Vec2(1, 0))) {}

    [[nodiscard]] HangingShape shape(const std::optional<Ground>& ground) const {
        if (length_ <= glm::distance(from_, to_) * (1 + rounding)) return {{line(from_, to_)}, (from_ + to_) / 2.0, 0};
        if (run_ < 1e-6 * length_) return plumb();
        const double stretch = std::sqrt((length_ - rise_) * (length_ + rise_)) / run_;
        const double half = solve_rising([](double x) { return std::sinh(x) / x; }, stretch, 0, 32);
        const double scale = run_ / (2 * half);
        const double middle = std::asinh(rise_ / (2 * scale * std::sinh(half)));
        const Catenary curve{from_, to_, way_, scale, middle - half, middle + half};
        if (ground && std::abs(middle) < half && curve.point_at(0).z < ground->level) return grounded(*ground);
        return with_belly({{curve, length_}}, curve.point_at(std::asinh(rise_ / run_)));
    }

private:
    static HangingShape::Part line(const Vec3& from, const Vec3& to) {
        return {Line{from, to, unit_or(to - from, x_axis)}, glm::distance(from, to)};
    }

    [[nodiscard]] HangingShape with_belly(std::vector<HangingShape::Part> parts, const Vec3& belly) const {
        std::erase_if(parts, [&](const HangingShape::Part& part) { return part.length <= 1e-9 * length_; });
        return {std::move(parts), belly, from_.z + rise_ * glm::dot(Vec2(belly - from_), way_) / run_ - belly.z};
    }

    /// One anchor is above the other, so the cable drops past the lower one and comes back up.
    [[nodiscard]] HangingShape plumb() const {
        const double drop = (length_ - std::abs(rise_)) / 2;
        const Vec3 bight = (rise_ > 0 ? from_ : to_) - z_axis * drop;
        return {{line(from_, bight), line(bight, to_)}, bight, drop};
    }

    /// With no friction the tension is the same at both ends of the stretch on the ground, and so is the scale.
    [[nodiscard]] HangingShape grounded(const Ground& ground) const {
        const double level = std::min({ground.level, from_.z, to_.z});
        const Descent down{from_.z - level};
        const Descent up{to_.z - level};
        const auto run = [&](double scale) { return down.run(scale) + up.run(scale); };
        const auto length = [&](double scale) { return down.length(scale) + up.length(scale); };
        const double least = solve_rising(run, run_ / 2, 0, ground.least_radius);
        const auto by_log = [&](double power) { return run(std::exp(power)) - length(std::exp(power)); };
        const double scale = std::exp(solve_rising(by_log, run_ - length_, std::log(least), std::log(1e12 * length_)));

        const Vec3 lands(Vec2(from_) + way_ * down.run(scale), level);
        const Vec3 lifts(Vec2(to_) - way_ * up.run(scale), level);
        const Catenary first{from_, lands, way_, scale, -down.angle(scale), 0};
        const Catenary last{lifts, to_, way_, scale, 0, up.angle(scale)};
        std::vector<HangingShape::Part> parts{{first, down.length(scale)}};
        lay_down(lands, lifts, length_ - length(scale), parts);
        parts.push_back({last, up.length(scale)});
        const Vec3 belly = (rise_ < 0 ? first : last).point_at(std::asinh(rise_ / run_));
        return with_belly(std::move(parts), rise_ == 0 ? (lands + lifts) / 2.0 : belly);
    }

    /// Four equal arcs swing out and back, as far as it takes to use the length up.
    void lay_down(const Vec3& from, const Vec3& to, double length, std::vector<HangingShape::Part>& parts) const {
        const double gap = glm::distance(from, to);
        if (length <= gap + 1e-9 * length_) return parts.push_back(line(from, to));
        const double angle = solve_rising([](double x) { return x / std::sin(x); }, length / gap, 0, pi);
        Arc arc{from, Vec3(way_, 0), {}, length / (4 * angle), angle};
        for (const double side : {1, -1, -1, 1}) {
            arc.inward = glm::cross(z_axis, arc.forward) * side;
            parts.push_back({arc, length / 4});
            arc = {arc.point(1), arc.tangent(1), {}, arc.radius, angle};
        }
    }

    Vec3 from_;
    Vec3 to_;
    double length_;
    double run_;
    double rise_;
    Vec2 way_;
};

}  // namespace

HangingShape hanging_shape(const Vec3& from, const Vec3& to, double length, const std::optional<Ground>& ground) {
    return SlackSpan(from, to, length).shape(ground);
}

}  // namespace tubewright
