#include "core/document/path_set.hpp"

#include <array>
#include <atomic>

namespace tubewright {
namespace {

constexpr int bits_per_level = 4;
constexpr std::size_t fan = std::size_t{1} << bits_per_level;
constexpr int top_shift = 32 - bits_per_level;

}  // namespace

/// A radix tree over ids. Slots hold forks, and at the lowest level paths.
struct PathSet::Fork {
    std::array<std::shared_ptr<const Fork>, fan> forks;
    std::array<PathPtr, fan> paths;
};

namespace {

using Fork = PathSet::Fork;

const Fork& or_empty(const std::shared_ptr<const Fork>& fork) {
    static const Fork empty;
    return fork ? *fork : empty;
}

std::shared_ptr<const Fork> with_path(const Fork& fork, int shift, PathId id, PathPtr path) {
    auto copy = std::make_shared<Fork>(fork);
    const std::size_t slot = (id >> shift) % fan;
    if (shift == 0) {
        copy->paths[slot] = std::move(path);
    } else {
        copy->forks[slot] = with_path(or_empty(fork.forks[slot]), shift - bits_per_level, id, std::move(path));
    }
    return copy;
}

void compare(const Fork& before, const Fork& after,
             const std::function<void(const PathPtr&, const PathPtr&)>& changed) {
    if (&before == &after) return;
    for (std::size_t slot = 0; slot < fan; ++slot) {
        if (before.paths[slot] != after.paths[slot]) changed(before.paths[slot], after.paths[slot]);
        compare(or_empty(before.forks[slot]), or_empty(after.forks[slot]), changed);
    }
}

}  // namespace

const PathPtr& PathSet::find(PathId id) const {
    const Fork* fork = &or_empty(root_);
    for (int shift = top_shift; shift > 0; shift -= bits_per_level) {
        fork = &or_empty(fork->forks[(id >> shift) % fan]);
    }
    return fork->paths[id % fan];
}

std::vector<PathPtr> PathSet::list() const {
    std::vector<PathPtr> paths;
    paths.reserve(size_);
    for_each_change({}, [&](const PathPtr&, const PathPtr& path) { paths.push_back(path); });
    return paths;
}

std::vector<PathId> PathSet::ids() const {
    std::vector<PathId> ids;
    ids.reserve(size_);
    for_each_change({}, [&](const PathPtr&, const PathPtr& path) { ids.push_back(path->id); });
    return ids;
}

std::vector<PathId> PathSet::attached_to(PathId host) const {
    std::vector<PathId> held;
    if (!links_) return held;
    for (auto link = links_->lower_bound({host, 0}); link != links_->end() && link->first == host; ++link)
        held.push_back(link->second);
    return held;
}

void PathSet::relink(PathId id, const PathPtr& before, const PathPtr& after) {
    const std::vector<PathId> old_hosts = before ? hosts_of(*before) : std::vector<PathId>();
    const std::vector<PathId> hosts = after ? hosts_of(*after) : std::vector<PathId>();
    if (old_hosts == hosts) return;
    if (links_.use_count() != 1) links_ = links_ ? std::make_shared<Links>(*links_) : std::make_shared<Links>();
    // Orders these writes after the reads of any thread that has just let go of the links.
    std::atomic_thread_fence(std::memory_order_acquire);
    for (const PathId host : old_hosts) links_->erase({host, id});
    for (const PathId host : hosts) links_->emplace(host, id);
}

void PathSet::put(Path path) {
    const PathId id = path.id;
    assign(id, std::make_shared<const Path>(std::move(path)));
}

void PathSet::erase(PathId id) {
    if (find(id)) assign(id, nullptr);
}

void PathSet::assign(PathId id, PathPtr path) {
    relink(id, find(id), path);
    if (const PathPtr& old = find(id)) {
        --size_;
        node_count_ -= old->nodes.size();
    }
    if (path) {
        ++size_;
        node_count_ += path->nodes.size();
    }
    root_ = with_path(or_empty(root_), top_shift, id, std::move(path));
}

void PathSet::for_each_change(const PathSet& older,
                              const std::function<void(const PathPtr&, const PathPtr&)>& changed) const {
    compare(or_empty(older.root_), or_empty(root_), changed);
}

bool PathSet::operator==(const PathSet& other) const {
    bool same = size_ == other.size_ && node_count_ == other.node_count_;
    if (!same) return false;
    for_each_change(other, [&](const PathPtr& a, const PathPtr& b) { same = same && a && b && *a == *b; });
    return same;
}

}  // namespace tubewright
