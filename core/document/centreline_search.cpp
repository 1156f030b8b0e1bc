#include "core/document/centreline_search.hpp"

namespace tubewright {
namespace {

constexpr std::size_t run_length = 16;

std::span<const Piece> run_of(const Centreline& centreline, std::size_t run) {
    const std::size_t first = run * run_length;
    return std::span(centreline.pieces).subspan(first, std::min(run_length, centreline.pieces.size() - first));
}

Vec3 start_of(const Piece& piece) {
    if (const auto* arc = std::get_if<Arc>(&piece.shape)) return arc->start;
    if (const auto* line = std::get_if<Line>(&piece.shape)) return line->start;
    return piece.point(0);
}

double length_to(const Piece& piece, double t) {
    if (const auto* catenary = std::get_if<Catenary>(&piece.shape)) return catenary->length_to(t);
    if (const auto* cubic = std::get_if<Cubic>(&piece.shape)) return cubic->part(0, t).length();
    return t * piece.length;
}

/// The inverse of `length_to`.
double parameter_at(const Piece& piece, double length) {
    if (length <= 0 || length >= piece.length) return length <= 0 ? 0 : 1;
    if (const auto* catenary = std::get_if<Catenary>(&piece.shape)) {
        const double argument = std::asinh(std::sinh(catenary->from) + length / catenary->scale);
        return (argument - catenary->from) / (catenary->to - catenary->from);
    }
    double t = length / piece.length;
    const auto* cubic = std::get_if<Cubic>(&piece.shape);
    // Newton's method, which falls back on halving where the curve nearly stands still.
    double low = 0;
    double high = 1;
    for (int step = 0; cubic && step < 60; ++step) {
        const double excess = length_to(piece, t) - length;
        if (std::abs(excess) <= 1e-14 * piece.length) break;
        (excess < 0 ? low : high) = t;
        t -= excess / glm::length(cubic->velocity(t));
        if (!(t > low && t < high)) t = (low + high) / 2;
    }
    return t;
}

CentrelinePoint point_of_piece(const Piece& piece, double t, double length) {
    return {piece.point(t), piece.tangent(t), piece.distance + length,
            std::lerp(piece.start.radius, piece.end.radius, piece.length > 0 ? length / piece.length : 0)};
}

}  // namespace

CentrelineSearch::CentrelineSearch(const Centreline& centreline) : centreline_(centreline) {
    std::vector<Box> boxes((centreline.pieces.size() + run_length - 1) / run_length);
    // Each piece ends where the next starts, which costs nothing to find.
    joins_.reserve(centreline.pieces.size() + 1);
    for (const Piece& piece : centreline.pieces) joins_.push_back(start_of(piece));
    if (!joins_.empty()) joins_.push_back(centreline.pieces.back().point(1));
    for (std::size_t run = 0, i = 0; run < boxes.size(); ++run) {
        double spare = 0;
        boxes[run].add(joins_[i]);
        for (const Piece& piece : run_of(centreline, run)) {
            boxes[run].add(joins_[++i]);
            // A curve of this length lies within an ellipsoid that has its ends as foci.
            spare = std::max(spare, piece.length * piece.length - length_squared(joins_[i] - joins_[i - 1]));
            widest_ = std::max({widest_, piece.start.radius, piece.end.radius});
        }
        boxes[run] = boxes[run].grown(std::sqrt(spare) / 2);
        bounds_.add(boxes[run]);
    }
    tree_ = BoxTree(boxes);
}

std::optional<CentrelinePoint> CentrelineSearch::nearest(const Vec3& point, double reach,
                                                         const PathRange& skipped) const {
    if (reach == infinity && !centreline_.pieces.empty()) {
        // The tree is not searched nearest first, so a short reach that grows looks at far fewer pieces.
        const double furthest = glm::distance(point, bounds_.centre()) + glm::length(bounds_.size());
        reach = widest_;
        while (reach < furthest) {
            if (const std::optional<CentrelinePoint> found = nearest(point, reach, skipped)) return found;
            reach *= 8;
        }
    }
    const Piece* best = nullptr;
    double best_t = 0;
    const auto may_be_nearer = [&](const BoxTree::Branch& branch) {
        return glm::distance(point, glm::clamp(point, branch.box.low, branch.box.high)) <= reach;
    };
    tree_.search(may_be_nearer, [&](std::uint32_t run) {
        for (const Piece& piece : run_of(centreline_, run)) {
            const double middle = piece.distance + piece.length / 2;
            if (middle > skipped.from && middle < skipped.to) continue;
            const auto i = static_cast<std::size_t>(&piece - centreline_.pieces.data());
            const double by_way_of_point = glm::distance(point, joins_[i]) + glm::distance(point, joins_[i + 1]);
            if (by_way_of_point - piece.length * (1 + 1e-8) > 2 * reach) continue;
            const double t = nearest_parameter(piece.shape, point);
            const double gap = glm::distance(point, piece.point(t));
            if (gap > reach) continue;
            reach = gap;
            best = &piece;
            best_t = t;
        }
        return true;
    });
    return best ? std::optional(point_of_piece(*best, best_t, length_to(*best, best_t))) : std::nullopt;
}

std::optional<CentrelinePoint> CentrelineSearch::inside(const Vec3& point) const {
    const std::optional<CentrelinePoint> found = nearest(point, widest_);
    return found && glm::distance(point, found->point) <= found->radius ? found : std::nullopt;
}

CentrelinePoint point_along(const Centreline& centreline, double distance) {
    const Piece& piece = centreline.piece_at(distance);
    const double length = std::clamp(distance - piece.distance, 0.0, piece.length);
    return point_of_piece(piece, parameter_at(piece, length), length);
}

NodeIndex leg_at(const Centreline& centreline, double distance, std::size_t node_count) {
    const Piece& piece = centreline.piece_at(distance);
    const bool before_end = !piece.is_elbow() || distance < piece.distance + piece.length / 2;
    return before_end ? static_cast<NodeIndex>((piece.end.node + node_count - 1) % node_count) : piece.end.node;
}

}  // namespace tubewright
