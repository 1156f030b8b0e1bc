// A section's angle is the sum of its frame's, the path's roll, the twist so far, and the nodes' rolls. The nodes keep
// their own rolls through an edit, so the new roll only has to make up for the frame and the twist, at one place that
// both paths pass through.

#include "core/document/kept_roll.hpp"

#include "core/document/bundle.hpp"
#include "core/document/node_edits.hpp"
#include "core/sweep/frames.hpp"
#include "core/sweep/sweeper.hpp"

namespace tubewright {
namespace {

/// Rounds away the noise, so that a roll which was a round number stays one.
double tidy_roll(double degrees) {
    return std::remainder(std::round(degrees * 1000) / 1000, 360) + 0.0;
}

Vec3 rolled_normal(const Station& station) {
    return rotated(station.normal_out, station.tangent_out, station.roll);
}

}  // namespace

RollKeeper::RollKeeper(const Path& original)
    : node_count_(original.nodes.size()), roll_(original.style.tube.roll), twist_(original.style.tube.twist) {
    const Style& style = original.style;
    const bool shows_roll = style.bundle.count > 1 || line_options(style).section.shape != SectionShape::circle;
    if (!shows_roll) return;
    original_ = frames_of(original);
    if (style.bundle.count > 1 && members_hang_level(style, original_.line)) original_ = {};
    if (original_.stations.empty() || !original_.line.closed) return;
    const double length = original_.line.length;
    const double whole_roll = style.tube.frame == FrameMode::upright
                                  ? 360 * std::round(twist_ * length / 360)
                                  : to_degrees(original_.stations.back().roll - original_.stations.front().roll);
    if (std::abs(whole_roll - twist_ * length) > 1e-6) twist_ = whole_roll / length;
}

RollKeeper::Frames RollKeeper::frames_of(const Path& path) {
    TubeOptions options = line_options(path.style);
    options.faces = false;
    Sweeper sweeper;
    Mesh mesh;
    Skeleton skeleton;
    if (!sweeper.sweep(path.nodes, options, mesh, skeleton) || skeleton.rings.empty()) return {};
    return {std::move(skeleton.centreline), {sweeper.stations().begin(), sweeper.stations().end()}};
}

/// Returns the last station that is not past the distance.
const Station& RollKeeper::station_at(double distance) const {
    const double length = original_.line.length;
    if (original_.line.closed) distance -= length * std::floor(distance / length + 1e-9);
    const std::vector<Station>& stations = original_.stations;
    return *(std::ranges::upper_bound(stations.begin() + 1, stations.end(), distance + 1e-9 * length, {},
                                      &Station::distance) -
             1);
}

void RollKeeper::keep_on_reversed(Path& path) const {
    if (original_.stations.empty()) return;
    const Frames frames = frames_of(path);
    if (frames.stations.empty()) return;
    // A loop's centreline starts beside its first elbow or at an anchor, and so not where the original's does.
    const Station& start = frames.stations.front();
    const auto mismatch = [&](const Piece& piece) {
        return glm::distance(piece.point(1), start.point) +
               glm::length(piece.tangent(1) + start.tangent_out) * piece.length * 1e-3;
    };
    const Buffer<Piece>& pieces = original_.line.pieces;
    const Piece& arriving = original_.line.closed ? *std::ranges::min_element(pieces, {}, mismatch) : pieces.back();
    align(path, frames, 0, arriving.distance + arriving.length, -1);
}

void RollKeeper::keep_on_part(Path& path, NodeIndex first) const {
    if (original_.stations.empty()) return;
    path.style.tube.twist = twist_;
    const Frames frames = frames_of(path);
    if (frames.stations.empty()) return;
    // The cut takes away any elbow at the node, so the two paths agree from where the original leaves that elbow.
    const auto nodes_ahead = [&](const Piece& piece) {
        return (piece.end.node + node_count_ - first - 1) % node_count_;
    };
    const Piece& leaving = *std::ranges::min_element(original_.line.pieces, {}, nodes_ahead);
    const Piece& own = frames.line.pieces.front();
    const double lead = own.length * nearest_parameter(own.shape, leaving.point(0));
    align(path, frames, lead, leaving.distance, 1);
    if (path.style.tube.frame == FrameMode::upright) keep_cut_mitres(path, leaving.distance - lead);
}

void RollKeeper::keep_cut_mitres(Path& path, double original_start) const {
    const Frames frames = frames_of(path);
    const auto keep = [&](Node& node, const Station& now, Vec3 Station::* normal, Vec3 Station::* tangent) {
        const Station& old = station_at(original_start + now.distance);
        if (!old.is_corner() || glm::distance(old.point, now.point) > 1e-9 * original_.line.length) return;
        const double turn = angle_about(now.*tangent, now.*normal, old.*normal) + old.roll - now.roll;
        change_settings(node, [&](NodeSettings& own) { own.roll += tidy_roll(to_degrees(turn)); });
    };
    // On a curve the difference fades within one step, and a node's roll would turn the whole span.
    if (std::holds_alternative<Line>(frames.line.pieces.front().shape))
        keep(path.nodes.front(), frames.stations.front(), &Station::normal_out, &Station::tangent_out);
    if (std::holds_alternative<Line>(frames.line.pieces.back().shape))
        keep(path.nodes.back(), frames.stations.back(), &Station::normal_in, &Station::tangent_in);
}

void RollKeeper::align(Path& path, const Frames& frames, double distance, double original_distance, double way) const {
    TubeOptions& tube = path.style.tube;
    const double roll = way * (roll_ + twist_ * original_distance) - twist_ * distance;
    if (tube.frame == FrameMode::twist_free) {
        const Station& now = frames.stations.front();
        // A loop's frame does not come back to itself, so its last station is not the same as its first.
        const bool is_at_end = original_distance >= original_.line.length * (1 - 1e-9);
        const Station& old = is_at_end ? original_.stations.back() : station_at(original_distance);
        const Vec3 wanted = way > 0 ? turn_normal(old.normal_out, old.tangent_out, now.tangent_out)
                                    : turn_normal(-old.normal_in, -old.tangent_in, now.tangent_out);
        tube.roll = tidy_roll(roll + to_degrees(angle_about(now.tangent_out, now.normal_out, wanted)));
        return;
    }
    // An upright frame is level wherever the path is not steep, but the original may have been upside down there.
    const auto steepness = [](const Station& station) { return std::max(0.5, std::abs(station.tangent_out.z)); };
    const Station& now = *std::ranges::min_element(frames.stations, {}, steepness);
    const Station& old = station_at(original_distance + way * std::max(0.0, now.distance - distance));
    const Vec3 normal = rotated(rolled_normal(now), now.tangent_out, to_radians(roll - tube.roll));
    const Vec3 wanted = turn_normal(rolled_normal(old) * way, old.tangent_out * way, now.tangent_out);
    tube.roll = tidy_roll(glm::dot(normal, wanted) < 0 ? roll + 180 : roll);
}

}  // namespace tubewright
