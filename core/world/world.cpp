// The paths are held in a few immutable layers, each over twice the size of the next (Bentley and Saxe, 1980). A path
// that changes is struck out of its layer and goes into a new one, so a drag replaces one small layer again and again.
// A layer builds its tree only when it is first searched, and snapshots share both.

#include "core/world/world.hpp"

#include <deque>
#include <mutex>

namespace tubewright {
namespace {

struct Occupant {
    PathId id;
    std::shared_ptr<const std::vector<Body>> bodies;
    std::size_t size;
};

/// A run ends at this many strips, or this many radii, so that its capsule stays a close fit.
constexpr std::uint32_t most_strips_in_a_run = 32;
constexpr double longest_run = 100;

std::size_t end_of_run(const Strips& strips, std::size_t first) {
    const Ring& start = strips.start_ring(first);
    const std::size_t most = std::min(strips.size(), first + most_strips_in_a_run);
    std::size_t end = first + 1;
    while (end < most && strips.end_ring(end).distance - start.distance <= longest_run * start.radius) ++end;
    return end;
}

/// It is worked out from the rings, which is several times quicker than making each strip.
Capsule capsule_round_run(const Body& body, const Strips& strips, std::size_t first, std::size_t end) {
    Capsule capsule{strips.start_ring(first).centre, strips.end_ring(end - 1).centre, 0};
    double furthest_squared = 0;
    double widest = 0;
    float stretch_squared = 1;
    for (const Ring& ring : std::span(&strips.start_ring(first), &strips.end_ring(end - 1) + 1)) {
        const Vec3 aside = ring.centre - nearest_point(ring.centre, capsule.start, capsule.end);
        furthest_squared = std::max(furthest_squared, length_squared(aside));
        widest = std::max(widest, ring.radius);
        // A mitre stretches a ring one way, and leaves it as it was the other.
        stretch_squared = std::max(stretch_squared, length_squared(ring.axis_x) + length_squared(ring.axis_y) - 1);
    }
    const double extent = 1.0001 * widest * body.skeleton->reach * std::sqrt(stretch_squared);
    capsule.radius = std::sqrt(furthest_squared) + extent + body.path->style.clearance;
    return capsule;
}

}  // namespace

struct World::Layer {
    struct Index {
        std::deque<BodyStrips> strips;
        std::vector<StripRun> runs;
        std::optional<CapsuleTree> tree;
    };

    explicit Layer(std::vector<Occupant> held) : occupants(std::move(held)) {
        for (const Occupant& occupant : occupants) size += occupant.size;
    }

    const std::vector<Occupant> occupants;  ///< in order of id
    std::size_t size = 0;

    [[nodiscard]] const Occupant* find(PathId id) const {
        const auto found = std::ranges::lower_bound(occupants, id, {}, &Occupant::id);
        return found != occupants.end() && found->id == id ? &*found : nullptr;
    }

    [[nodiscard]] const Index& index() const {
        std::call_once(indexed_, [this] {
            Buffer<CapsuleTree::Item> items;
            for (const Occupant& occupant : occupants) {
                for (const Body& body : *occupant.bodies) add_runs(body, items);
            }
            index_.tree.emplace(std::move(items), std::stop_token());
        });
        return index_;
    }

private:
    void add_runs(const Body& body, Buffer<CapsuleTree::Item>& items) const {
        const BodyStrips& strips = index_.strips.emplace_back(body);
        const auto add = [&](const Capsule& capsule, std::size_t first, std::size_t end) {
            items.emplace_back(capsule, static_cast<std::uint32_t>(index_.runs.size()));
            index_.runs.push_back(
                {&body, &strips, static_cast<std::uint32_t>(first), static_cast<std::uint32_t>(end - first)});
        };
        for (std::size_t first = 0, end = 0; first < strips.size(); first = end) {
            end = body.is_fittings() ? first + 1 : end_of_run(strips.tube(), first);
            add(body.is_fittings() ? capsule_round(strips[first], body)
                                   : capsule_round_run(body, strips.tube(), first, end),
                first, end);
        }
    }

    mutable std::once_flag indexed_;
    mutable Index index_;
};

World::Slot World::merged(std::span<const Slot> slots) {
    std::vector<Occupant> occupants;
    std::size_t size = 0;
    for (const Slot& slot : slots) {
        const auto earlier = std::ssize(occupants);
        std::ranges::copy_if(slot.layer->occupants, std::back_inserter(occupants), [&](const Occupant& occupant) {
            return !std::ranges::binary_search(*slot.struck_out, occupant.id);
        });
        std::ranges::inplace_merge(occupants, occupants.begin() + earlier, {}, &Occupant::id);
        size += slot.size;
    }
    return {std::make_shared<const Layer>(std::move(occupants)), std::make_shared<const std::vector<PathId>>(), size};
}

void World::set(std::map<PathId, std::vector<Body>> changes) {
    for (Slot& slot : slots_) {
        std::vector<PathId> struck;
        for (const auto& [id, bodies] : changes) {
            const Occupant* occupant = slot.layer->find(id);
            if (!occupant || std::ranges::binary_search(*slot.struck_out, id)) continue;
            struck.push_back(id);
            slot.size -= occupant->size;
        }
        if (struck.empty() || slot.size == 0) continue;
        const auto middle = struck.insert_range(struck.end(), *slot.struck_out);
        std::ranges::inplace_merge(struck, middle);
        slot.struck_out = std::make_shared<const std::vector<PathId>>(std::move(struck));
        // A layer that is mostly struck out would hold on to memory, and slow every search.
        if (2 * slot.size <= slot.layer->size) slot = merged({&slot, 1});
    }
    std::erase_if(slots_, [](const Slot& slot) { return slot.size == 0; });

    std::vector<Occupant> added;
    std::size_t size = 0;
    for (auto& [id, bodies] : changes) {
        if (bodies.empty()) continue;
        std::size_t own = 1;
        for (const Body& body : bodies)
            own += body.is_fittings() ? body.colliders->size() : body.skeleton->rings.size();
        added.push_back({id, std::make_shared<const std::vector<Body>>(std::move(bodies)), own});
        size += own;
    }
    if (added.empty()) return;
    // The newest layer stays by itself until the next change, which is likely to be to the same paths.
    while (slots_.size() > 1 && slots_[slots_.size() - 2].size <= 2 * slots_.back().size) {
        slots_[slots_.size() - 2] = merged(std::span(slots_).last(2));
        slots_.pop_back();
    }
    slots_.push_back(
        {std::make_shared<const Layer>(std::move(added)), std::make_shared<const std::vector<PathId>>(), size});
}

std::span<const Body> World::bodies_of(PathId id) const {
    for (const Slot& slot : slots_) {
        const Occupant* occupant = slot.layer->find(id);
        if (occupant && !std::ranges::binary_search(*slot.struck_out, id)) return *occupant->bodies;
    }
    return {};
}

std::set<PathId> World::paths() const {
    std::set<PathId> ids;
    const Slot all = merged(slots_);
    for (const Occupant& occupant : all.layer->occupants) ids.insert(ids.end(), occupant.id);
    return ids;
}

void World::prepare() const {
    for (const Slot& slot : slots_) std::ignore = slot.layer->index();
}

World::Search::Search(const World& world, Ignores ignores) : ignores_(std::move(ignores)) {
    for (const Slot& slot : world.slots_) {
        // A layer that holds only the paths being edited need never be indexed.
        if (!ignores_ || !std::ranges::all_of(slot.layer->occupants, ignores_, &Occupant::id))
            layers_.emplace_back(slot.layer.get(), slot.struck_out.get());
    }
}

bool World::Search::operator()(const std::function<bool(const Capsule&, const Box&)>& is_near,
                               const std::function<bool(const StripRun&)>& visit) const {
    bool going = true;
    for (const auto& [layer, struck_out] : layers_) {
        const Layer::Index& index = layer->index();
        index.tree->search_where(is_near, [&](std::uint32_t number) {
            const StripRun& run = index.runs[number];
            const PathId id = run.body->path->id;
            return going = std::ranges::binary_search(*struck_out, id) || (ignores_ && ignores_(id)) || visit(run);
        });
        if (!going) break;
    }
    return going;
}

bool World::Search::operator()(const Capsule& capsule, const std::function<bool(const StripRun&)>& visit) const {
    const Box box = capsule.box();
    return (*this)([&](const Capsule& bound, const Box& round) { return round.overlaps(box) && bound.meets(capsule); },
                   visit);
}

}  // namespace tubewright
