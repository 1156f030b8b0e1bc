#pragma once

#include "app/tools/feedback.hpp"

namespace tubewright {

/// A click on a straight of round pipe puts a valve there, and a click on a valve takes it out.
class ValveTool {
public:
    explicit ValveTool(Editor& editor) : editor_(editor) {}

    void click(Vec2 pixel);
    /// Sketches the valve that a click would add, and says what to show.
    void update(const Pointer& pointer, Feedback& feedback);

private:
    struct Outcome {
        std::optional<Path> path;  ///< as a click would leave it
        std::string_view caption;
    };

    /// It leaves any new valve sketched, because only the scene knows whether one fits.
    Outcome try_at(std::optional<Vec2> pixel);

    Editor& editor_;
    /// The last valve that did not fit, with its path and the document's revision. Sketching it again would change
    /// the scene in every frame, and the editor would never sleep.
    std::optional<std::tuple<std::uint64_t, PathId, Valve>> misfit_;
};

}  // namespace tubewright
