#include "core/pipework/centreline_search.hpp"

#include "core/document/node_edits.hpp"

namespace tubewright {
namespace {

constexpr std::size_t run_length = 16;

std::span<const Piece> run_of(const Centreline& centreline, std::size_t run) {
    const std::size_t first = run * run_length;
    return std::span(centreline.pieces).subspan(first, std::min(run_length, centreline.pieces.size() - first));
}

}  // namespace

CentrelineSearch::CentrelineSearch(const Centreline& centreline) : centreline_(centreline) {
    std::vector<Box> boxes((centreline.pieces.size() + run_length - 1) / run_length);
    for (std::size_t run = 0; run < boxes.size(); ++run) {
        for (const Piece& piece : run_of(centreline, run)) {
            const Vec3 start = piece.point(0);
            const Line* line = std::get_if<Line>(&piece.shape);
            boxes[run].add(Box{start, start}.grown(line ? 0 : piece.length));
            if (line) boxes[run].add(line->end);
            widest_ = std::max({widest_, piece.start.radius, piece.end.radius});
        }
    }
    tree_ = BoxTree(boxes);
}

std::optional<CentrelinePoint> CentrelineSearch::nearest(const Vec3& point, double reach) const {
    std::optional<CentrelinePoint> best;
    const auto may_be_nearer = [&](const BoxTree::Branch& branch) {
        return glm::distance(point, glm::clamp(point, branch.box.low, branch.box.high)) <= reach;
    };
    tree_.search(may_be_nearer, [&](std::uint32_t run) {
        for (const Piece& piece : run_of(centreline_, run)) {
            if (glm::distance(point, piece.point(0)) - piece.length > reach) continue;
            const double t = nearest_parameter(piece.shape, point);
            const Vec3 found = piece.point(t);
            if (glm::distance(point, found) > reach) continue;
            reach = glm::distance(point, found);
            best = {found, piece.tangent(t), piece.distance + t * piece.length,
                    std::lerp(piece.start.radius, piece.end.radius, t)};
        }
        return true;
    });
    return best;
}

std::optional<CentrelinePoint> CentrelineSearch::inside(const Vec3& point) const {
    const std::optional<CentrelinePoint> found = nearest(point, widest_);
    return found && glm::distance(point, found->point) <= found->radius ? found : std::nullopt;
}

Trace::Trace(const Path& path) : centreline(centreline_of(path)), search(centreline) {}

NodeIndex leg_at(const Centreline& centreline, double distance, std::size_t node_count) {
    const Piece& piece = centreline.piece_at(distance);
    const bool is_elbow = std::holds_alternative<Arc>(piece.shape) && piece.start.node == piece.end.node;
    const bool before_end = !is_elbow || distance < piece.distance + piece.length / 2;
    return before_end ? static_cast<NodeIndex>((piece.end.node + node_count - 1) % node_count) : piece.end.node;
}

}  // namespace tubewright
