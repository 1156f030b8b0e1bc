// What the selected path's nodes are attached to.

#include <fmt/core.h>

#include <map>

#include "app/editor/commands.hpp"
#include "app/ui/panels/panels.hpp"
#include "app/ui/widgets/icons.hpp"
#include "core/document/attachments.hpp"
#include "core/document/node_finder.hpp"
#include "core/document/text.hpp"

namespace tubewright {
namespace {

std::string attachment_label(const Path& path, NodeIndex node, const Attachment& attachment) {
    const OnPath* on = attachment.on_path();
    const bool tied = on && on->hold == Hold::tie;
    if (!tied && !path.style.tube.curve.closed && (node == 0 || node + 1 == path.nodes.size()))
        return node == 0 ? "Starts on" : "Ends on";
    return fmt::format("Node {} {}", node, tied ? "tied to" : "on");
}

void attachment_row(Ui& ui, const Path& path, NodeIndex node, const Attachment& attachment) {
    const OnPath* on = attachment.on_path();
    row_label(ui, attachment_label(path, node, attachment),
              on ? "This node follows that path." : "This node follows that object of a reference model.");
    const Vec2 corner = vec(ImGui::GetCursorScreenPos());
    const float side = ImGui::GetFrameHeight();
    const Vec2 size(ImGui::GetContentRegionAvail().x - side, side);
    text_in(ui, {corner, corner + size},
            one_line(on ? ui.editor.path(on->path)->name : attachment.on_model()->seat->object));
    ImGui::SetCursorScreenPos(im(corner + Vec2(size.x, 0)));
    if (flat_button(ui, fmt::format("detach {}", node), icon::cross, false, colour::dim))
        edit_selected(ui.editor, "Detach", [&](Path& own) { detach(own, attachment.node); });
    tooltip(ui, "Detach this node");
}

std::string describe_held(const Editor& editor, std::span<const PathId> held) {
    constexpr std::size_t most_names = 4;
    std::string names;
    for (const PathId id : held.first(std::min(held.size(), most_names)))
        names += (names.empty() ? "" : ", ") + one_line(editor.path(id)->name);
    return held.size() > most_names ? fmt::format("It holds {} and {} more.", names, held.size() - most_names)
                                    : fmt::format("It holds {}.", names);
}

}  // namespace

void attachment_controls(Ui& ui) {
    const PathPtr path = ui.editor.path(ui.editor.selection.single_path());
    if (!path) return;
    const NodeFinder find(*path);
    std::map<NodeIndex, const Attachment*> by_node;
    for (const Attachment& attachment : path->attachments) {
        const bool shown = ui.editor.selection.node_count() == 0 || ui.editor.selection.has(path->id, attachment.node);
        if (shown && !attachment.is_waiting()) by_node.emplace(*find.node(attachment.node), &attachment);
    }
    const std::vector<PathId> held = ui.editor.document().paths.attached_to(path->id);
    if ((by_node.empty() && held.empty()) || !section(ui, "Attached")) return;
    if (!held.empty()) wrapped_text(ui, describe_held(ui.editor, held));
    constexpr std::size_t most_rows = 8;
    for (auto row = by_node.begin(); row != by_node.end(); ++row) {
        if (std::distance(by_node.begin(), row) == most_rows) {
            return wrapped_text(ui, fmt::format("And {} more. Select nodes to see theirs.", by_node.size() - most_rows),
                                colour::faint);
        }
        attachment_row(ui, *path, row->first, *row->second);
    }
}

}  // namespace tubewright
