#include "core/edit/apply.hpp"

#include <fmt/core.h>

#include "core/base/limits.hpp"
#include "core/edit/follow_hosts.hpp"

namespace tubewright {
namespace {

/// A node that is on a model which the user has unlinked is free.
void free_of_unlinked_models(const Document& before, Document& document) {
    const auto is_linked = [&](ReferenceId id) {
        return std::ranges::count(document.references, id, &Reference::id) > 0;
    };
    if (std::ranges::all_of(before.references, is_linked, &Reference::id)) return;
    const auto is_on_unlinked = [&](const Attachment& attachment) {
        const OnModel* on = attachment.on_model();
        return on && on->seat && !is_linked(on->seat->reference);
    };
    for (const PathPtr& path : document.paths.list()) {
        if (std::ranges::any_of(path->attachments, is_on_unlinked))
            change_path(document, path->id, [&](Path& own) { std::erase_if(own.attachments, is_on_unlinked); });
    }
}

}  // namespace

Result<Document> Apply::operator()(const Document& document, const Edit& edit, Models models) const {
    Document edited = document;
    edit(edited);
    if (edited.paths.size() > limits::paths || edited.paths.node_count() > limits::nodes) {
        return fail(fmt::format("a project holds at most {} and {}", format_count(limits::paths, "path"),
                                format_count(limits::nodes, "node")));
    }
    free_of_unlinked_models(document, edited);
    edited.number_references();
    follow_hosts(document.paths, edited, models);
    return edited;
}

}  // namespace tubewright
