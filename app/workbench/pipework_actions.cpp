// These are the actions for valves, branches and style presets.

#include <fmt/core.h>

#include "app/editor/commands.hpp"
#include "app/editor/landing.hpp"
#include "app/workbench/action_groups.hpp"
#include "core/edit/attaching.hpp"
#include "core/pipework/dressings.hpp"
#include "core/pipework/straights.hpp"

namespace tubewright {
namespace {

template <Dressing dressing>
void dress(Bench& b) {
    preview_style(b.editor, "Dress", [](Style& style) {
        if (is_round_pipe(style)) apply_dressing(style, dressing);
    });
    b.editor.history.commit();
}

void attach_selected_ends(Bench& b) {
    const std::vector<PathId> selected = b.editor.selection.paths();
    const auto attached_nodes = [&] {
        std::size_t count = 0;
        for (const PathId id : selected) count += b.editor.path(id)->attachments.size();
        return count;
    };
    const std::size_t before = attached_nodes();
    b.editor.edit("Attach", [&](Document& document) {
        tie_anchors(document, selected);
        attach_ends(document, selected);
        // A node that is drawn on a surface stands off it.
        for (const PathId id : selected)
            attach_to_models(document, {&id, 1}, 1.01 * stand_off_distance(b.editor, document.paths.find(id)->style));
        follow_models(document, b.editor.scenery.all());
    });
    if (attached_nodes() <= before)
        return b.editor.notify(Notice::Level::warning,
                               "No free end or anchor of the selection touches a path or a model.");
    b.editor.notify(Notice::Level::done, fmt::format("Attached {}.", format_count(attached_nodes() - before, "node")));
}

}  // namespace

std::vector<Action> pipework_actions() {
    return {
        {"dress-industrial", "Industrial Flanged", no_key, dress<Dressing::industrial>},
        {"dress-copper", "Soldered Copper", no_key, dress<Dressing::copper>},
        {"dress-conduit", "Conduit", no_key, dress<Dressing::conduit>},
        {"dress-bare", "No Fittings", no_key, dress<Dressing::bare>},
        {"attach-ends", "Attach Ends and Anchors", no_key, attach_selected_ends, has_selection},
    };
}

}  // namespace tubewright
