// Valves, branches and style presets.

#include <fmt/core.h>

#include "app/editor/commands.hpp"
#include "app/workbench/action_groups.hpp"
#include "core/pipework/branches.hpp"
#include "core/pipework/dressings.hpp"
#include "core/pipework/straights.hpp"

namespace tubewright {
namespace {

void take_valve_tool(Bench& b) {
    b.toolbox.use(ToolKind::valve);
    b.panel = Panel::fittings;
}

template <Dressing dressing>
void dress(Bench& b) {
    preview_style(b.editor, "Dress", [](Style& style) {
        if (is_round_pipe(style)) apply_dressing(style, dressing);
    });
    b.editor.history.commit();
}

void attach_selected_ends(Bench& b) {
    std::size_t count = 0;
    b.editor.edit("Attach ends",
                  [&](Document& document) { count = attach_ends(document.paths, b.editor.selection.paths()); });
    if (count == 0)
        return b.editor.notify(Notice::Level::warning, "No free end of the selection is inside another path.");
    b.editor.notify(Notice::Level::done, fmt::format("Attached {}.", format_count(count, "end")));
}

}  // namespace

std::vector<Action> pipework_actions() {
    return {
        {"valve", "Valve", key('T'), take_valve_tool, nullptr,
         [](const Bench& b) { return b.toolbox.tool() == ToolKind::valve; }},
        {"dress-industrial", "Industrial Flanged", no_key, dress<Dressing::industrial>},
        {"dress-copper", "Soldered Copper", no_key, dress<Dressing::copper>},
        {"dress-conduit", "Conduit", no_key, dress<Dressing::conduit>},
        {"dress-bare", "No Fittings", no_key, dress<Dressing::bare>},
        {"attach-ends", "Attach Ends as Branches", no_key, attach_selected_ends, has_selection},
    };
}

}  // namespace tubewright
