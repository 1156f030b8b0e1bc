#include "core/pipework/junctions.hpp"

#include "core/document/attachments.hpp"
#include "core/document/centreline_search.hpp"
#include "core/pipework/sizes.hpp"
#include "core/pipework/straights.hpp"

namespace tubewright {
namespace {

constexpr double shallowest_angle = to_radians(20);

bool is_single_pipe(const Body& body) {
    return is_round_pipe(body.path->style) && body.path->style.bundle.count == 1 &&
           !body.skeleton->centreline.pieces.empty();
}

/// Returns false near an end, and near a corner or a step.
bool runs_through(const Centreline& centreline, const CentrelinePoint& at, double half) {
    if (!centreline.closed && (at.distance < half || at.distance + half > centreline.length)) return false;
    const auto piece_at = [&](double distance) -> const Piece& {
        return centreline.piece_at(centreline.closed ? std::fmod(distance + centreline.length, centreline.length)
                                                     : distance);
    };
    const Piece& before = piece_at(at.distance - half);
    if (&before == &piece_at(at.distance + half)) return true;
    const Piece& next = &before == &centreline.pieces.back() ? centreline.pieces.front() : *(&before + 1);
    return before.end.radius == next.start.radius &&
           angle_between(before.tangent(1), next.tangent(0)) < shallowest_angle;
}

bool starts_straight(const Body& branch, std::size_t end, double length) {
    const double from = end == 0 ? 0 : branch.skeleton->centreline.length - length;
    return straight_holding(straights_of(branch), from + 1e-6 * length, from + (1 - 1e-6) * length) != nullptr;
}

}  // namespace

std::vector<Junction> junctions_on(const Body& parent, std::span<const Body> branches) {
    std::vector<Junction> junctions;
    if (branches.empty() || !is_single_pipe(parent)) return junctions;
    const Centreline& run = parent.skeleton->centreline;
    const CentrelineSearch search(run);
    const std::vector<Straight> straights = straights_of(parent);
    for (const Body& branch : branches) {
        for (const std::size_t end : {0U, 1U}) {
            if (parent_at(*branch.path, end) != parent.path->id || !is_single_pipe(branch)) continue;
            const Centreline& own = branch.skeleton->centreline;
            const std::optional<CentrelinePoint> at = search.inside(end_node(*branch.path, end).position);
            if (!at || own.closed) continue;
            Fitting joint{FittingKind::tee,
                          end == 0 ? 0 : own.length,
                          at->point,
                          at->tangent,
                          end == 0 ? own.pieces.front().tangent(0) : -own.pieces.back().tangent(1),
                          end == 0 ? own.pieces.front().start.radius : own.pieces.back().end.radius,
                          at->radius};
            const bool shallow = std::abs(glm::dot(joint.along, joint.toward)) > std::cos(shallowest_angle);
            const auto tee_fits = [&] {
                const sizes::Arms arms = sizes::arms_of(joint);
                return straight_holding(straights, at->distance - arms.run, at->distance + arms.run) &&
                       starts_straight(branch, end, arms.branch);
            };
            if (shallow || branch.path->style.fittings.branch != BranchStyle::tee || !tee_fits()) {
                const bool seats =
                    !shallow && joint.radius <= 1.001 * at->radius && runs_through(run, *at, joint.radius);
                joint.kind = seats ? FittingKind::saddle : FittingKind::ball;
            }
            junctions.push_back({branch.path->id, end, at->distance, joint});
        }
    }
    return junctions;
}

}  // namespace tubewright
