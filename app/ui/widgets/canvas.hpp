#pragma once

#include "app/ui/widgets/ui.hpp"

namespace tubewright {

/// Draws over the viewport, from points in the world or the viewport's pixels. Sizes are nominal pixels.
class Canvas {
public:
    explicit Canvas(Ui& ui);
    Canvas(const Canvas&) = delete;
    Canvas& operator=(const Canvas&) = delete;
    ~Canvas();

    [[nodiscard]] ImDrawList& list() const { return list_; }
    [[nodiscard]] ImVec2 at(Vec2 pixel) const { return im(ui_.viewport.low + pixel); }
    /// Returns nothing for a point that is off the screen.
    [[nodiscard]] std::optional<Vec2> seen(const Vec3& point) const;
    /// How many nominal pixels a length covers at a point.
    [[nodiscard]] double pixels_across(double metres, const Vec3& at) const;

    void line(const Vec3& from, const Vec3& to, ImU32 in, float width = 1);
    void dashed_line(const Vec3& from, const Vec3& to, ImU32 in, float width = 1);
    /// The circle that two unit vectors span.
    void circle(const Vec3& centre, const Vec3& u, const Vec3& v, double radius, ImU32 in);

    /// Each has a dark edge, so that it shows on any background.
    void dot(Vec2 pixel, float radius, ImU32 in, int corners = 0);
    void ring(Vec2 pixel, float radius, ImU32 in);
    /// Text on a dark plate, which is kept inside the viewport. `pivot` is the point of the plate, from 0 to 1 each
    /// way, that goes at the pixel. Returns the plate.
    Rect label(Vec2 pixel, Vec2 pivot, std::string_view words, ImU32 in = colour::text, ImU32 plate = colour::shadow);

private:
    /// The part of a line that is in front of the camera and on the screen.
    [[nodiscard]] std::optional<std::pair<Vec2, Vec2>> clipped(Vec3 from, Vec3 to) const;

    Ui& ui_;
    const Camera& camera_;
    ImDrawList& list_;
};

}  // namespace tubewright
