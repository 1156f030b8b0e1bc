// Each member of a bundle is swept as a path of its own, whose nodes are made here. Usually it runs parallel to the
// bundle's centreline, at a fixed offset in the rolled frame. A member that hangs level keeps the path's nodes, moved
// sideways, and hangs between them by itself.

#include "core/rope/member.hpp"

#include "core/curve/hang.hpp"
#include "core/document/bundle.hpp"
#include "core/sweep/profile.hpp"

namespace tubewright {
namespace {

/// Returns a number from -1 to 1 that is the same on every machine.
double seeded(int seed, std::size_t member, std::size_t span) {
    const std::uint64_t hash = hashed(hashed(hashed(hashed(1, static_cast<std::uint64_t>(seed)), member), span), 1);
    return std::ldexp(static_cast<double>(hash >> 11), -52) - 1;
}

/// Returns the direction to the left of each leg, seen from above. A vertical leg keeps that of the one before it.
std::vector<Vec3> lefts_of(std::span<const Node> nodes) {
    std::vector<Vec3> lefts;
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        const Vec3 leg = nodes[(i + 1) % nodes.size()].position - nodes[i].position;
        const bool vertical = length_squared(Vec2(leg)) <= 1e-12 * length_squared(leg);
        lefts.push_back(vertical && i > 0 ? lefts.back() : level_left_of(unit_or(leg, x_axis)));
    }
    return lefts;
}

Vec3 offset_in(const Vec3& tangent, const Vec3& normal, double roll, Vec2 offset) {
    return rotated(normal * offset.x + glm::cross(tangent, normal) * offset.y, tangent, roll);
}

/// At a corner, this is where the member's two legs meet.
Vec3 point_beside(const Station& station, Vec2 offset) {
    const Vec3 aside = offset_in(station.tangent_in, station.normal_in, station.roll, offset);
    const Vec3 halfway = station.tangent_in + station.tangent_out;
    return station.point + aside -
           station.tangent_in * (glm::dot(aside, halfway) / std::max(glm::dot(station.tangent_in, halfway), 0.02));
}

/// A member turns a corner before or after the line does, so it passes over the stations that are close to one.
std::vector<Station> clear_of_corners(std::span<const Station> stations, Vec2 offset) {
    std::vector<Station> kept;
    double clear_from = 0;
    std::size_t last_corner = 0;
    for (std::size_t i = 0; i < stations.size(); ++i) {
        const Station& station = stations[i];
        if (station.is_corner()) {
            const double slide = std::abs(glm::dot(point_beside(station, offset) - station.point, station.tangent_in));
            while (kept.size() > 1 && !kept.back().is_corner() && kept.back().distance > station.distance - 2 * slide) {
                kept.pop_back();
            }
            // A small loop from a corner back to the same place would vanish, so it keeps all of its stations.
            if (i > 0 && kept.back().point == station.point && kept.back().distance == stations[last_corner].distance) {
                std::ranges::copy(stations.subspan(last_corner + 1, i - last_corner - 1), std::back_inserter(kept));
            }
            clear_from = station.distance + 2 * slide;
            last_corner = i;
        }
        if (station.is_corner() || station.distance >= clear_from || i + 1 == stations.size()) kept.push_back(station);
    }
    return kept;
}

}  // namespace

Member::Member(const Path& path, const Skeleton& line, std::span<const Station> stations, std::size_t index,
               Vec2 offset)
    : options(line_options(path.style)), line_(line.centreline), index_(index) {
    options.faces = true;
    if (members_hang_level(path.style, line_)) {
        hang_beside(path, offset.x);
    } else {
        run_parallel(clear_of_corners(stations, offset), offset);
    }
}

/// Each member hangs in an upright plane of its own, so no slack can bring two together.
void Member::hang_beside(const Path& path, double left) {
    nodes = path.nodes;
    const std::vector<Vec3> lefts = lefts_of(nodes);
    const std::size_t count = nodes.size();
    for (std::size_t i = 0; i < count; ++i) {
        const Vec3& before = lefts[i > 0 ? i - 1 : (line_.closed ? count - 1 : 0)];
        const Vec3& after = i + 1 < count || line_.closed ? lefts[i] : before;
        nodes[i].position += (before + after) * (left / std::max(1 + glm::dot(before, after), 0.02));
    }
    options.curve.hang.length.reset();
    const BundleOptions& bundle = path.style.bundle;
    const double variation = bundle.layout == BundleLayout::loose ? bundle.variation / 100 : 0;
    for (const HangingSpan& span : line_.hangs) {
        const double factor = 1 + variation * seeded(bundle.seed, index_, span.node);
        NodeSettings own = nodes[span.node].settings();
        own.slack = std::min(slack_of(span) * factor, HangOptions::most_slack);
        nodes[span.node].set_settings(own);
    }
}

/// The member is a spline, with one cubic from beside each station to beside the next.
void Member::run_parallel(std::span<const Station> stations, Vec2 offset) {
    options.curve = {.smoothing = Smoothing::spline, .closed = line_.closed};
    const double usual = nominal_radius(options.section);
    std::vector<NodeSettings> settings(stations.size());
    for (std::size_t i = 0; i < stations.size(); ++i) {
        const Station& to = stations[i];
        nodes.emplace_back(point_beside(to, offset));
        distances_.push_back(to.distance);
        if (to.radius_in != usual) settings[i].radius = to.radius_in;
        if (to.radius_out != to.radius_in) settings[i].radius_after = to.radius_out;
        if (i == 0) continue;

        const Station& from = stations[i - 1];
        const Vec3 chord = to.point - from.point;
        const double along = glm::dot(nodes[i].position - nodes[i - 1].position, chord);
        const double stretch = chord == Vec3(0) ? 1 : along / length_squared(chord);
        const auto handle = [&](const Vec3& tangent, const Vec3& normal, double roll) {
            const Vec3 round = glm::cross(tangent, offset_in(tangent, normal, roll, offset));
            return (tangent * (stretch * (to.distance - from.distance)) + round * (to.roll - from.roll)) / 3.0;
        };
        settings[i - 1].handle_out = handle(from.tangent_out, from.normal_out, from.roll);
        settings[i].handle_in = -handle(to.tangent_in, to.normal_in, to.roll);
    }
    if (line_.closed) {
        settings.front().handle_in = settings.back().handle_in;
        nodes.pop_back();
    }
    for (std::size_t i = 0; i < nodes.size(); ++i) nodes[i].set_settings(settings[i]);
}

void Member::refer_to_path(Skeleton& skeleton) const {
    Centreline& own = skeleton.centreline;
    own.controls.clear();
    // One member answers for the bends that do not fit.
    own.bends = index_ == 0 ? line_.bends : std::vector<Bend>();
    own.unrounded = index_ == 0 ? line_.unrounded : std::vector<UnroundedCorner>();
    if (distances_.empty()) return;
    for (Piece& piece : own.pieces) {
        for (PieceEnd* end : {&piece.start, &piece.end}) end->node = line_.node_near(distances_[end->node]);
    }
    const auto anchor_at = [&](double distance) {
        const auto after = std::ranges::lower_bound(distances_, distance - 1e-6 * line_.length) - distances_.begin();
        return nodes[static_cast<std::size_t>(after) % nodes.size()].position;
    };
    own.hangs = line_.hangs;
    for (HangingSpan& span : own.hangs) {
        span.from = anchor_at(span.distance);
        span.to = anchor_at(span.distance + span.length);
    }
}

}  // namespace tubewright
