// Fittings claim stretches of their tube in order of rank, and each takes the free place on a straight that is nearest
// to where it is wanted.

#include "core/pipework/layout.hpp"

#include <fmt/core.h>

#include <numeric>

#include "core/document/attachments.hpp"
#include "core/document/centreline_search.hpp"
#include "core/document/node_finder.hpp"
#include "core/pipework/brackets.hpp"
#include "core/pipework/occupancy.hpp"
#include "core/pipework/sizes.hpp"
#include "core/problems/kinds/fitting_does_not_fit.hpp"
#include "core/problems/kinds/fitting_moved.hpp"

namespace tubewright {
namespace {

std::optional<FittingKind> kind_of(JointStyle style) {
    if (style == JointStyle::none) return std::nullopt;
    if (style == JointStyle::flange) return FittingKind::flanged_joint;
    return style == JointStyle::weld ? FittingKind::weld : FittingKind::coupling;
}

/// On a riser, it faces the same way whichever way the path runs.
Fitting upright(FittingKind kind, double distance, const Vec3& position, const Vec3& along, double radius) {
    const Vec3 way = along.z < 0 ? -along : along;
    return {kind, distance, position, along, glm::cross(way, level_left_of(way)), radius};
}

/// Places the fittings of one tube, each kind in the room that the kinds before it have left.
class Fitter {
public:
    Fitter(const Body& tube, const Surroundings& surroundings)
        : path_(*tube.path),
          options_(path_.style.fittings),
          centreline_(tube.skeleton->centreline),
          surroundings_(surroundings),
          straights_(straights_of(tube)),
          joint_(kind_of(options_.joints)),
          // Valves and tees have sockets of their own.
          mouth_joint_(joint_ == FittingKind::coupling ? std::nullopt : joint_) {}

    std::vector<Fitting> fittings;
    std::vector<Problem> misfits;
    std::size_t unsupported = 0;

    [[nodiscard]] double most_needed() const {
        double count = joint_ ? 2 * static_cast<double>(straights_.size()) + centreline_.length / joint_spacing() : 0;
        for (const Straight& straight : straights_)
            count += options_.brackets ? lengths_in(straight.length(), bracket_spacing(straight)) : 0;
        return straights_.empty() ? 0 : count;
    }

    void fit_ends() {
        for (const std::size_t end : {0U, 1U}) {
            if (centreline_.closed) return;
            const Piece& piece = end == 0 ? centreline_.pieces.front() : centreline_.pieces.back();
            const double distance = end == 0 ? 0 : centreline_.length;
            const EndStyle style = end == 0 ? options_.start : options_.end;
            if (const Junction* junction = surroundings_.parents[end]) {
                fittings.push_back(junction->fitting);
                fit_round(*junction, parent_at(path_, end), distance, half_length(junction->fitting));
            } else if (style != EndStyle::none && parent_at(path_, end) == 0 && !has_branch_at(distance)) {
                const FittingKind kind = style == EndStyle::cap ? FittingKind::cap : FittingKind::end_flange;
                const double radius = (end == 0 ? piece.start : piece.end).radius;
                const auto t = static_cast<double>(end);
                fittings.push_back(upright(kind, distance, piece.point(t), piece.tangent(t) * (2 * t - 1), radius));
                occupancy_.take(distance - half_length(kind, radius), distance + half_length(kind, radius));
            }
        }
    }

    void fit_branches() {
        const auto arm = [](const Junction& junction) { return sizes::arms_of(junction.fitting).run; };
        for (const Junction& junction : surroundings_.branches)
            occupancy_.take(junction.distance - arm(junction), junction.distance + arm(junction));
        for (const Junction& junction : surroundings_.branches)
            fit_round(junction, path_.id, junction.distance, arm(junction));
    }

    void fit_valves(const PathPtr& path) {
        const NodeFinder find(path_);
        for (std::uint32_t index = 0; index < path_.valves.size(); ++index) {
            const Valve& valve = path_.valves[index];
            const std::optional<FoundLeg> leg = find.leg(valve.leg);
            if (!leg) continue;
            const auto straight = std::ranges::lower_bound(straights_, leg->index, {}, &Straight::last_leg);
            const bool has_straight = straight != straights_.end() && straight->first_leg <= leg->index;
            const double radius = has_straight ? straight->radius : nominal_radius(path_.style.tube.section);
            const double body = half_length(FittingKind::valve, radius);
            const double joint = mouth_joint_ ? half_length(*mouth_joint_, radius) : 0;
            const Vec3 point =
                glm::mix(path_.nodes[leg->index].position, path_.nodes[(leg->index + 1) % path_.nodes.size()].position,
                         leg->fraction(valve.along));
            const std::optional<double> at =
                has_straight ? occupancy_.take_near(
                                   *straight, straight->from + glm::dot(point - straight->start, straight->direction),
                                   body + 2 * joint, infinity)
                             : std::nullopt;
            if (!at) {
                misfits.emplace_back(FittingDoesNotFit{has_straight ? straight->length() : 0, 2 * (body + 2 * joint)},
                                     ProblemPlace{path, leg->index, point, radius});
                continue;
            }
            Fitting& placed = add(FittingKind::valve, *straight, *at);
            placed.toward = rotated(placed.toward, placed.along, to_radians(leg->backward ? -valve.roll : valve.roll));
            placed.valve = index;
            // A place that was typed from a rounded figure is not a move.
            if (const double moved = glm::dot(placed.position - point, placed.along); std::abs(moved) > radius / 200) {
                const Valve kept = valve_at(path_, centreline_, placed, leg->backward ? 0 - valve.roll : valve.roll);
                misfits.emplace_back(FittingMoved{index, kept, moved, *at},
                                     ProblemPlace{path, leg->index, placed.position, radius});
            }
            for (const double side : {-1, 1}) {
                if (mouth_joint_) add(*mouth_joint_, *straight, *at + side * (body + joint));
            }
        }
    }

    void fit_elbow_joints() {
        for (const Straight& straight : straights_) {
            if (!joint_ || !options_.at_elbows) return;
            const double half = half_length(*joint_, straight.radius);
            const bool first = straight.after_bend;
            const bool last = straight.before_bend;
            if (first && last && straight.length() < 4 * half) {
                add_near(*joint_, straight, (straight.from + straight.to) / 2, 0);
            } else {
                if (first) add_near(*joint_, straight, straight.from + half, 1e-3 * half);
                if (last) add_near(*joint_, straight, straight.to - half, 1e-3 * half);
            }
        }
    }

    /// Divides each stretch between the fittings so far into equal lengths, as nearly as its bends allow.
    void fit_spaced_joints() {
        if (!joint_ || straights_.empty()) return;
        std::vector<double> stops;
        stops.reserve(fittings.size() + surroundings_.branches.size());
        for (const Fitting& fitting : fittings) stops.push_back(fitting.distance);
        for (const Junction& junction : surroundings_.branches) stops.push_back(junction.distance);
        std::ranges::sort(stops);
        if (centreline_.closed) {
            const double over_seam = centreline_.length - (stops.empty() ? 0 : stops.back() - stops.front());
            if (lengths_in(over_seam, joint_spacing()) > 1 && add_near(*joint_, straights_.front(), 0, infinity))
                stops.insert(std::ranges::upper_bound(stops, fittings.back().distance), fittings.back().distance);
        }
        double last = centreline_.closed && !stops.empty() ? stops.front() : 0;
        stops.push_back(last + centreline_.length);
        for (const double stop : stops) {
            while (lengths_in(stop - last, joint_spacing()) > 1)
                last = add_joint_between(last, last + (stop - last) / lengths_in(stop - last, joint_spacing()), stop);
            last = stop;
        }
    }

    void fit_brackets() {
        double last_held = 0;
        for (const Straight& straight : straights_) {
            if (!options_.brackets) return;
            // A short straight is held by a bracket near it, if there is one.
            const double spacing = bracket_spacing(straight);
            if (straights_.size() > 1 && straight.length() < spacing / 5 && straight.to - last_held < spacing) continue;
            const auto count = static_cast<std::size_t>(lengths_in(straight.length(), spacing));
            for (std::size_t i = 0; i < count; ++i) {
                // Clear of the bolts of a joint that it would otherwise stand against.
                const std::optional<double> at = occupancy_.take_near(
                    straight, std::lerp(straight.from, straight.to, middle_of(i, count)),
                    3 * half_length(FittingKind::bracket, straight.radius), straight.length() * middle_of(0, count));
                last_held = at.value_or(last_held);
                if (!at || aim_bracket(add(FittingKind::bracket, straight, *at), surroundings_.surfaces,
                                       path_.style.tube.curve.hang.ground, options_.bracket_reach))
                    continue;
                fittings.pop_back();
                ++unsupported;
            }
        }
    }

private:
    static double middle_of(std::size_t step, std::size_t steps) {
        return (static_cast<double>(step) + 0.5) / static_cast<double>(steps);
    }

    /// The fewest equal lengths that are none longer than `spacing`. One of exactly that length stays whole.
    static double lengths_in(double length, double spacing) { return std::ceil(length / spacing - 1e-9); }

    [[nodiscard]] double joint_spacing() const {
        const double closest = 3 * half_length(*joint_, path_.style.tube.section.radius);
        return options_.joint_spacing > 0 ? std::max(options_.joint_spacing, closest) : infinity;
    }

    [[nodiscard]] double bracket_spacing(const Straight& straight) const {
        return std::max(options_.bracket_spacing.value_or(sizes::bracket_spacing(straight.radius)),
                        3 * straight.radius);
    }

    [[nodiscard]] bool has_branch_at(double distance) const {
        return std::ranges::any_of(surroundings_.branches, [&](const Junction& junction) {
            return std::abs(junction.distance - distance) < sizes::arms_of(junction.fitting).run;
        });
    }

    /// In a bend, it goes to the straight before if that is past `last`, and else to the one after. Returns where it
    /// went.
    double add_joint_between(double last, double wanted, double stop) {
        const auto after = std::ranges::upper_bound(straights_, wanted, {}, &Straight::from);
        for (auto straight = after == straights_.begin() ? after : after - 1;
             straight != straights_.end() && straight <= after; ++straight) {
            const double half = half_length(*joint_, straight->radius);
            const double at = std::min(std::max(wanted, straight->from + half), straight->to - half);
            if (at > std::midpoint(last, wanted) && at < stop && add_near(*joint_, *straight, at, half / 2)) return at;
        }
        return wanted;
    }

    Fitting& add(FittingKind kind, const Straight& straight, double distance) {
        return fittings.emplace_back(
            upright(kind, distance, straight.point(distance), straight.direction, straight.radius));
    }

    bool add_near(FittingKind kind, const Straight& straight, double wanted, double leeway) {
        const std::optional<double> at =
            occupancy_.take_near(straight, wanted, half_length(kind, straight.radius), leeway);
        if (at) add(kind, straight, *at);
        return at.has_value();
    }

    /// Keeps the pipe clear for an arm's length each way, and joints it to the mouths of a tee.
    void fit_round(const Junction& junction, PathId parent, double distance, double arm) {
        occupancy_.take(distance - arm, distance + arm);
        for (const double side : {-1, 1}) {
            const double mouth = distance + side * arm;
            const Straight* straight = straight_holding(straights_, mouth, mouth);
            if (!straight || !mouth_joint_ || junction.fitting.kind != FittingKind::tee) continue;
            const double half = half_length(*mouth_joint_, straight->radius);
            if (add_near(*mouth_joint_, *straight, mouth + side * half, 1e-3 * half))
                fittings.back().joint = {parent, junction.branch, junction.fitting.position};
        }
    }

    const Path& path_;
    const FittingOptions& options_;
    const Centreline& centreline_;
    Surroundings surroundings_;
    std::vector<Straight> straights_;
    std::optional<FittingKind> joint_;
    std::optional<FittingKind> mouth_joint_;
    Occupancy occupancy_;
};

}  // namespace

Valve valve_at(const Path& path, const Centreline& centreline, const Fitting& fitting, double roll) {
    const NodeIndex leg = leg_at(centreline, fitting.distance, path.nodes.size());
    const Vec3& next = path.nodes[(leg + 1) % path.nodes.size()].position;
    return {leg_from(path, leg), 100 * nearest_fraction(fitting.position, path.nodes[leg].position, next), roll};
}

std::vector<Collider> colliders_of(std::span<const Fitting> fittings) {
    std::vector<Collider> colliders;
    for (std::uint32_t i = 0; i < fittings.size(); ++i) {
        const Fitting& fitting = fittings[i];
        const FittingType& type = type_of(fitting.kind);
        if (!type.colliders) continue;
        for (Collider& collider : type.colliders(fitting)) {
            collider.fitting = i;
            collider.distance = fitting.distance;
            collider.mount = fitting.position;
            collider.joint = fitting.joint;
            colliders.push_back(collider);
        }
    }
    std::ranges::stable_sort(colliders, {}, &Collider::distance);
    return colliders;
}

bool wants_fittings(const Path& path) {
    const FittingOptions& options = path.style.fittings;
    return options.joints != JointStyle::none || options.start != EndStyle::none || options.end != EndStyle::none ||
           options.brackets || !path.valves.empty();
}

Result<> lay_out_fittings(const Body& tube, const Surroundings& surroundings, FittingLayout& layout) {
    if (!is_round_pipe(tube.path->style) || tube.skeleton->centreline.pieces.empty()) return {};
    Fitter fitter(tube, surroundings);
    if (fitter.most_needed() + static_cast<double>(layout.fittings.size()) > most_fittings)
        return fail(fmt::format("it would have more than {}; space them further apart",
                                format_count(most_fittings, "fitting")));
    fitter.fit_ends();
    fitter.fit_branches();
    fitter.fit_valves(tube.path);
    fitter.fit_elbow_joints();
    fitter.fit_spaced_joints();
    fitter.fit_brackets();
    if (layout.fittings.empty()) {
        layout.fittings = std::move(fitter.fittings);
    } else {
        layout.fittings.append_range(fitter.fittings);
    }
    // One member of a bundle answers for all.
    if (layout.misfits.empty()) layout.misfits = std::move(fitter.misfits);
    layout.unsupported += fitter.unsupported;
    return {};
}

}  // namespace tubewright
