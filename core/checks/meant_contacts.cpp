// An attachment excuses only the contact at its own place: the stretch over which its tube parts from the host, or from
// anything else that meets there. An anchor likewise excuses the two spans that leave it from each other.

#include "core/checks/meant_contacts.hpp"

#include "core/checks/parting.hpp"
#include "core/document/bundle.hpp"
#include "core/document/node_finder.hpp"

namespace tubewright {
namespace {

double distance_to_axis(const Vec3& point, const Strip& strip) {
    return distance_to_segment(point, strip.start.centre, strip.end.centre);
}

/// The rods of a bundle run through the members beside them to one surface, as a rail would.
bool is_rod_in_bundle(const Collider& collider, const Vec3& beside, const Style& style) {
    return collider.is_rod && style.bundle.count > 1 &&
           glm::distance(collider.mount, beside) < style.bundle.count * bundle_spacing(style);
}

}  // namespace

MeantContacts::Known::Known(const Body& body) : search(body.skeleton->centreline) {
    const Path& path = *body.path;
    const Centreline& centreline = body.skeleton->centreline;
    struct Held {
        const OnPath* on = nullptr;
        std::optional<double> distance;
    };
    std::map<NodeIndex, Held> held;
    for (const HangingSpan& span : centreline.hangs) {
        // A member of a bundle may be longer or shorter than the line whose spans it lists.
        const bool exact = path.style.bundle.count == 1;
        held[span.node].distance = exact ? std::optional(span.distance) : std::nullopt;
        held[(span.node + 1) % path.nodes.size()].distance =
            exact ? std::optional(span.distance + span.length) : std::nullopt;
    }
    const NodeFinder find(path);
    for (const Attachment& attachment : path.attachments) {
        const std::optional<NodeIndex> node = find.node(attachment.node);
        if (node && attachment.on_path()) held[*node].on = attachment.on_path();
    }
    const auto add = [&](double distance, const OnPath* on) {
        fastenings.push_back({distance, point_along(centreline, distance), on});
    };
    for (auto& [node, place] : held) {
        if (!centreline.closed && node == 0) place.distance = 0;
        if (!centreline.closed && node + 1 == path.nodes.size()) place.distance = centreline.length;
        const double distance = place.distance ? *place.distance : search.nearest(path.nodes[node].position)->distance;
        add(distance, place.on);
        // A loop's seam is at both ends of its centreline.
        if (centreline.closed && std::min(distance, centreline.length - distance) < 1e-9 * centreline.length)
            add(centreline.length - distance, place.on);
    }
    std::ranges::sort(fastenings, {}, &Fastening::distance);
}

const MeantContacts::Known& MeantContacts::known(const Body& body) {
    return known_.try_emplace(&body, body).first->second;
}

PathRange MeantContacts::parting_from(const Body& own, std::size_t fastening, double way, const Body& other) {
    const std::vector<Fastening>& all = known(own).fastenings;
    const Fastening& here = all[fastening];
    const Centreline& centreline = own.skeleton->centreline;
    const Known& theirs = known(other);
    const PathRange nothing{here.distance, here.distance};
    // A tube is not measured against the very span that is being followed.
    PathRange skipped;
    if (&own == &other && way > 0)
        skipped = {here.distance, fastening + 1 < all.size() ? all[fastening + 1].distance : infinity};
    if (&own == &other && way < 0) skipped = {fastening > 0 ? all[fastening - 1].distance : -infinity, here.distance};

    const double own_radius = here.at.radius * own.skeleton->reach;
    const double clearance = std::max(own.path->style.clearance, other.path->style.clearance);
    const double reach = own_radius + theirs.search.widest() * other.skeleton->reach + clearance;
    const std::optional<CentrelinePoint> foot = theirs.search.nearest(here.at.point, reach, skipped);
    if (!foot) return nothing;
    const double other_radius = foot->radius * other.skeleton->reach;
    const double touching = own_radius + other_radius;
    const bool inside = glm::distance(here.at.point, foot->point) <= other_radius;
    const auto near = std::ranges::lower_bound(theirs.fastenings, foot->distance - touching, {}, &Fastening::distance);
    const bool both_held = near != theirs.fastenings.end() && glm::distance(near->at.point, here.at.point) < touching;
    const bool meets_here = own.path->id == other.path->id
                                ? inside || both_held
                                : here.on && (here.on->path == other.path->id || inside || (both_held && near->on));
    if (!meets_here) return nothing;

    // A node that is a little off the other's centreline may cross it on the way out.
    const Vec3 shift = inside ? foot->point - here.at.point : Vec3(0);
    const auto gap = [&](const Vec3& point, double within) {
        const std::optional<CentrelinePoint> nearest = theirs.search.nearest(point + shift, within, skipped);
        return nearest ? glm::distance(point + shift, nearest->point) : infinity;
    };
    const bool is_branch = here.on && here.on->hold == Hold::branch && centreline.hangs.empty();
    return parting_range({centreline, here.distance, way, touching + glm::length(shift), clearance,
                          is_branch ? branch_parting_limit : tie_parting_limit, gap});
}

std::optional<std::vector<Strip>> MeantContacts::beyond_attachments(const Body& own, const Strip& strip,
                                                                    const Body& other) {
    if (own.is_fittings() || other.is_fittings()) return std::nullopt;
    if (own.path->attachments.empty() && own.skeleton->centreline.hangs.empty()) return std::nullopt;
    const std::vector<Fastening>& all = known(own).fastenings;
    // The nearest fastenings on each side of the strip count, and any within it.
    const auto first = std::ranges::lower_bound(all, strip.start_distance, {}, &Fastening::distance) - all.begin();
    const auto last = std::ranges::upper_bound(all, strip.end_distance, {}, &Fastening::distance) - all.begin();
    std::vector<PathRange> excused;
    for (auto i = std::max<std::ptrdiff_t>(first - 1, 0); i <= last && i < std::ssize(all); ++i) {
        for (const double way : {-1, 1}) {
            if ((i < first && way < 0) || (i == last && way > 0)) continue;
            const auto fastening = static_cast<std::size_t>(i);
            const auto [entry, is_new] = partings_.try_emplace({&own, &other, fastening, way});
            if (is_new) entry->second = parting_from(own, fastening, way, other);
            const PathRange& range = entry->second;
            if (range.from < range.to && range.from <= strip.end_distance && range.to >= strip.start_distance)
                excused.push_back(range);
        }
    }
    if (excused.empty()) return std::nullopt;

    std::ranges::sort(excused, {}, &PathRange::from);
    std::vector<Strip> rest;
    double from = strip.start_distance;
    const auto keep_up_to = [&](double to) {
        if (to - from > 1e-6 * strip.radius) rest.push_back(part_of(strip, from, to));
    };
    for (const PathRange& range : excused) {
        keep_up_to(range.from);
        from = std::max(from, range.to);
    }
    keep_up_to(strip.end_distance);
    return rest;
}

bool is_mounted_together(const Body& fittings, std::size_t collider, const Body& other, const Strip& strip,
                         std::size_t index) {
    const Collider& own = (*fittings.colliders)[collider];
    const Style& style = fittings.path->style;
    const bool same_path = fittings.path->id == other.path->id;
    if (other.is_fittings()) {
        const Collider& theirs = (*other.colliders)[index];
        // The flanges on the mouths of one tee, or of two that make a cross, are one assembly.
        const bool one_tee = own.joint && theirs.joint && own.joint->parent == theirs.joint->parent &&
                             glm::distance(own.joint->point, theirs.joint->point) < std::min(own.radius, theirs.radius);
        return one_tee || (same_path && (own.fitting == theirs.fitting || is_rod_in_bundle(own, theirs.mount, style)));
    }
    const bool is_at_its_tee = own.joint &&
                               (own.joint->parent == other.path->id || own.joint->branch == other.path->id) &&
                               distance_to_axis(own.joint->point, strip) < strip.radius;
    const Vec3 beside = nearest_point(own.mount, strip.start.centre, strip.end.centre);
    return is_at_its_tee ||
           (same_path && (glm::distance(own.mount, beside) < strip.radius || is_rod_in_bundle(own, beside, style)));
}

}  // namespace tubewright
