#include <optional>

#include "core/analysis/convex.hpp"
#include "core/analysis/find_problems.hpp"
#include "core/analysis/self_contact.hpp"
#include "core/base/box_tree.hpp"

namespace tubewright {
namespace {

/// Keeps a tangle, where everything meets everything, from taking quadratic time.
constexpr int most_hits_per_box = 8;
constexpr double most_boxes_per_strip = 32;

struct StripRef {
    std::uint32_t body;
    std::uint32_t strip;
};

/// A stretch of path, as distances along it.
struct Stretch {
    double start;
    double end;

    [[nodiscard]] bool meets(const Stretch& other) const { return start <= other.end && other.start <= end; }
    void add(const Stretch& other) { *this = {std::min(start, other.start), std::max(end, other.end)}; }
};

/// One unbroken contact, which is one problem.
struct Contact {
    std::uint32_t other_body;
    Stretch here;
    Stretch there;
    std::size_t problem;
};

/// The stretch of a strip that lies within `near` of another's axis, which `share` does, with a margin.
Stretch stretch_near(const Strip& strip, double share, const Strip& other, double near) {
    const auto furthest_toward = [&](double outside) {
        double inside = share;
        const double length = strip.end_distance - strip.start_distance;
        while (std::abs(outside - inside) * length > near) {
            const double middle = (inside + outside) / 2;
            const Vec3 point = strip.point(middle);
            const Vec3 facing = other.point(nearest_share(point, other.start.centre, other.end.centre));
            (glm::distance(point, facing) < near ? inside : outside) = middle;
        }
        return strip.distance(outside);
    };
    return {furthest_toward(0) - near, furthest_toward(1) + near};
}

/// A long slanting strip would have a box that is mostly empty, so it gets several.
void add_boxes(const Strip& strip, double clearance, std::vector<Box>& boxes) {
    const Vec3 size = glm::abs(strip.end.centre - strip.start.centre);
    const double slant = size.x + size.y + size.z - largest_part(size);
    const double extent = strip.extent();
    const double count = std::clamp(std::floor(slant / (6 * (extent + clearance))), 1.0, most_boxes_per_strip);
    if (count == 1) {
        boxes.push_back(strip.box().grown(clearance));
        return;
    }
    for (int i = 0; i < count; ++i) {
        Box box;
        box.add(strip.point(i / count));
        box.add(strip.point((i + 1) / count));
        boxes.push_back(box.grown(extent + clearance));
    }
}

class ClashSearch {
public:
    ClashSearch(std::span<const Body> bodies, const std::stop_token& stop) : bodies_(bodies), stop_(stop) {
        strips_.reserve(bodies.size());
        for (std::uint32_t body = 0; body < bodies.size() && !stop.stop_requested(); ++body) {
            const Strips& strips = strips_.emplace_back(*bodies[body].skeleton);
            for (std::uint32_t strip = 0; strip < strips.size(); ++strip) {
                first_box_.push_back(static_cast<std::uint32_t>(boxes_.size()));
                add_boxes(strips[strip], clearance_of(body), boxes_);
                owners_.resize(boxes_.size(), static_cast<std::uint32_t>(refs_.size()));
                refs_.push_back({body, strip});
            }
        }
        first_box_.push_back(static_cast<std::uint32_t>(boxes_.size()));
        if (!stop.stop_requested()) tree_ = BoxTree(boxes_);
        last_tested_with_.assign(refs_.size(), std::numeric_limits<std::uint32_t>::max());
    }

    std::vector<Problem> find() {
        for (std::uint32_t number = 0; number < refs_.size() && !stop_.stop_requested(); ++number) {
            const StripRef ref = refs_[number];
            if (ref.strip == 0) {
                self_.emplace(*bodies_[ref.body].skeleton, strips_[ref.body]);
                contacts_.clear();
            }
            const std::size_t candidate = std::min(self_->first_candidate(ref.strip), strips_[ref.body].size());
            search_from(number, first_box_[number - ref.strip + candidate]);
        }
        return std::move(problems_);
    }

private:
    [[nodiscard]] double clearance_of(std::uint32_t body) const { return bodies_[body].path->style.clearance; }

    /// Tests a strip against those whose boxes are numbered from `lowest_box` up.
    void search_from(std::uint32_t number, std::uint32_t lowest_box) {
        const StripRef ref = refs_[number];
        const double start = strips_[ref.body].start_ring(ref.strip).distance;
        std::erase_if(contacts_, [start](const Contact& contact) { return contact.here.end < start; });
        for (std::uint32_t own = first_box_[number]; own < first_box_[number + 1]; ++own) {
            const Box& box = boxes_[own];
            int hits = 0;
            tree_.search(
                [&](const BoxTree::Branch& branch) {
                    return branch.highest_item >= lowest_box && branch.box.overlaps(box);
                },
                [&](std::uint32_t item) {
                    const bool is_new = item >= lowest_box && boxes_[item].overlaps(box) &&
                                        std::exchange(last_tested_with_[owners_[item]], number) != number;
                    if (is_new && test(ref, refs_[owners_[item]])) ++hits;
                    return hits < most_hits_per_box;
                });
        }
    }

    bool test(StripRef a, StripRef b) {
        const bool same_body = a.body == b.body;
        if (same_body && self_->are_neighbours(a.strip, b.strip)) return false;
        const Strip first = strips_[a.body][a.strip];
        const Strip second = strips_[b.body][b.strip];
        const double clearance = std::max(clearance_of(a.body), clearance_of(b.body));
        const double near = first.extent() + second.extent() + clearance;
        const Vec2 shares =
            nearest_shares(first.start.centre, first.end.centre, second.start.centre, second.end.centre);
        if (glm::distance(first.point(shares.x), second.point(shares.y)) >= near) return false;

        const Strip inner_first = first.shrunk();
        const Strip inner_second = second.shrunk();
        if (!come_within(inner_first, inner_second, clearance)) return false;
        const bool overlap = clearance == 0 || come_within(inner_first, inner_second, 0);
        if (same_body && !self_->is_clash(a.strip, b.strip, overlap, clearance)) return false;

        const Contact contact{b.body, stretch_near(first, shares.x, second, near),
                              stretch_near(second, shares.y, first, near), problems_.size()};
        const NodeIndex node = bodies_[a.body].skeleton->centreline.node_near(first.distance(shares.x));
        if (!extend_known_contact(contact, node, overlap)) {
            contacts_.push_back(contact);
            const Body& body = bodies_[a.body];
            const Body& other = bodies_[b.body];
            problems_.push_back({.kind = ProblemKind::clash,
                                 .path = body.path,
                                 .node = node,
                                 .last_node = node,
                                 .position = (first.point(shares.x) + second.point(shares.y)) / 2.0,
                                 .size = std::max(first.radius, second.radius),
                                 .certain = body.skeleton->circular && other.skeleton->circular,
                                 .other_path = other.path,
                                 .other_node = other.skeleton->centreline.node_near(second.distance(shares.y)),
                                 .clearance = overlap ? 0 : clearance});
        }
        return true;
    }

    bool extend_known_contact(const Contact& contact, NodeIndex node, bool overlap) {
        const auto known = std::ranges::find_if(contacts_, [&](const Contact& other) {
            return other.other_body == contact.other_body && other.here.meets(contact.here) &&
                   other.there.meets(contact.there);
        });
        if (known == contacts_.end()) return false;
        known->here.add(contact.here);
        known->there.add(contact.there);
        Problem& problem = problems_[known->problem];
        problem.last_node = std::max(problem.last_node, node);
        if (overlap) problem.clearance = 0;
        return true;
    }

    std::span<const Body> bodies_;
    const std::stop_token& stop_;
    std::vector<Strips> strips_;  ///< of each body
    // All bodies' strips are numbered in one sequence, and so are their boxes.
    std::vector<StripRef> refs_;
    std::vector<std::uint32_t> first_box_;
    std::vector<std::uint32_t> last_tested_with_;
    std::vector<Box> boxes_;
    std::vector<std::uint32_t> owners_;
    BoxTree tree_;
    std::optional<SelfContact> self_;  ///< of the body being searched from
    std::vector<Contact> contacts_;    ///< those of its contacts that later strips may extend
    std::vector<Problem> problems_;
};

}  // namespace

std::vector<Problem> find_clashes(std::span<const Body> bodies, const std::stop_token& stop) {
    return ClashSearch(bodies, stop).find();
}

}  // namespace tubewright
