#include "core/fabrication/cut_pieces.hpp"

#include "core/pipework/centreline_search.hpp"
#include "core/pipework/sizes.hpp"

namespace tubewright {
namespace {

/// A fitting that the tube does not run through in one piece, or else an end of the path.
struct Break {
    double centre;
    std::optional<FittingKind> kind;
    double covers = 0;  ///< of the centreline, each way
    double before = 0;  ///< how far the tube stops short of the centre
    double after = 0;

    [[nodiscard]] bool has_body() const { return kind == FittingKind::valve || kind == FittingKind::tee; }
};

/// The tube goes one radius into a socket.
Break with_sockets(double centre, FittingKind kind, double covers, double radius) {
    return {centre, kind, covers, covers - radius, covers - radius};
}

void add_own(const Fitting& fitting, std::vector<Break>& breaks) {
    using enum FittingKind;
    const FittingKind kind = fitting.kind;
    const double covers = kind == tee ? sizes::arms_of(fitting).branch : sizes::half_length(kind, fitting.radius);
    if (kind == tee || kind == valve) breaks.push_back(with_sockets(fitting.distance, kind, covers, fitting.radius));
    if (kind == flanged_joint || kind == coupling || kind == weld) breaks.push_back({fitting.distance, kind, covers});
}

void add_tees(const Body& tube, const Tees& tees, std::vector<Break>& breaks) {
    const auto [first, last] = tees.equal_range(tube.path->id);
    if (first == last) return;
    const CentrelineSearch search(tube.skeleton->centreline);
    for (auto entry = first; entry != last; ++entry) {
        const Fitting& tee = *entry->second;
        if (const std::optional<CentrelinePoint> at = search.nearest(tee.position))
            breaks.push_back(with_sockets(at->distance, tee.kind, sizes::arms_of(tee).run, tee.parent_radius));
    }
}

/// A valve or a tee with a flange or a weld against it reaches to that joint, and has no socket there.
/// Of tees at one point, the longest counts.
std::vector<Break> merged(std::vector<Break> breaks) {
    std::ranges::sort(breaks, {}, &Break::centre);
    const auto is_mouth = [](const Break& joint, const Break& body) {
        return body.has_body() && !joint.has_body() && joint.kind != FittingKind::coupling &&
               std::abs(joint.centre - body.centre) < body.covers + 1.01 * joint.covers;
    };
    std::vector<Break> distinct;
    for (const Break& next : breaks) {
        if (distinct.empty() || next.centre - distinct.back().centre > std::abs(next.covers - distinct.back().covers))
            distinct.push_back(next);
        else if (next.covers > distinct.back().covers)
            distinct.back() = next;
    }
    std::vector<Break> kept;
    for (std::size_t i = 0; i < distinct.size(); ++i) {
        const Break& joint = distinct[i];
        const bool ends_last = i > 0 && is_mouth(joint, distinct[i - 1]);
        const bool starts_next = i + 1 < distinct.size() && is_mouth(joint, distinct[i + 1]);
        if (ends_last) kept.back().after = joint.centre - kept.back().centre;
        if (starts_next) distinct[i + 1].before = distinct[i + 1].centre - joint.centre;
        if (!ends_last && !starts_next) kept.push_back(joint);
    }
    return kept;
}

/// Measures a loop's breaks from its table's end A. The piece that runs through there stays whole, unless it has
/// bends on both sides. Returns whether it does stay whole.
bool wrap_round(std::vector<Break>& breaks, const Centreline& loop, const std::optional<BendTable>& table) {
    const double start = table ? CentrelineSearch(loop).nearest(table->stance.start).value().distance : 0;
    for (Break& each : breaks) each.centre = std::fmod(each.centre - start + loop.length, loop.length);
    std::ranges::sort(breaks, {}, &Break::centre);
    if (!table || breaks.back().centre > loop.length - table->last_straight) {
        breaks.insert(breaks.begin(), Break(breaks.back()))->centre -= loop.length;
    } else if (breaks.front().centre < table->straight(0)) {
        breaks.emplace_back(breaks.front()).centre += loop.length;
    } else {
        return false;
    }
    return true;
}

void add_pieces(std::vector<Break> breaks, const Centreline& centreline, const std::optional<BendTable>& table,
                std::vector<CutPiece>& pieces) {
    if (!centreline.closed || breaks.empty() || !wrap_round(breaks, centreline, table)) {
        breaks.insert(breaks.begin(), Break{0});
        breaks.push_back({centreline.length});
    }
    for (std::size_t i = 1; i < breaks.size(); ++i) {
        const Break& from = breaks[i - 1];
        const Break& to = breaks[i];
        CutPiece piece{{CutEnd{from.centre + from.after, from.kind, from.after},
                        CutEnd{to.centre - to.before, to.kind, to.before}}};
        piece.cut_length = piece.length();
        if (piece.length() > 1e-9) pieces.push_back(piece);
    }
}

bool stands_on(const Fitting& fitting, const Centreline& centreline) {
    const Piece& piece = centreline.piece_at(fitting.distance);
    return glm::distance(piece.point((fitting.distance - piece.distance) / piece.length), fitting.position) <
           fitting.radius / 100;
}

}  // namespace

Tees tees_in(const Scene& scene) {
    Tees tees;
    for (const auto& [id, item] : scene.items()) {
        for (const Fitting& fitting : item.fittings) {
            if (fitting.kind == FittingKind::tee)
                tees.emplace(item.body.path->parents[fitting.distance == 0 ? 0 : 1], &fitting);
        }
    }
    return tees;
}

std::vector<CutPiece> cut_pieces(const SceneItem& item, const std::optional<BendTable>& table, const Tees& tees) {
    std::vector<CutPiece> pieces;
    // A bundle's fittings are listed member by member.
    auto fitting = item.fittings.begin();
    for (const Body& tube : item.tubes()) {
        const Centreline& centreline = tube.skeleton->centreline;
        std::vector<Break> breaks;
        for (; fitting != item.fittings.end() && (item.members.empty() || stands_on(*fitting, centreline)); ++fitting)
            add_own(*fitting, breaks);
        add_tees(tube, tees, breaks);
        add_pieces(merged(std::move(breaks)), centreline, table, pieces);
    }
    return pieces;
}

}  // namespace tubewright
