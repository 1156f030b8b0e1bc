#pragma once

#include <fmt/core.h>

#include "core/document/attachments.hpp"
#include "core/document/text.hpp"
#include "core/edit/apply.hpp"
#include "core/problems/problem.hpp"

namespace tubewright {

/// A node was put on an object of a reference model, and the object, or its surface there, has gone.
struct AttachmentLost {
    static const ProblemKind kind;

    std::string model;
    std::string object;
    bool object_remains = false;
    std::optional<ModelSeat> successor;  ///< on whatever is there now, as when the object has been renamed

    [[nodiscard]] std::string describe(const Problem& /*problem*/, Unit /*unit*/) const {
        if (object_remains) {
            return fmt::format(
                "This node was put on {} in {}, which no longer has a surface there. It stays where it was.",
                in_quotes(object), one_line(model));
        }
        return fmt::format("This node was put on {}, which is no longer in {}. It stays where it was.",
                           in_quotes(object), one_line(model));
    }

    [[nodiscard]] std::vector<Fact> facts() const { return {{"reference", model}, {"object", object}}; }

    [[nodiscard]] std::vector<Fix> fixes(const Problem& problem, Unit /*unit*/) const {
        const PathId id = problem.path->id;
        const NodeId node = problem.path->nodes[problem.node].id;
        std::vector<Fix> list{{"Detach it", [=](Document& document) {
                                   change_path(document, id, [&](Path& path) { detach(path, node); });
                               }}};
        if (!successor) return list;
        list.insert(list.begin(),
                    {"Attach it to " + one_line(successor->object), [id, node, seat = successor](Document& document) {
                         change_path(document, id, [&](Path& path) { attach(path, node, OnModel{seat}); });
                     }});
        return list;
    }
};

}  // namespace tubewright
