#pragma once

#include <map>
#include <memory>
#include <set>

#include "core/document/node_edits.hpp"
#include "core/document/path_set.hpp"

namespace tubewright {

/// The selected paths. Each is selected whole, or through some of its nodes.
class Selection {
public:
    using Entries = std::map<PathId, std::set<NodeId>>;

    Selection() = default;
    explicit Selection(PathId path) : entries_{{path, {}}} {}
    Selection(PathId path, NodeId node) : entries_{{path, {node}}} {}

    /// An empty set stands for the whole path.
    [[nodiscard]] const Entries& entries() const { return entries_; }
    /// Lists the selected paths in order of id.
    [[nodiscard]] std::vector<PathId> paths() const;
    [[nodiscard]] bool empty() const { return entries_.empty(); }
    [[nodiscard]] bool has(PathId path) const { return entries_.contains(path); }
    [[nodiscard]] bool has(PathId path, NodeId node) const;
    /// Those selected one by one.
    [[nodiscard]] std::size_t node_count() const;
    /// The only selected path, or 0.
    [[nodiscard]] PathId single_path() const { return entries_.size() == 1 ? entries_.begin()->first : 0; }
    /// The nodes of a selected path that an edit acts on. It refers to the selection.
    [[nodiscard]] NodeFilter filter(PathId path) const;

    void add(PathId path) { changing()[path].clear(); }
    void add(PathId path, NodeId node) { changing()[path].insert(node); }
    void toggle(PathId path);
    void toggle(PathId path, NodeId node);

    /// Forgets the path if it is gone, and those of its nodes that are.
    void prune(PathId id, const PathPtr& path);

    /// Selections with the same stamp are equal, which takes no time to tell.
    using Stamp = std::shared_ptr<const void>;
    [[nodiscard]] Stamp stamp() const;

    bool operator==(const Selection& other) const { return entries_ == other.entries_; }

private:
    Entries& changing();

    Entries entries_;
    mutable Stamp stamp_;  ///< null until it is asked for
};

}  // namespace tubewright
