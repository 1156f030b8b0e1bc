#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/vec.hpp"

namespace tubewright {

/// A segment with a thickness, in the drawing's own units, whose y runs down the page.
struct Stripe {
    Vec2 from;
    Vec2 to;
    double radius;
};

/// Writes SVG into a frame, and keeps track of the room that is taken, so that labels stay clear of each other.
/// The classes that it uses are styled in sheet.css.
class Drafting {
public:
    Drafting(Vec2 low, Vec2 high) : low_(low), high_(high) {}

    [[nodiscard]] bool is_clear(const Stripe& stripe) const;
    void take(const Stripe& stripe) { taken_.push_back(stripe); }

    /// If the width is 0, the style's class sets it.
    void line(std::span<const Vec2> points, std::string_view style, double width = 0);
    void text(Vec2 centre, std::string_view words, std::string_view style = "", double degrees = 0);
    void ellipse(Vec2 centre, Vec2 radii, std::string_view style, double degrees = 0);

    /// Gives the room that a text takes along a direction.
    [[nodiscard]] static Stripe room_for(Vec2 centre, std::string_view words, Vec2 along = {1, 0});

    /// Draws a dimension line between two points, moved by `offset`. Its extension lines start `gap` from them.
    /// Unless it is `forced`, it draws nothing and returns false where there is no room.
    bool dimension(Vec2 from, Vec2 to, Vec2 offset, double gap, std::string_view words, bool forced = false);

    [[nodiscard]] const std::string& svg() const { return svg_; }

private:
    void arrowhead(Vec2 tip, Vec2 along);

    Vec2 low_;
    Vec2 high_;
    std::vector<Stripe> taken_;
    std::string svg_;
};

}  // namespace tubewright
