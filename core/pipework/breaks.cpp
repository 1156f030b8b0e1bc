#include "core/pipework/breaks.hpp"

#include "core/pipework/sizes.hpp"

namespace tubewright {
namespace {

/// The tube goes one radius into a socket.
Break with_sockets(double centre, FittingKind kind, double covers, double radius) {
    return {centre, kind, covers, covers - radius, covers - radius};
}

void add_break(const Fitting& fitting, std::vector<Break>& breaks) {
    const TubeEnds ends = type_of(fitting.kind).tube_ends;
    if (ends == TubeEnds::socketed)
        breaks.push_back(with_sockets(fitting.distance, fitting.kind, half_length(fitting), fitting.radius));
    if (ends == TubeEnds::butted) breaks.push_back({fitting.distance, fitting.kind, half_length(fitting)});
}

/// A valve or a tee with a flange or a weld against it reaches to that joint, and has no socket there.
/// Of tees at one point, the longest counts.
std::vector<Break> merged_breaks(std::vector<Break> breaks) {
    if (!std::ranges::is_sorted(breaks, {}, &Break::centre)) std::ranges::sort(breaks, {}, &Break::centre);
    const auto is_mouth = [](const Break& joint, const Break& body) {
        return body.has_body() && !joint.has_body() && joint.kind != FittingKind::coupling &&
               std::abs(joint.centre - body.centre) < body.covers + 1.01 * joint.covers;
    };
    std::vector<Break> distinct;
    distinct.reserve(breaks.size());
    for (const Break& next : breaks) {
        if (distinct.empty() || next.centre - distinct.back().centre > std::abs(next.covers - distinct.back().covers))
            distinct.push_back(next);
        else if (next.covers > distinct.back().covers)
            distinct.back() = next;
    }
    // The sorted list is no longer needed, and its memory is the right size.
    std::vector<Break> kept = std::move(breaks);
    kept.clear();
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

}  // namespace

std::shared_ptr<const std::vector<Break>> breaks_at(std::span<const Fitting> fittings,
                                                    std::span<const Junction> branches) {
    std::vector<Break> breaks;
    breaks.reserve(fittings.size() + branches.size());
    for (const Fitting& fitting : fittings) add_break(fitting, breaks);
    for (const Junction& junction : branches) {
        const Fitting& tee = junction.fitting;
        if (type_of(tee.kind).tube_ends == TubeEnds::socketed)
            breaks.push_back(with_sockets(junction.distance, tee.kind, sizes::arms_of(tee).run, tee.parent_radius));
    }
    if (breaks.empty()) return nullptr;
    return std::make_shared<const std::vector<Break>>(merged_breaks(std::move(breaks)));
}

}  // namespace tubewright
