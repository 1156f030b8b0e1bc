// Every strip of every body goes into one tree of capsules, and is tested against the later strips that its capsule
// meets. Contact that an attachment or a mounting explains is left out. What remains is gathered into one problem for
// each unbroken stretch.

#include "core/checks/clashes.hpp"

#include <optional>

#include "core/base/convex.hpp"
#include "core/checks/meant_contacts.hpp"
#include "core/checks/self_contact.hpp"
#include "core/problems/kinds/clash.hpp"

namespace tubewright {
namespace {

// A strip's candidates are tested a batch at a time, in order, so that the shape of the tree makes no difference.
constexpr std::size_t batch_size = 2048;
constexpr std::size_t batch_size_in_a_tangle = 64;

// These keep a tangle, where everything meets everything, from taking quadratic time and memory. A strip leaves another
// body alone after a few overlaps that add nothing new. Its search ends at this many new clashes, or after a batch with
// as many hits of any kind. Once there are plenty, one clash a body will do.
constexpr int most_known_overlaps = 4;
constexpr std::size_t most_hits = 64;
constexpr std::size_t plenty_of_problems = 10'000;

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

/// One unbroken stretch that is in contact with another body, which is one problem.
struct Contact {
    std::uint32_t other_body;
    Stretch here;
    std::size_t problem;
};

/// The stretch of a strip that lies within `near` of another's axis, which `fraction` does, with a margin.
Stretch stretch_near(const Strip& strip, double fraction, const Strip& other, double near) {
    const auto furthest_toward = [&](double outside) {
        double inside = fraction;
        const double length = strip.end_distance - strip.start_distance;
        while (std::abs(outside - inside) * length > near) {
            const double middle = (inside + outside) / 2;
            const double gap = distance_to_segment(strip.point(middle), other.start.centre, other.end.centre);
            (gap < near ? inside : outside) = middle;
        }
        return strip.distance(outside);
    };
    return {furthest_toward(0) - near, furthest_toward(1) + near};
}

double axis_gap(const Strip& first, const Strip& second) {
    const Vec2 fractions =
        nearest_fractions(first.start.centre, first.end.centre, second.start.centre, second.end.centre);
    return glm::distance(first.point(fractions.x), second.point(fractions.y));
}

enum class Meeting { none, near, overlap };

class ClashSearch {
public:
    ClashSearch(std::span<const ClashCandidate> candidates, const std::stop_token& stop)
        : candidates_(candidates), stop_(stop), tree_(index_strips(), stop) {}

    Clashes find() {
        std::size_t listed_before = 0;
        for (std::uint32_t number = 0; number < refs_.size() && !stop_.stop_requested(); ++number) {
            const StripRef ref = refs_[number];
            if (number == 0 || refs_[number - 1].body != ref.body) {
                if (is_whole_tube(ref)) self_.emplace(*body_of(ref).skeleton, strips_[ref.body].tube(), stop_);
                contacts_.clear();
                listed_before = problems_.size();
            }
            const bool has_enough = problems_.size() >= plenty_of_problems && problems_.size() > listed_before;
            if (has_enough || !search_from(ref, first_candidate(number))) abridged_.insert(body_of(ref).path->id);
        }
        return {std::move(problems_), std::move(abridged_)};
    }

private:
    [[nodiscard]] const Body& body_of(StripRef ref) const { return *candidates_[ref.body].body; }
    [[nodiscard]] bool is_bystander(std::uint32_t body) const { return !candidates_[body].strips.empty(); }
    [[nodiscard]] bool is_whole_tube(StripRef ref) const {
        return !is_bystander(ref.body) && !body_of(ref).is_fittings();
    }
    [[nodiscard]] double clearance_of(StripRef ref) const { return body_of(ref).path->style.clearance; }

    Buffer<CapsuleTree::Item> index_strips() {
        const auto count_of = [this](std::uint32_t body) {
            return is_bystander(body) ? candidates_[body].strips.size() : strips_[body].size();
        };
        std::size_t count = 0;
        for (std::uint32_t body = 0; body < candidates_.size(); ++body) {
            strips_.emplace_back(*candidates_[body].body);
            count += count_of(body);
        }
        Buffer<CapsuleTree::Item> items;
        items.reserve(count);
        refs_.reserve(count);
        for (std::uint32_t body = 0; body < candidates_.size(); ++body) {
            for (std::uint32_t i = 0; i < count_of(body) && !stop_.stop_requested(); ++i) {
                const StripRef ref{body, is_bystander(body) ? candidates_[body].strips[i] : i};
                items.emplace_back(capsule_round(strips_[body][ref.strip], body_of(ref)),
                                   static_cast<std::uint32_t>(refs_.size()));
                refs_.push_back(ref);
            }
            ends_.push_back(static_cast<std::uint32_t>(refs_.size()));
        }
        return items;
    }

    std::uint32_t first_candidate(std::uint32_t number) {
        const StripRef ref = refs_[number];
        if (is_bystander(ref.body)) return ends_[ref.body];
        if (body_of(ref).is_fittings()) return number + 1;
        const std::size_t candidate = std::min(self_->first_candidate(ref.strip), strips_[ref.body].size());
        return static_cast<std::uint32_t>(number - ref.strip + candidate);
    }

    /// Tests a strip against those that are numbered from `lowest` up. It returns false if it gave up before the last.
    bool search_from(StripRef ref, std::uint32_t lowest) {
        const Strip strip = strips_[ref.body][ref.strip];
        std::erase_if(contacts_, [&](const Contact& contact) { return contact.here.end < strip.start_distance; });
        const std::size_t enough = problems_.size() + (problems_.size() < plenty_of_problems ? most_hits : 1);
        const std::size_t full = abridged_.contains(body_of(ref).path->id) ? batch_size_in_a_tangle : batch_size;
        std::size_t hits = 0;
        bool going = true;
        tree_.search(capsule_round(strip, body_of(ref)), lowest, [&](std::uint32_t number) {
            if (is_bystander(ref.body) && is_bystander(refs_[number].body)) return true;
            batch_.push_back(number);
            if (batch_.size() < full) return true;
            hits += test_batch(ref, enough);
            return going = hits < most_hits && problems_.size() < enough;
        });
        test_batch(ref, enough);
        return going && problems_.size() < enough;
    }

    /// Tests the batch until there are `enough` problems. Returns how many were hit or passed over.
    std::size_t test_batch(StripRef ref, std::size_t enough) {
        std::ranges::sort(batch_);
        std::size_t hits = 0;
        int known_overlaps = 0;
        for (std::size_t i = 0; i < batch_.size() && problems_.size() < enough; ++i) {
            const StripRef other = refs_[batch_[i]];
            if (i > 0 && refs_[batch_[i - 1]].body != other.body) known_overlaps = 0;
            const std::size_t listed = problems_.size();
            const Meeting meeting = known_overlaps < most_known_overlaps ? test(ref, other) : Meeting::overlap;
            if (meeting == Meeting::overlap && problems_.size() == listed) ++known_overlaps;
            if (meeting != Meeting::none) ++hits;
        }
        batch_.clear();
        return hits;
    }

    /// Tests two strips by their surfaces, and nothing else.
    static Meeting meeting_of(const Strip& first, const Strip& second, double clearance) {
        const Strip inner_first = first.shrunk();
        const Strip inner_second = second.shrunk();
        if (!come_within(inner_first, inner_second, clearance)) return Meeting::none;
        return clearance == 0 || come_within(inner_first, inner_second, 0) ? Meeting::overlap : Meeting::near;
    }

    Meeting test(StripRef a, StripRef b) {
        const bool same_tube = a.body == b.body && is_whole_tube(a);
        if (same_tube && self_->are_neighbours(a.strip, b.strip)) return Meeting::none;
        const Body& body = body_of(a);
        const Body& other = body_of(b);
        const Strip first = strips_[a.body][a.strip];
        const Strip second = strips_[b.body][b.strip];
        if ((body.is_fittings() && is_mounted_together(body, a.strip, other, second, b.strip)) ||
            (other.is_fittings() && is_mounted_together(other, b.strip, body, first, a.strip)))
            return Meeting::none;
        const bool own_fitting = other.is_fittings() && body.path->id == other.path->id;
        const double clearance = own_fitting ? 0 : std::max(clearance_of(a), clearance_of(b));
        if (axis_gap(first, second) >= first.extent() + second.extent() + clearance) return Meeting::none;

        const bool butted = same_tube && self_->are_butted_ends(a.strip, b.strip);
        Meeting meeting = butted ? Meeting::overlap : meeting_of(first, second, clearance);
        if (meeting == Meeting::none) return meeting;
        if (same_tube) {
            const bool overlap = butted || (meeting == Meeting::overlap && self_->really_overlap(a.strip, b.strip));
            if (!self_->is_clash(a.strip, b.strip, overlap, clearance)) return Meeting::none;
            meeting = overlap ? Meeting::overlap : Meeting::near;
        }

        const std::optional<std::vector<Strip>> first_parts = meant_.beyond_attachments(body, first, other);
        const std::optional<std::vector<Strip>> second_parts = meant_.beyond_attachments(other, second, body);
        if (!first_parts && !second_parts) return record(a, first, b, second, meeting, clearance);
        Meeting closest = Meeting::none;
        for (const Strip& one : first_parts.value_or(std::vector{first})) {
            for (const Strip& two : second_parts.value_or(std::vector{second})) {
                // A part may still have one slanted ring that leans back toward the attachment, so the axes decide too.
                if (axis_gap(one, two) >= one.radius + two.radius + clearance) continue;
                const Meeting parts = std::min(meeting, meeting_of(one, two, clearance));
                if (parts != Meeting::none) closest = std::max(closest, record(a, one, b, two, parts, clearance));
            }
        }
        return closest;
    }

    Meeting record(StripRef a, const Strip& first, StripRef b, const Strip& second, Meeting meeting, double clearance) {
        const Body& body = body_of(a);
        const Body& other = body_of(b);
        const bool overlap = meeting == Meeting::overlap;
        const Vec2 fractions =
            nearest_fractions(first.start.centre, first.end.centre, second.start.centre, second.end.centre);
        const double near = first.extent() + second.extent() + clearance;
        const Contact contact{b.body, stretch_near(first, fractions.x, second, near), problems_.size()};
        const NodeIndex node = body.skeleton->centreline.node_near(first.distance(fractions.x));
        if (extend_known_contact(contact, node, overlap)) return meeting;
        contacts_.push_back(contact);
        const Clash clash{.other_node = other.skeleton->centreline.node_near(second.distance(fractions.y)),
                          .clearance = overlap ? 0 : clearance,
                          .by_fitting = body.is_fittings(),
                          .with_fitting = other.is_fittings()};
        const Vec3 position = (first.point(fractions.x) + second.point(fractions.y)) / 2.0;
        problems_.emplace_back(clash, ProblemPlace{body.path, node, position, std::max(first.radius, second.radius)});
        problems_.back().other_path = other.path;
        return meeting;
    }

    bool extend_known_contact(const Contact& contact, NodeIndex node, bool overlap) {
        const auto known = std::ranges::find_if(contacts_, [&](const Contact& other) {
            return other.other_body == contact.other_body && other.here.meets(contact.here);
        });
        if (known == contacts_.end()) return false;
        known->here.add(contact.here);

        Problem& problem = problems_[known->problem];
        problem.last_node = std::max(problem.last_node, node);
        if (overlap) Clash::mark_overlap(problem);
        return true;
    }

    std::span<const ClashCandidate> candidates_;
    const std::stop_token& stop_;
    std::vector<BodyStrips> strips_;   ///< of each body
    std::vector<StripRef> refs_;       ///< all bodies' strips, numbered in one sequence
    std::vector<std::uint32_t> ends_;  ///< of each body's numbers
    CapsuleTree tree_;
    std::vector<std::uint32_t> batch_;
    std::optional<SelfContact> self_;  ///< of the body being searched from
    std::vector<Contact> contacts_;    ///< those of its contacts that later strips may extend
    MeantContacts meant_;
    std::vector<Problem> problems_;
    std::set<PathId> abridged_;
};

}  // namespace

Clashes find_clashes_of(std::span<const ClashCandidate> candidates, const std::stop_token& stop) {
    return ClashSearch(candidates, stop).find();
}

}  // namespace tubewright
