#include "core/sweep/stations.hpp"

#include <numeric>

namespace tubewright {
namespace {

double thinner_end(const Piece& piece) {
    return std::min(piece.start.radius, piece.end.radius);
}

/// The angle of the longest arc that stays within a distance of its chord.
double largest_arc_angle(double radius, double tolerance) {
    return 4 * std::asin(std::sqrt(std::min(1.0, tolerance / (2 * radius))));
}

/// True if the cubic stays within the tolerance of its chord, and turns by no more than the angle with this cosine.
bool is_flat(const Cubic& cubic, double tolerance, double least_cosine) {
    const auto& [a, b, c, d] = cubic.points;
    const Vec3 chord = d - a;
    const double bulge = std::max(length_squared(glm::cross(b - a, chord)), length_squared(glm::cross(d - c, chord)));
    const auto aligned = [least_cosine](const Vec3& u, const Vec3& v) {
        const double dot = glm::dot(u, v);
        return dot * std::abs(dot) >= least_cosine * std::abs(least_cosine) * length_squared(u) * length_squared(v);
    };
    // A cubic strays from its chord by at most three quarters of its control points' distance.
    return bulge * 0.5625 <= tolerance * tolerance * length_squared(chord) && aligned(b - a, d - c) &&
           aligned(b - a, c - b) && aligned(c - b, d - c);
}

/// The number of steps that a cubic needs up to each of some evenly spaced parameters.
class StepDensity {
public:
    StepDensity(const Cubic& cubic, double tolerance, double largest_turn) {
        Vec3 previous = cubic.tangent(0);
        for (std::size_t i = 1; i <= samples; ++i) {
            const Vec3 tangent = cubic.tangent(static_cast<double>(i) / samples);
            const double turn = glm::distance(previous, tangent);
            const double length = glm::length(cubic.velocity((static_cast<double>(i) - 0.5) / samples)) / samples;
            const double steps = std::max(std::sqrt(turn * length / (8 * tolerance)), turn / largest_turn);
            steps_[i] = steps_[i - 1] + steps * spare + 1e-9;
            previous = tangent;
        }
    }

    [[nodiscard]] double total() const { return steps_.back(); }

    /// The parameter by which a share of the steps has been taken.
    [[nodiscard]] double parameter_at(double share) const {
        const double wanted = share * total();
        const auto* after = std::upper_bound(steps_.begin() + 1, steps_.end() - 1, wanted);
        const double within = (wanted - after[-1]) / (after[0] - after[-1]);
        return (static_cast<double>(after - steps_.begin() - 1) + within) / samples;
    }

private:
    static constexpr std::size_t samples = 16;
    /// Keeps most steps under the tolerance at the first try, since one that is over it gets halved.
    static constexpr double spare = 1.08;
    std::array<double, samples + 1> steps_{};
};

class Placer {
public:
    Placer(const Spacing& spacing, Stations& stations)
        : spacing_(spacing), least_cosine_(std::cos(spacing.largest_turn)), stations_(stations) {}

    /// Exact for lines and arcs, and close for cubics.
    [[nodiscard]] double steps_in(const Piece& piece) const {
        if (piece.steps > 0) return piece.steps;
        if (const Arc* arc = std::get_if<Arc>(&piece.shape)) {
            return spacing_.steps_for_arc(arc->radius, arc->angle, thinner_end(piece));
        }
        const Cubic* cubic = std::get_if<Cubic>(&piece.shape);
        if (!cubic || is_flat(*cubic, tolerance_of(piece), least_cosine_)) return 1;
        return std::ceil(StepDensity(*cubic, tolerance_of(piece), spacing_.largest_turn).total());
    }

    void add(const Piece& piece) {
        piece_ = &piece;
        std::visit(
            [this](const auto& shape) {
                leave_last_station(shape.tangent(0), shape.point(0));
                add_shape(shape);
            },
            piece.shape);
    }

    void finish(const Centreline& centreline) {
        const Piece& piece = centreline.pieces.back();
        Station& first = stations_.front();
        Station& last = stations_.back();
        last.point = centreline.closed ? first.point : piece.point(1);
        last.distance = centreline.length;
        if (!centreline.closed) {
            last.tangent_in = last.tangent_out = piece.tangent(1);
            last.radius_out = last.radius_in;
            first.tangent_in = first.tangent_out;
            first.radius_in = first.radius_out;
            return;
        }
        if (is_no_step(last.radius_in, first.radius_out)) last.radius_in = first.radius_out;
        last.tangent_out = first.tangent_out;
        last.radius_out = first.radius_out;
        first.tangent_in = last.tangent_in;
        first.radius_in = last.radius_in;
    }

private:
    [[nodiscard]] double tolerance_of(const Piece& piece) const { return spacing_.tolerance_at(thinner_end(piece)); }
    [[nodiscard]] bool is_no_step(double a, double b) const { return std::abs(a - b) < spacing_.smallest_gap; }

    void leave_last_station(const Vec3& tangent, const Vec3& point) {
        const PieceEnd& start = piece_->start;
        if (stations_.empty()) stations_.push_back({.point = point, .radius_in = start.radius, .roll = start.roll});
        Station& last = stations_.back();
        last.tangent_out = tangent;
        last.radius_out = is_no_step(last.radius_in, start.radius) ? last.radius_in : start.radius;
    }

    /// `along` is measured from the start of the piece.
    void add_station(const Vec3& point, const Vec3& tangent, double along, bool curved) {
        const double distance = piece_->distance + along;
        if (distance - stations_.back().distance < spacing_.smallest_gap) return;
        const PieceEnd& start = piece_->start;
        const PieceEnd& end = piece_->end;
        const double share = along / piece_->length;
        const double radius = start.radius + (end.radius - start.radius) * share;
        const double roll = start.roll + (end.roll - start.roll) * share;
        Station& station = stations_.emplace_back();
        station.point = point;
        station.tangent_in = station.tangent_out = tangent;
        station.distance = distance;
        station.radius_in = station.radius_out = radius;
        station.roll = roll;
        station.curved = curved;
    }

    /// True if the last station is in the middle of one even straight.
    [[nodiscard]] bool continues_straight(const Line& line) const {
        if (stations_.size() < 2) return false;
        const Station& last = stations_.back();
        const Station& before = stations_[stations_.size() - 2];
        if (last.curved || length_squared(line.direction - before.tangent_out) > 1e-18) return false;
        const double ratio = piece_->length / (last.distance - before.distance);
        const double radius = last.radius_in + (last.radius_in - before.radius_out) * ratio;
        const double roll = last.roll + (last.roll - before.roll) * ratio;
        return last.radius_in == last.radius_out && std::abs(radius - piece_->end.radius) <= 1e-9 * radius &&
               std::abs(roll - piece_->end.roll) <= 1e-9;
    }

    void add_shape(const Line& line) {
        if (continues_straight(line)) stations_.pop_back();
        add_station(line.end, line.direction, piece_->length, false);
    }

    void add_shape(const Arc& arc) {
        const double steps = steps_in(*piece_);
        // Turning by half a step at a time gives each chord and tangent with no more trigonometry.
        const Vec2 half_step(std::cos(arc.angle / steps / 2), std::sin(arc.angle / steps / 2));
        Vec2 half(1, 0);
        for (int step = 1; step <= steps; ++step) {
            half = {half.x * half_step.x - half.y * half_step.y, half.x * half_step.y + half.y * half_step.x};
            const Vec3 chord = (arc.forward * half.x + arc.inward * half.y) * (2 * arc.radius * half.y);
            const Vec3 tangent = arc.forward * (1 - 2 * half.y * half.y) + arc.inward * (2 * half.x * half.y);
            add_station(arc.start + chord, tangent, piece_->length * (step / steps), true);
        }
    }

    void add_shape(const Cubic& cubic) {
        along_ = 0;
        if (piece_->steps > 0) {
            const double steps = piece_->steps;
            for (int step = 0; step < steps; ++step) add_part(cubic, step / steps, (step + 1) / steps, 0);
        } else if (is_flat(cubic, tolerance_of(*piece_), least_cosine_)) {
            add_station(cubic.points[3], cubic.tangent(1), piece_->length, true);
        } else {
            constexpr int deepest = 12;
            const StepDensity density(cubic, tolerance_of(*piece_), spacing_.largest_turn);
            const double steps = std::ceil(density.total());
            double from = 0;
            for (int step = 1; step <= steps; ++step) {
                const double to = step == steps ? 1 : density.parameter_at(step / steps);
                add_part(cubic, std::exchange(from, to), to, deepest);
            }
        }
    }

    /// Halves the part up to `depth` times, until it is flat.
    void add_part(const Cubic& cubic, double from, double to, int depth) {
        if (stations_.size() > spacing_.most_stations) return;
        const Cubic part = cubic.part(from, to);
        const double length = part.length();
        if (depth > 0 && length > spacing_.smallest_gap && !is_flat(part, tolerance_of(*piece_), least_cosine_)) {
            add_part(cubic, from, std::midpoint(from, to), depth - 1);
            add_part(cubic, std::midpoint(from, to), to, depth - 1);
            return;
        }
        along_ = to == 1 ? piece_->length : std::min(along_ + length, piece_->length);
        add_station(part.points[3], cubic.tangent(to), along_, true);
    }

    const Spacing& spacing_;
    double least_cosine_;
    Stations& stations_;
    const Piece* piece_ = nullptr;
    double along_ = 0;
};

/// An upper bound on `Placer::steps_in` that needs no sampling.
double most_steps_in(const Piece& piece, const Spacing& spacing) {
    if (std::holds_alternative<Line>(piece.shape)) return 1;
    const double by_chord = std::sqrt(piece.length / spacing.tolerance_at(thinner_end(piece)));
    return std::max<double>(piece.steps, 1 + by_chord + 7 / spacing.largest_turn);
}

}  // namespace

double Spacing::steps_for_arc(double arc_radius, double angle, double tube_radius) const {
    const double step = std::min(largest_turn, largest_arc_angle(arc_radius, tolerance_at(tube_radius)));
    return std::max(1.0, std::ceil(angle / step - 1e-9));
}

bool place_stations(const Centreline& centreline, const Spacing& spacing, Stations& stations) {
    stations.clear();
    Placer placer(spacing, stations);
    const auto fits = [&](const auto& steps_in) {
        double count = 1;
        for (const Piece& piece : centreline.pieces) count += steps_in(piece);
        return count <= static_cast<double>(spacing.most_stations);
    };
    if (!fits([&](const Piece& piece) { return most_steps_in(piece, spacing); }) &&
        !fits([&](const Piece& piece) { return placer.steps_in(piece); })) {
        return false;
    }
    stations.reserve(centreline.pieces.size() + 1);
    for (const Piece& piece : centreline.pieces) placer.add(piece);
    placer.finish(centreline);
    return stations.size() <= spacing.most_stations;
}

}  // namespace tubewright
