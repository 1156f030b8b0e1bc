#pragma once

#include <functional>
#include <glm/mat3x3.hpp>

#include "core/io/import/drawings/cubic_arcs.hpp"
#include "core/io/import/drawings/drawing.hpp"

namespace tubewright {

/// Takes a point to `linear * point + shift`.
struct Transform {
    glm::dmat3 linear{1};
    Vec3 shift{};

    [[nodiscard]] Vec3 operator()(const Vec3& point) const { return linear * point + shift; }
    /// The inner one is applied first.
    [[nodiscard]] Transform operator*(const Transform& inner) const {
        return {linear * inner.linear, (*this)(inner.shift)};
    }
};

[[nodiscard]] Transform shift_by(const Vec3& shift);
[[nodiscard]] Transform scale_by(const Vec3& factors);
[[nodiscard]] Transform turn_about_z(double degrees);

/// The points `centre + u cos(angle) + v sin(angle)`.
struct Ellipse {
    Vec3 centre;
    Vec3 u;
    Vec3 v;

    [[nodiscard]] Vec3 point(double angle) const { return centre + u * std::cos(angle) + v * std::sin(angle); }
    [[nodiscard]] Vec3 velocity(double angle) const { return v * std::cos(angle) - u * std::sin(angle); }
};

/// A point of a curve, with its derivative.
struct CurvePoint {
    Vec3 position;
    Vec3 velocity;
};

/// Limits on what `use` elements and blocks may add to a drawing by repeating parts of it.
inline constexpr double most_repeated_bytes = 16e6;
inline constexpr int deepest_drawing = 128;

/// Draws a file's figures as strokes in metres. Lines, circular arcs and cubics stay exact, except that a cubic
/// which stands for an arc becomes that arc. Any other curve becomes a few cubics.
/// After a point out of range, or too many, it draws nothing more and `error` says why.
class Pen {
public:
    Transform placement;  ///< takes the file's coordinates to metres

    /// Names the strokes that follow.
    void set_name(std::string_view name);

    void move_to(const Vec3& point);
    void line_to(const Vec3& end);
    void quadratic_to(const Vec3& control, const Vec3& end);
    void cubic_to(const Vec3& control, const Vec3& second, const Vec3& end);
    /// Draws along the ellipse from where the pen is, which is at the angle `from`, through up to a whole turn.
    void arc_to(const Ellipse& ellipse, double from, double sweep, const Vec3& end);
    /// Draws the arc as a stroke of its own.
    void arc(const Ellipse& ellipse, double from, double sweep);
    /// Draws along a curve that is smooth between the two parameters, and starts where the pen is.
    void curve(const std::function<CurvePoint(double)>& at, double from, double to);
    void close();

    [[nodiscard]] const std::optional<Error>& error() const { return error_; }
    /// The strokes drawn since the last call. One that ends where it started, to within rounding, ends exactly there.
    [[nodiscard]] std::vector<Stroke> take_strokes();

private:
    /// These take metres. The settings are the span's.
    void add_span(const NodeSettings& span, const Vec3& end);
    void add_cubic(const Vec3& control, const Vec3& second, const Vec3& end);
    void add_cubic_or_arc(const Vec3& control, const Vec3& second, const Vec3& end);
    void fit_curve(const std::function<CurvePoint(double)>& at, double from, double to, int depth);
    bool admit(const Vec3& point);
    void lift();

    std::string name_;
    std::vector<Stroke> strokes_;
    std::vector<Node> nodes_;           ///< the stroke that is being drawn
    std::vector<WrittenCubic> cubics_;  ///< those of its spans that may stand for arcs
    Vec3 at_{};
    std::size_t node_count_ = 0;
    std::optional<Error> error_;
};

}  // namespace tubewright
