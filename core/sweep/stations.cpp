// Stations are placed piece by piece. A line needs only its ends, and an arc or a catenary takes equal steps that are
// worked out from the tolerance. A cubic takes steps that follow its curvature, and any step that still strays too far
// from the curve is halved.

#include "core/sweep/stations.hpp"

#include "core/sweep/cubic_steps.hpp"

namespace tubewright {
namespace {

double thinner_end(const Piece& piece) {
    return std::min(piece.start.radius, piece.end.radius);
}

/// The angle of the longest arc that stays within a distance of its chord.
double largest_arc_angle(double radius, double tolerance) {
    return 4 * std::asin(std::sqrt(std::min(1.0, tolerance / (2 * radius))));
}

class Placer {
public:
    Placer(const Spacing& spacing, Stations& stations)
        : spacing_(spacing), least_cosine_(std::cos(spacing.largest_turn)), stations_(stations) {}

    /// The count is exact for lines and arcs, and close for cubics.
    [[nodiscard]] double steps_in(const Piece& piece) const {
        if (piece.steps > 0) return piece.steps;
        if (const Arc* arc = std::get_if<Arc>(&piece.shape)) {
            return spacing_.steps_for_arc(arc->radius, arc->angle, thinner_end(piece));
        }
        if (const Catenary* hung = std::get_if<Catenary>(&piece.shape)) {
            // Equal steps of its argument all stray equally far, and as far as they would on its tightest circle.
            return spacing_.steps_for_arc(hung->scale, hung->to - hung->from, thinner_end(piece));
        }
        const Cubic* cubic = std::get_if<Cubic>(&piece.shape);
        if (!cubic || is_flat(piece, Sample::of(*cubic, 0), Sample::of(*cubic, 1))) return 1;
        return StepDensity(*cubic, tolerance_of(piece), spacing_.largest_turn).count();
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
    [[nodiscard]] bool is_flat(const Piece& piece, const Sample& from, const Sample& to) const {
        return flatness(from, to, tolerance_of(piece), least_cosine_) >= 0;
    }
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
        const double fraction = along / piece_->length;
        const double radius = start.radius + (end.radius - start.radius) * fraction;
        const double roll = start.roll + (end.roll - start.roll) * fraction;
        Station& station = stations_.emplace_back();
        station.point = point;
        station.tangent_in = station.tangent_out = tangent;
        station.distance = distance;
        station.radius_in = station.radius_out = radius;
        station.roll = roll;
        station.curved = curved;
    }

    /// Returns true if the last station is in the middle of one even straight.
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

    void add_shape(const Catenary& hung) {
        const double steps = steps_in(*piece_);
        for (int step = 1; step <= steps; ++step) {
            const double t = step / steps;
            add_station(hung.point(t), hung.tangent(t), step == steps ? piece_->length : hung.length_to(t), true);
        }
    }

    void add_shape(const Cubic& cubic) {
        along_ = 0;
        Sample from = Sample::of(cubic, 0);
        if (const double steps = piece_->steps; steps > 0) {
            for (int step = 1; step <= steps; ++step) {
                const Sample to = Sample::of(cubic, step / steps);
                add_sample(cubic, to, cubic.part(std::exchange(from, to).t, to.t).length());
            }
        } else if (const Sample end = Sample::of(cubic, 1); is_flat(*piece_, from, end)) {
            add_sample(cubic, end, piece_->length);
        } else {
            add_steps(cubic, StepDensity(cubic, tolerance_of(*piece_), spacing_.largest_turn));
        }
    }

    void add_steps(const Cubic& cubic, const StepDensity& density) {
        for (std::size_t done = 0; static_cast<double>(done) < density.count(); done += StepBatch::most) {
            const std::size_t count = batch_.measure(cubic, density, done, tolerance_of(*piece_), least_cosine_);
            for (std::size_t i = 0; i < count; ++i) {
                if (batch_.is_flat(i) || batch_.length(i) <= spacing_.smallest_gap) {
                    add_sample(cubic, batch_.sample(i + 1), batch_.length(i));
                } else {
                    add_halves(cubic, batch_.sample(i), batch_.sample(i + 1), 11);
                }
            }
        }
    }

    /// Halves the part up to `depth` times, until it is flat.
    void add_part(const Cubic& cubic, const Sample& from, const Sample& to, int depth) {
        const double length = length_between(cubic, from, to);
        if (is_flat(*piece_, from, to) || depth == 0 || length <= spacing_.smallest_gap) {
            add_sample(cubic, to, length);
        } else {
            add_halves(cubic, from, to, depth - 1);
        }
    }

    [[gnu::noinline]] void add_halves(const Cubic& cubic, const Sample& from, const Sample& to, int depth) {
        if (stations_.size() > spacing_.most_stations) return;
        const Sample middle = Sample::of(cubic, (from.t + to.t) / 2);
        add_part(cubic, from, middle, depth);
        add_part(cubic, middle, to, depth);
    }

    void add_sample(const Cubic& cubic, const Sample& sample, double step_length) {
        along_ = sample.t == 1 ? piece_->length : std::min(along_ + step_length, piece_->length);
        const bool moving = sample.speed > 1e-6 * piece_->length;
        add_station(sample.point, moving ? sample.velocity * (1 / sample.speed) : cubic.tangent(sample.t), along_,
                    true);
    }

    const Spacing& spacing_;
    double least_cosine_;
    Stations& stations_;
    const Piece* piece_ = nullptr;
    double along_ = 0;
    StepBatch batch_;
};

/// An upper bound on `Placer::steps_in` that needs no sampling.
double most_steps_in(const Piece& piece, const Spacing& spacing) {
    if (std::holds_alternative<Line>(piece.shape)) return 1;
    if (std::holds_alternative<Catenary>(piece.shape)) return infinity;
    const double by_chord = std::sqrt(piece.length / spacing.tolerance_at(thinner_end(piece)));
    return std::max<double>(piece.steps, 1 + by_chord + 7 / spacing.largest_turn);
}

}  // namespace

double Spacing::steps_for_arc(double arc_radius, double angle, double tube_radius) const {
    const double step = std::min(largest_turn, largest_arc_angle(arc_radius, tolerance_at(tube_radius)));
    return std::max(1.0, std::ceil(angle / step - 1e-9));
}

[[gnu::flatten]] bool place_stations(const Centreline& centreline, const Spacing& spacing, Stations& stations) {
    stations.clear();
    Placer placer(spacing, stations);
    const auto count_by = [&](const auto& steps_in) {
        double count = 1;
        for (const Piece& piece : centreline.pieces) count += steps_in(piece);
        return count;
    };
    const auto most = static_cast<double>(spacing.most_stations);
    double count = count_by([&](const Piece& piece) { return most_steps_in(piece, spacing); });
    if (count > most) count = count_by([&](const Piece& piece) { return placer.steps_in(piece); });
    if (count > most) return false;
    // Memory that is reserved and never touched costs nothing, unlike growing by copying.
    stations.reserve(std::min(static_cast<std::size_t>(count), 16 * centreline.pieces.size()));
    for (const Piece& piece : centreline.pieces) placer.add(piece);
    placer.finish(centreline);
    return stations.size() <= spacing.most_stations;
}

}  // namespace tubewright
