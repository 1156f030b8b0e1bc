#pragma once

#include "app/tools/path_drawing.hpp"
#include "app/tools/select_tool.hpp"

namespace tubewright {

/// Draws paths. Between paths it selects and drags as the Select tool does, and a click on nothing starts a new one.
class DrawTool final : public Tool {
public:
    /// The gizmo would be in the way of a first click.
    explicit DrawTool(Editor& editor) : editor_(editor), drawing_(editor), select_(editor) {
        select_.with_gizmo = false;
    }

    [[nodiscard]] bool drawing() const { return drawing_.drawing(); }
    /// Goes on from the selected end node, or else from the last node of the selected path, which must be open.
    void extend_selection();
    void start_at(const Snap& snap) { drawing_.start_at(snap); }

    Outcome handle(const InputEvent& event, const Pointer& pointer) override;
    void update(const Pointer& pointer, Feedback& feedback) override;
    Outcome right_click(const Pointer& pointer, std::optional<Hover>& menu) override;
    void settle() override { select_.settle(); }
    bool cancel_drag() override { return select_.cancel_drag(); }
    void finish() override;
    [[nodiscard]] bool typing() const override { return drawing_.typing() || select_.typing(); }
    [[nodiscard]] bool holds_pointer() const override { return select_.holds_pointer(); }

private:
    Editor& editor_;
    PathDrawing drawing_;
    SelectTool select_;
};

/// Whether the selection is one path that can be drawn on from an end. If it is not, the user is told.
[[nodiscard]] bool can_extend_selection(Editor& editor);

}  // namespace tubewright
