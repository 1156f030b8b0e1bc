#include "core/rope/winding.hpp"

#include "core/base/solve.hpp"
#include "core/rope/spine.hpp"
#include "core/sweep/frames.hpp"

namespace tubewright {
namespace {

/// An angle that goes up in equal steps, as its cosine and sine.
class Turning {
public:
    Turning(double start, double step)
        : now_(std::cos(start), std::sin(start)), step_(std::cos(step), std::sin(step)) {}

    Vec2 next() {
        return std::exchange(now_, {now_.x * step_.x - now_.y * step_.y, now_.x * step_.y + now_.y * step_.x});
    }

private:
    Vec2 now_;
    Vec2 step_;
};

/// The least distance between two helices of one radius that are `apart` radians from each other.
double helix_gap(double radius, double lay, double apart) {
    const double rise = lay / (2 * pi);
    const auto slope = [&](double angle) { return radius * radius * std::sin(angle) - rise * rise * (apart - angle); };
    const double angle = solve_rising(slope, 0, 0, apart);
    return std::hypot(2 * radius * std::sin(angle / 2), rise * (apart - angle));
}

/// Sets each station's point and size, and leaves the direction from the axis to it as its normal.
void place_points(std::span<const Station> axis, const Winding& winding, const Weave& weave, Stations& cord) {
    resize_to_overwrite(cord, axis.size());
    Turning round(winding.phase, winding.step_angle);
    Turning wave(weave.phase, weave.step_angle);
    for (std::size_t i = 0; i < axis.size(); ++i) {
        const Station& centre = axis[i];
        const Vec2 way = round.next();
        const Vec3 outward = centre.normal_out * way.x + glm::cross(centre.tangent_out, centre.normal_out) * way.y;
        const double sine = wave.next().y;
        const double swing = weave.amplitude * sine * (1.5 - 0.5 * sine * sine);
        Station& station = cord[i];
        station.point = centre.point + outward * (centre.radius_out * (winding.offset + swing));
        station.normal_out = outward;
        station.radius_in = station.radius_out = centre.radius_out * winding.size;
        station.distance = i == 0 ? 0 : cord[i - 1].distance + glm::distance(cord[i - 1].point, station.point);
        station.roll = 0;
        station.curved = true;
    }
}

void find_tangents(std::span<const Station> axis, bool closed, Stations& cord) {
    const std::size_t last = cord.size() - 1;
    const auto aim = [&](std::size_t i, const Vec3& way) {
        cord[i].tangent_in = cord[i].tangent_out = unit_or(way, axis[i].tangent_out);
    };
    if (closed) {
        cord[last].point = cord[0].point;
        cord[last].radius_in = cord[last].radius_out = cord[0].radius_out;
    }
    for (std::size_t i = 1; i < last; ++i) aim(i, cord[i + 1].point - cord[i - 1].point);
    if (closed) {
        aim(0, cord[1].point - cord[last - 1].point);
        aim(last, cord[1].point - cord[last - 1].point);
    } else {
        // The slope, at its end, of the parabola through three points.
        aim(0, (cord[1].point - cord[0].point) * 4.0 - (cord[2].point - cord[0].point));
        aim(last, (cord[last].point - cord[last - 1].point) * 4.0 - (cord[last].point - cord[last - 2].point));
    }
}

}  // namespace

Layer Layer::packed(int count, double outer_radius, double lay, double step_angle) {
    const double mid_step = std::cos(step_angle / 2);
    double offset = outer_radius / 2;
    for (int round = 0; round < 8; ++round) {
        offset = outer_radius / (1 + helix_gap(offset * mid_step, lay, 2 * pi / count) / (2 * offset));
    }
    const double size = outer_radius - offset;
    return {count, offset, size, offset * mid_step - size};
}

void wind_round(std::span<const Station> axis, bool closed, const Winding& winding, Stations& cord) {
    place_points(axis, winding, {}, cord);
    find_tangents(axis, closed, cord);
    carry_frames(cord);
    if (!closed) return;
    add_roll(cord, {.curve = {.closed = true}});
    for (Station& station : cord) take_in_roll(station);
}

void weave_round(std::span<const Station> axis, bool closed, const Winding& winding, const Weave& weave,
                 Stations& cord) {
    place_points(axis, winding, weave, cord);
    find_tangents(axis, closed, cord);
    for (Station& station : cord) {
        const Vec3 across = glm::cross(station.normal_out, station.tangent_out);
        station.normal_in = station.normal_out = unit_or(across, level_left_of(station.tangent_out));
    }
}

}  // namespace tubewright
