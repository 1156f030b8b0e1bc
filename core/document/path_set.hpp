#pragma once

#include <functional>
#include <memory>
#include <set>
#include <vector>

#include "core/document/path.hpp"

namespace tubewright {

/// A document's paths, in order of id. Copies share a tree, so copying, changing one path and listing what
/// changed cost the same among 10,000 paths as among 10.
class PathSet {
public:
    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] std::size_t node_count() const { return node_count_; }

    /// Returns null if there is no such path.
    [[nodiscard]] const PathPtr& find(PathId id) const;
    [[nodiscard]] std::vector<PathPtr> list() const;
    [[nodiscard]] std::vector<PathId> ids() const;
    /// The paths that are attached to a host, in order, whether or not it exists.
    [[nodiscard]] std::vector<PathId> attached_to(PathId host) const;

    /// Adds the path, or replaces the one with its id.
    void put(Path path);
    void erase(PathId id);

    /// Calls `changed(before, after)`, in order of id, for each path that is not the same object in `older`.
    /// One of the two is null for a path that was added or erased.
    void for_each_change(const PathSet& older,
                         const std::function<void(const PathPtr&, const PathPtr&)>& changed) const;

    bool operator==(const PathSet& other) const;

    struct Fork;

private:
    void assign(PathId id, PathPtr path);
    void relink(PathId id, const PathPtr& before, const PathPtr& after);

    using Links = std::set<std::pair<PathId, PathId>>;  ///< the host, then the path that it holds

    std::shared_ptr<const Fork> root_;
    std::shared_ptr<Links> links_;  ///< copied before a change, unless this set alone holds it
    std::size_t size_ = 0;
    std::size_t node_count_ = 0;
};

}  // namespace tubewright
