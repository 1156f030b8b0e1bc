#include "core/fabrication/bend_plan.hpp"

#include <fmt/core.h>

#include "core/document/text.hpp"
#include "core/fabrication/obstacles.hpp"
#include "core/fabrication/shop_notes.hpp"

namespace tubewright {
namespace {

std::optional<double> even_radius(const Centreline& centreline) {
    const double radius = centreline.pieces.front().start.radius;
    const auto has_it = [&](const Piece& piece) {
        return std::abs(piece.start.radius - radius) + std::abs(piece.end.radius - radius) < 1e-9;
    };
    return std::ranges::all_of(centreline.pieces, has_it) ? std::optional(radius) : std::nullopt;
}

}  // namespace

double BendPlan::cut_length() const {
    double sum = 0;
    for (const CutPiece& piece : pieces) sum += piece.cut_length;
    return sum;
}

bool BendPlan::has_joints() const {
    return pieces.empty() || std::ranges::any_of(pieces, [](const CutPiece& piece) {
               return piece.ends[0].fitting || piece.ends[1].fitting;
           });
}

BendPlan plan_bends(const SceneItem& item, const Tees& tees, Unit unit) {
    const Centreline& centreline = item.body.skeleton->centreline;
    BendPlan plan{.path = item.body.path, .tube_radius = even_radius(centreline)};
    for (const Body& tube : item.tubes()) plan.length += tube.skeleton->centreline.length;
    if (Result<BendTable> table = bend_table(*plan.path, centreline))
        plan.table = std::move(*table);
    else
        plan.reason = table.error().message;
    plan.pieces = cut_pieces(item, plan.table, tees);
    if (plan.table) plan.marks = mark_out(*plan.table, plan.path->style.bender, plan.pieces);
    plan.obstacles = find_obstacles(plan, item, unit);
    if (plan.obstacles.empty()) plan.notes = shop_notes(plan, unit);
    return plan;
}

std::string piece_name(std::size_t index) {
    return fmt::format("P{}", index + 1);
}

std::string obstacle_line(const BendPlan& plan, const Obstacle& obstacle) {
    return fmt::format("{}, node {}: {}: {}", one_line(plan.path->name), obstacle.node, obstacle.kind,
                       obstacle.message);
}

}  // namespace tubewright
