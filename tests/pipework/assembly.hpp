#pragma once

#include "core/checks/all_problems.hpp"
#include "core/document/node_edits.hpp"
#include "core/edit/attaching.hpp"
#include "core/edit/verbs.hpp"
#include "tests/support/built.hpp"

namespace tubewright {

inline Vec3 end_point(const Path& path, std::size_t end) {
    return end_node(path, end).position;
}

/// A document that changes only through `apply`.
class Assembly : public testing::Test {
protected:
    void edit(const Edit& change) { document = apply(document, change, models).value(); }

    void change(PathId id, const std::function<void(Path&)>& to_path) {
        edit([&](Document& own) { change_path(own, id, to_path); });
    }

    PathId add_path(const Path& added) {
        edit([&](Document& own) { own.add(added); });
        return document.last_path_id;
    }

    PathId add(const std::vector<Vec3>& points, std::array<PathId, 2> parents = {}) {
        return add_path(branch_of(parents[0], parents[1], {.nodes = through(points)}));
    }

    void tie_all() {
        edit([](Document& own) { tie_anchors(own, own.paths.ids()); });
    }

    void move_node(PathId id, NodeIndex node, const Vec3& shift) {
        change(id, [&](Path& own) { own.nodes[node].position += shift; });
    }

    [[nodiscard]] const Path& path(PathId id) const { return *document.paths.find(id); }

    std::string problems() {
        scene.update(document.paths);
        return summary_of(find_all_problems(scene.bodies(), models));
    }

    Document document;
    std::vector<ModelPtr> models;
    Scene scene;
};

}  // namespace tubewright
