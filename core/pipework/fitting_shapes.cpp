#include "core/pipework/fitting_shapes.hpp"

#include "core/pipework/lathe.hpp"
#include "core/pipework/sizes.hpp"
#include "core/sweep/sweeper.hpp"

namespace tubewright {
namespace {

using Outline = std::vector<LathePoint>;

/// A pipe with fewer sides is a distant level of detail, or meant to be light, so it gets no bolts.
constexpr int sides_for_bolts = 8;

Outline scaled(Outline outline, double size) {
    for (LathePoint& point : outline) point = {point.along * size, point.radius * size, point.smooth};
    return outline;
}

/// The half, which runs up to the middle, and then its mirror image.
Outline mirrored(Outline half) {
    for (std::size_t i = half.size(); i-- > 0;) {
        if (half[i].along != 0) half.push_back({-half[i].along, half[i].radius, half[i].smooth});
    }
    return half;
}

Outline bar(double from, double to, double radius) {
    return {{from, 0}, {from, radius}, {to, radius}, {to, 0}};
}

/// Points of a circle about a point of the axis, from behind it and over the top.
void add_arc(Outline& outline, Vec2 centre, Vec2 radii, double from, double to, int steps) {
    for (int i = 0; i <= steps; ++i) {
        const double angle = to_radians(std::lerp(from, to, static_cast<double>(i) / steps));
        const double out = centre.y + radii.y * std::sin(angle);
        outline.push_back({centre.x - radii.x * std::cos(angle), out < 1e-9 * radii.y ? 0 : out, true});
    }
}

class ShapeMaker {
public:
    ShapeMaker(double radius, int pipe_sides)
        : r_(radius),
          sides_(std::clamp(pipe_sides, 8, 32)),
          // Inside the pipe's flat faces, so that no gap shows.
          grip_(0.995 * std::cos(pi / pipe_sides)),
          bolted_(pipe_sides >= sides_for_bolts) {}

    FittingShape shape;

    void flange(bool paired) {
        const double rim = flange_rim(r_);
        const double back = -sizes::half_length(FittingKind::flanged_joint, r_);
        const auto out = [&](double along, double height) { return LathePoint{along * rim, r_ + height * rim}; };
        Outline outline{{back, grip_ * r_},
                        {back, 1.09 * r_},
                        out(-sizes::flange_plate, 0.3),
                        out(-sizes::flange_plate, 0.96),
                        out(-0.39, 1),
                        out(-0.04, 1),
                        out(-0.04, 0.4)};
        // Just short of the pipe's own end, which would otherwise flicker through it.
        if (!paired) outline.insert(outline.end(), {out(-0.004, 0.4), {-0.004 * rim, grip_ * r_}});
        turn(shape.body, paired ? mirrored(outline) : outline);

        const int count = r_ < 0.04 ? 4 : (r_ < 0.12 ? 8 : (r_ < 0.19 ? 12 : 16));
        for (int i = 0; i < count; ++i) {
            // Bolts straddle the centrelines, as on real flanges.
            const Vec3 spoke = rotated(z_axis, x_axis, 2 * pi * (i + 0.5) / count);
            const Lathe place{spoke * (r_ + 0.66 * rim), x_axis, spoke};
            nut(place, -0.62 * rim, -0.41 * rim, 0.22 * rim);
            if (paired) nut(place, 0.41 * rim, 0.62 * rim, 0.22 * rim);
            stud(place, -0.72 * rim, (paired ? 0.72 : -0.02) * rim, 0.11 * rim);
        }
    }

    void coupling() { turn(shape.body, mirrored(socket(sizes::half_length(FittingKind::coupling, r_), r_))); }

    void weld() {
        const double half = sizes::half_length(FittingKind::weld, 1);
        turn(shape.body, scaled(mirrored({{-half, grip_}, {-0.6 * half, 1.06, true}, {0, 1.09, true}}), r_));
    }

    void cap() {
        Outline outline = socket(sizes::half_length(FittingKind::cap, r_), r_);
        add_arc(outline, {0.05 * r_, 0}, {0.4 * r_, 1.12 * r_}, 90, 180, arc_steps());
        outline.insert(outline.begin(), {{0.02 * r_, 0}, {0.02 * r_, grip_ * r_}});
        turn(shape.body, outline);
    }

    void valve() {
        Outline body = socket(sizes::half_length(FittingKind::valve, r_), r_);
        add_arc(body, {0, 0}, Vec2(1.6 * r_), 45, 90, arc_steps() - 1);
        body.back().along = 0;
        turn(shape.body, mirrored(body));

        const double size = sizes::valve_scale(r_);
        const Lathe upward{z_axis * (1.1 * r_), z_axis, x_axis};
        const double neck = 0.8 * r_ / size;
        turn(shape.body,
             scaled({{0, 0},
                     {0, neck},
                     {0.8, neck},
                     {0.8, 1.35},
                     {1.3, 1.35},
                     {1.3, 0.7},
                     {1.75, 0.55, true},
                     {2, 0.36},
                     {2.6, 0.36},
                     {2.6, 0}},
                    size),
             upward);
        for (int i = 0; i < 4; ++i) {
            const Vec3 spoke = rotated(x_axis, z_axis, pi * (i + 0.5) / 2);
            nut({upward.origin + spoke * (1.05 * size), z_axis, spoke}, 1.28 * size, 1.5 * size, 0.2 * size);
        }
        turn(shape.hardware, scaled(bar(2.5, 4.1, 0.13), size), upward, 8);
        nut(upward, 3.72 * size, 3.92 * size, 0.26 * size);
        wheel({upward.origin + z_axis * (3.55 * size), z_axis, x_axis}, size);
    }

    void clamp() {
        const double half = sizes::half_length(FittingKind::bracket, 1);
        turn(shape.hardware, scaled(mirrored({{-half, grip_}, {-half, 1.13}}), r_));
        for (const double side : {-1, 1}) {
            const Lathe ear{y_axis * (side * 1.36 * r_), z_axis, glm::normalize(x_axis + y_axis)};
            turn(shape.hardware, scaled(bar(-0.13, 0.13, 0.5), r_), ear, 4);
            nut(ear, -0.3 * r_, 0.3 * r_, 0.19 * r_);
        }
    }

    void foot() {
        const double size = std::max(r_, 0.8 * flange_rim(r_));
        const Lathe plate{{}, z_axis, glm::normalize(x_axis + y_axis)};
        turn(shape.hardware, scaled(bar(0, 0.14, 1.5), size), plate, 4);
        for (int i = 0; i < 4; ++i) {
            const Vec3 spoke = rotated(plate.first_corner, z_axis, pi * i / 2);
            nut({spoke * (1.05 * size), z_axis, spoke}, 0.12 * size, 0.3 * size, 0.17 * size);
        }
    }

    /// `toward` is the branch's direction in the fitting's frame.
    void tee(const Fitting& joint, const Vec3& toward) {
        const sizes::Arms arms = sizes::arms_of(joint);
        const double widest = std::max(r_, joint.parent_radius);
        Outline run = socket(arms.run, widest);
        run.front().radius = grip_ * joint.parent_radius;
        turn(shape.body, mirrored(run), {off_centre(toward)});
        // Its inner end is buried in the parent.
        Outline branch = socket(arms.branch, r_);
        branch.insert(branch.end(), {{-0.3 * widest, 1.115 * r_}, {0, 1.1 * r_}, {0, grip_ * r_}});
        turn(shape.body, branch, {{}, -toward, y_axis});
    }

    /// A bead round the line where the two pipes meet.
    void saddle(const Fitting& joint, const Vec3& toward) {
        const double own = std::min(r_, 0.95 * joint.parent_radius);
        const Vec3 aside = glm::cross(y_axis, toward);
        std::vector<Vec3> seam;
        for (int i = 0; i < sides_; ++i) {
            const double angle = 2 * pi * i / sides_;
            const Vec3 start = (aside * std::cos(angle) + y_axis * std::sin(angle)) * own;
            const double height = std::sqrt(joint.parent_radius * joint.parent_radius - start.y * start.y);
            seam.push_back(start + toward * ((height - start.z) / toward.z));
        }
        TubeOptions bead{.curve = {.smoothing = Smoothing::spline, .closed = true, .span_segments = 2},
                         .section = {.radius = 0.1 * own, .sides = 6}};
        bead.texture.tile = 2 * pi * r_;
        shape.body = sweep_tube(seam, bead).value_or(Mesh());
        for (Vertex& vertex : shape.body.vertices) vertex.position += glm::vec3(shape.body.origin);
    }

    void ball(const Fitting& joint, const Vec3& toward) {
        Outline outline;
        add_arc(outline, {0, 0}, Vec2(sizes::arms_of(joint).run), 0, 180, sides_ / 2);
        turn(shape.body, outline, {off_centre(toward)});
    }

private:
    /// Keeps the joints of two branches that leave from one point from sharing their surfaces.
    [[nodiscard]] Vec3 off_centre(const Vec3& toward) const { return toward * (0.003 * r_); }

    [[nodiscard]] int arc_steps() const { return std::max(2, sides_ / 5); }

    /// The start of a sleeve over a pipe, with a lip.
    [[nodiscard]] Outline socket(double half, double radius) const {
        Outline outline = scaled({{0, grip_}, {0, 1.15}, {0.04, 1.19}, {0.24, 1.19}, {0.32, 1.12}}, radius);
        for (LathePoint& point : outline) point.along -= half;
        return outline;
    }

    /// Any but the pipe's own number of sides gives flat faces, up to 6.
    void turn(Mesh& mesh, const Outline& outline, Lathe lathe = {}, std::optional<int> sides = {}) const {
        lathe.sides = sides.value_or(sides_);
        lathe.faceted = lathe.sides <= 6;
        lathe.tile = 2 * pi * r_;
        add_turned(mesh, lathe, outline);
    }

    void nut(const Lathe& place, double from, double to, double radius) {
        if (bolted_) turn(shape.hardware, bar(from, to, radius), place, 6);
    }

    void stud(const Lathe& place, double from, double to, double radius) {
        if (bolted_) turn(shape.hardware, bar(from, to, radius), place, 7);
    }

    void wheel(const Lathe& place, double size) {
        constexpr int spokes = 5;
        const int steps = std::max(4, sides_ / 3);
        Outline rim;
        add_arc(rim, {0, 1.9 * size}, Vec2(0.19 * size), 0, 360.0 * (steps - 1) / steps, steps - 1);
        turn(shape.wheel, rim, place);
        turn(shape.wheel, scaled(bar(-0.2, 0.19, 0.4), size), place, std::max(8, sides_ / 2));
        for (int i = 0; i < spokes; ++i) {
            turn(shape.wheel, scaled(bar(0.3, 1.82, 0.11), size),
                 {place.origin, rotated(x_axis, z_axis, 2 * pi * i / spokes), z_axis}, 7);
        }
    }

    double r_;
    int sides_;
    double grip_;  ///< in radii
    bool bolted_;
};

}  // namespace

FittingShape shape_of(const Fitting& fitting, int pipe_sides) {
    ShapeMaker maker(fitting.radius, pipe_sides);
    const double cosine = glm::dot(fitting.along, fitting.toward);
    const Vec3 toward(cosine, 0, std::sqrt(std::max(0.0, 1 - cosine * cosine)));
    switch (fitting.kind) {
        case FittingKind::flanged_joint: maker.flange(true); break;
        case FittingKind::end_flange: maker.flange(false); break;
        case FittingKind::coupling: maker.coupling(); break;
        case FittingKind::weld: maker.weld(); break;
        case FittingKind::cap: maker.cap(); break;
        case FittingKind::bracket: maker.clamp(); break;
        case FittingKind::valve: maker.valve(); break;
        case FittingKind::tee: maker.tee(fitting, toward); break;
        case FittingKind::saddle: maker.saddle(fitting, toward); break;
        case FittingKind::ball: maker.ball(fitting, toward); break;
    }
    return std::move(maker.shape);
}

Mesh bracket_foot(double radius, int pipe_sides) {
    ShapeMaker maker(radius, pipe_sides);
    maker.foot();
    return std::move(maker.shape.hardware);
}

void add_bracket_rod(Mesh& mesh, const Fitting& bracket) {
    const double radius = bracket.radius;
    if (bracket.reach < 1.2 * radius) return;
    add_turned(mesh, {bracket.position - mesh.origin, bracket.toward, bracket.along, 10, false, 2 * pi * radius},
               bar(1.02 * radius, bracket.reach - 0.05 * radius, sizes::rod_radius(bracket)));
}

}  // namespace tubewright
