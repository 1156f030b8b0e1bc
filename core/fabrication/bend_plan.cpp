#include "core/fabrication/bend_plan.hpp"

#include "core/fabrication/shop_notes.hpp"
#include "core/rope/kinds.hpp"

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

BendPlan plan_bends(const SceneItem& item, std::span<const Problem> problems, Unit unit) {
    const Centreline& centreline = item.body.skeleton->centreline;
    BendPlan plan{.path = item.body.path, .tube_radius = even_radius(centreline)};
    for (const Body& tube : item.tubes()) plan.length += tube.skeleton->centreline.length;
    if (Result<BendTable> table = bend_table(*plan.path, centreline))
        plan.table = std::move(*table);
    else
        plan.reason = table.error().message;
    for (const Body& tube : item.tubes())
        std::ranges::move(cut_pieces(tube, plan.table ? &*plan.table : nullptr), std::back_inserter(plan.pieces));
    if (plan.table) plan.marks = mark_out(*plan.table, plan.path->style.bender, plan.pieces);
    // A rope or a chain is cut to its length, whatever its shape.
    const bool is_bent = kind_of(plan.path->style) == PathKind::pipe;
    for (const Problem& problem : problems) {
        const auto is_this = [&](const PathPtr& path) { return path && path->id == plan.path->id; };
        if (!is_this(problem.path) && !is_this(problem.other_path)) continue;
        (is_bent && problem.kind->on_sheet == OnSheet::blocks ? plan.blockers : plan.warnings).push_back(problem);
    }
    if (plan.is_blocked() || !plan.table) return plan;
    plan.die_faces = die_faces(item.body, *plan.table, unit);
    plan.notes = shop_notes(plan, *item.body.skeleton, unit);
    return plan;
}

}  // namespace tubewright
