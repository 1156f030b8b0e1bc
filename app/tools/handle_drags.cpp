// The drags that shape a path or select, and move no node.

#include "app/editor/readouts.hpp"
#include "app/tools/drags.hpp"

namespace tubewright {
namespace {

class ControlDrag final : public Drag {
public:
    ControlDrag(Editor& editor, Vec2 pixel, const Handle& handle)
        : editor_(editor),
          body_(editor.scene().find(handle.path)->body),
          control_(body_.skeleton->centreline.controls[handle.index]),
          grip_(handle.pixel - pixel) {}

    void move(const DragInput& input, Feedback& feedback) override {
        ControlPoint moved = control_;
        feedback.snap = snap(editor_, {.pixel = input.pixel + grip_,
                                       .anchor = control_.position,
                                       .locked_axis = input.locked_axis,
                                       .snapping = false,
                                       .lands_on_scenery = false});
        moved.position = feedback.snap->point;
        editor_.preview("Move control point", [&](Document& document) {
            change_path(document, body_.path->id,
                        [&](Path& path) { hold_control(path, body_.skeleton->centreline, moved); });
        });
        feedback.hints = {{"Shift", "up and down"}, {"X Y Z", "lock an axis"}, {"Esc", "cancel"}};
    }

private:
    Editor& editor_;
    Body body_;
    ControlPoint control_;
    Vec2 grip_;
};

class BendDrag final : public Drag {
public:
    BendDrag(Editor& editor, const Handle& handle)
        : editor_(editor),
          path_(handle.path),
          bend_(editor.scene().find(path_)->body.skeleton->centreline.bends[handle.index]),
          corner_(editor.path(path_)->nodes[bend_.node].position) {}

    void move(const DragInput& input, Feedback& feedback) override {
        const Vec3 to_centre = bend_.arc.centre() - corner_;
        const std::optional<double> along =
            along_line(corner_, glm::normalize(to_centre), editor_.camera.ray_through(input.pixel));
        if (!along) return;
        const Unit unit = size_unit(editor_.document().unit);
        const double smallest = std::min(1.1 * bend_.tube_radius, bend_.largest_radius);
        double radius = std::max(smallest, bend_.arc.radius * *along / glm::length(to_centre));
        if (!input.modifiers.ctrl) radius = to_metres(rounded_to(from_metres(radius, unit), 2), unit);
        radius = std::clamp(std::min(radius, bend_.largest_radius), limits::smallest_length, limits::largest_length);
        editor_.preview("Set bend radius", [&](Document& document) {
            change_path(document, path_, [&](Path& path) { set_bend_radius(path.nodes[bend_.node], radius); });
        });
        feedback.readout = "Radius " + format_length(radius, unit, 4);
        feedback.caption = radius == bend_.largest_radius ? "The largest that fits" : "";
        feedback.hints = {{"Ctrl", "no rounding"}, {"Esc", "cancel"}};
    }

private:
    Editor& editor_;
    PathId path_;
    Bend bend_;
    Vec3 corner_;
};

class BoxDrag final : public Drag {
public:
    BoxDrag(Editor& editor, Vec2 pixel, bool adding)
        : editor_(editor), corner_(pixel), kept_(adding ? editor.selection : Selection()) {}

    void move(const DragInput& input, Feedback& feedback) override {
        editor_.selection = kept_;
        editor_.picker().select_in(editor_.camera, corner_, input.pixel, editor_.selection);
        feedback.box = {corner_, input.pixel};
        feedback.hints = {{"", "Selects the nodes inside the box, and the paths that are wholly inside it"}};
    }

private:
    Editor& editor_;
    Vec2 corner_;
    Selection kept_;
};

}  // namespace

std::unique_ptr<Drag> drag_control(Editor& editor, Vec2 pixel, const Handle& handle) {
    return std::make_unique<ControlDrag>(editor, pixel, handle);
}

std::unique_ptr<Drag> drag_bend(Editor& editor, const Handle& handle) {
    return std::make_unique<BendDrag>(editor, handle);
}

std::unique_ptr<Drag> drag_box(Editor& editor, Vec2 pixel, bool adding) {
    return std::make_unique<BoxDrag>(editor, pixel, adding);
}

}  // namespace tubewright
