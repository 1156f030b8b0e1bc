#pragma once

#include "core/io/sheets/drafting.hpp"
#include "core/io/sheets/part_views.hpp"

namespace tubewright {

/// One view of a part, placed in a drawing.
class TubePicture {
public:
    /// A `tube_radius` of 0 stands for a section that is not round, whose sizes are then those of its centreline.
    TubePicture(const BentShape& shape, double tube_radius, const PartView& view);

    /// The size is in metres, over the outside of the tube.
    [[nodiscard]] Vec2 size() const { return high_ - low_; }
    /// Gives the largest scale at which the picture fits in the room.
    [[nodiscard]] double scale_for(Vec2 room) const;
    void place(Vec2 centre, double scale);

    [[nodiscard]] Vec2 at(const Vec3& point) const;
    [[nodiscard]] Vec2 centre() const { return centre_; }
    /// Gives the offset on the page from the centre to the bottom right of the tube's outline.
    [[nodiscard]] Vec2 half_size() const { return size() * (scale_ / 2); }
    /// A point of the centreline beside which the outline reaches furthest in a direction on the page.
    [[nodiscard]] Vec2 furthest(Vec2 way) const;
    [[nodiscard]] double half_width() const;

    /// Nearer stretches cover further ones, and bends are shaded.
    void draw(Drafting& drafting) const;

private:
    struct Stretch;
    [[nodiscard]] std::vector<Stretch> stretches() const;
    void draw_mouth(Drafting& drafting, const Vec3& point, const Vec3& outward) const;

    [[nodiscard]] Reach reach(Vec2 way) const;

    const BentShape& shape_;
    double tube_radius_;
    PartView view_;
    Vec2 low_{};
    Vec2 high_{};
    Vec2 centre_{};
    double scale_ = 1;
};

}  // namespace tubewright
