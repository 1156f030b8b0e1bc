// The drag that makes a hanging span slacker or tighter.

#include <fmt/core.h>

#include "app/editor/readouts.hpp"
#include "app/tools/drags.hpp"
#include "core/curve/hang.hpp"

namespace tubewright {
namespace {

/// To two digits, which is finer than the eye can tell.
double rounded(double slack) {
    return slack < 1e-3 ? 0 : rounded_to(slack, 2);
}

class BellyDrag final : public Drag {
public:
    BellyDrag(Editor& editor, Vec2 pixel, const Handle& handle)
        : editor_(editor),
          path_(handle.path),
          span_(editor.scene().find(path_)->body.skeleton->centreline.hangs[handle.index]),
          grip_(handle.pixel - pixel) {}

    void move(const DragInput& input, Feedback& feedback) override {
        const std::optional<double> raised =
            along_line(span_.belly, z_axis, editor_.camera.ray_through(input.pixel + grip_));
        if (!raised) return;
        const double chord = glm::distance(span_.from, span_.to);
        const double exact = 100 * (length_for_sag(span_.from, span_.to, span_.sag - *raised) / chord - 1);
        const double slack = std::clamp(input.modifiers.ctrl ? exact : rounded(exact), 0.0, HangOptions::most_slack);
        editor_.preview("Set slack", [&](Document& document) {
            change_path(document, path_, [&](Path& path) { set_slack(path, slack, chord); });
        });
        feedback.readout = fmt::format("Slack {}%", format_number(slack, 3));
        feedback.hints = {{"Ctrl", "no rounding"}, {"Esc", "cancel"}};
    }

private:
    /// A path of one span changes its own setting, so that the panel goes on telling the truth.
    void set_slack(Path& path, double slack, double chord) const {
        CurveOptions& curve = path.style.tube.curve;
        Node& node = path.nodes[span_.node];
        if (leg_count(path) > 1 || node.settings().slack) {
            change_settings(node, [slack](NodeSettings& own) { own.slack = slack; });
        } else if (curve.hang.length) {
            curve.hang.length = chord * (1 + slack / 100);
        } else {
            curve.hang.slack = slack;
        }
    }

    Editor& editor_;
    PathId path_;
    HangingSpan span_;
    Vec2 grip_;
};

}  // namespace

std::unique_ptr<Drag> drag_belly(Editor& editor, Vec2 pixel, const Handle& handle) {
    return std::make_unique<BellyDrag>(editor, pixel, handle);
}

}  // namespace tubewright
