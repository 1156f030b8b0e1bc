#pragma once

#include "app/tools/axis_lock.hpp"
#include "app/tools/feedback.hpp"
#include "app/tools/typed_length.hpp"

namespace tubewright {

/// Adds nodes to one end of a path. Each node is in the document, as its own undo step, from the moment it is placed;
/// only the stretch under the pointer is a sketch.
class PathDrawing {
public:
    explicit PathDrawing(Editor& editor) : editor_(editor) {}

    [[nodiscard]] bool drawing() const { return path_ != 0; }
    [[nodiscard]] bool typing() const { return typed_.is_open(); }

    /// Starts a new path where the pointer is.
    void start(const Pointer& pointer);
    void start_at(const Snap& snap);
    /// Goes on with an open path from one of its ends.
    void extend(PathId path, bool from_first);
    /// Ends the path and keeps it, unless it is a lone node.
    void finish();

    /// Call this only while drawing. It returns true if the event was used.
    bool handle(const InputEvent& event, const Pointer& pointer);
    /// Sketches the next stretch, and says what to show. It also follows an undo that took the path away.
    void update(const Pointer& pointer, Feedback& feedback);

private:
    [[nodiscard]] const Path& path() const { return *editor_.path(path_); }
    /// Counting back from the end being drawn.
    [[nodiscard]] const Node& node_from_end(std::size_t back) const;
    [[nodiscard]] Snap aim(Vec2 pixel, Modifiers modifiers) const;
    [[nodiscard]] bool closes_loop(const Snap& snap) const;
    /// The path with one more node, in the direction of the point and at any typed length.
    [[nodiscard]] Path extended(const Snap& snap, std::optional<double> length) const;
    [[nodiscard]] std::string describe_leg(const Path& sketch) const;
    void click(Vec2 pixel, Modifiers modifiers);
    void place(const Snap& snap, std::optional<double> length);
    void remove_last_node();

    Editor& editor_;
    PathId path_ = 0;
    bool from_first_ = false;
    AxisLock lock_;
    TypedLength typed_;
    Vec2 last_pixel_{};
    std::optional<Vec2> last_click_;
};

}  // namespace tubewright
