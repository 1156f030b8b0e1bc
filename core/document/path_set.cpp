#include "core/document/path_set.hpp"

#include <array>

namespace tubewright {
namespace {

constexpr int bits_per_level = 4;
constexpr std::size_t fan = std::size_t{1} << bits_per_level;
constexpr int top_shift = 32 - bits_per_level;

}  // namespace

/// A radix tree over ids. Slots hold branches, and at the lowest level paths.
struct PathSet::Branch {
    std::array<std::shared_ptr<const Branch>, fan> branches;
    std::array<PathPtr, fan> paths;
};

namespace {

using Branch = PathSet::Branch;

const Branch& or_empty(const std::shared_ptr<const Branch>& branch) {
    static const Branch empty;
    return branch ? *branch : empty;
}

std::shared_ptr<const Branch> with_path(const Branch& branch, int shift, PathId id, PathPtr path) {
    auto copy = std::make_shared<Branch>(branch);
    const std::size_t slot = (id >> shift) % fan;
    if (shift == 0) {
        copy->paths[slot] = std::move(path);
    } else {
        copy->branches[slot] = with_path(or_empty(branch.branches[slot]), shift - bits_per_level, id, std::move(path));
    }
    return copy;
}

void compare(const Branch& before, const Branch& after,
             const std::function<void(const PathPtr&, const PathPtr&)>& changed) {
    if (&before == &after) return;
    for (std::size_t slot = 0; slot < fan; ++slot) {
        if (before.paths[slot] != after.paths[slot]) changed(before.paths[slot], after.paths[slot]);
        compare(or_empty(before.branches[slot]), or_empty(after.branches[slot]), changed);
    }
}

}  // namespace

const PathPtr& PathSet::find(PathId id) const {
    const Branch* branch = &or_empty(root_);
    for (int shift = top_shift; shift > 0; shift -= bits_per_level) {
        branch = &or_empty(branch->branches[(id >> shift) % fan]);
    }
    return branch->paths[id % fan];
}

std::vector<PathPtr> PathSet::list() const {
    std::vector<PathPtr> paths;
    paths.reserve(size_);
    for_each_change({}, [&](const PathPtr&, const PathPtr& path) { paths.push_back(path); });
    return paths;
}

void PathSet::put(Path path) {
    const PathId id = path.id;
    assign(id, std::make_shared<const Path>(std::move(path)));
}

void PathSet::erase(PathId id) {
    if (find(id)) assign(id, nullptr);
}

void PathSet::assign(PathId id, PathPtr path) {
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
