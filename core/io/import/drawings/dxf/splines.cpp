// De Boor's algorithm and spline interpolation, as in Piegl and Tiller, "The NURBS Book", chapters 4 and 9.

#include <fmt/core.h>

#include <glm/vec4.hpp>

#include "core/io/import/drawings/dxf/entities.hpp"

namespace tubewright {
namespace {

constexpr std::size_t highest_degree = 25;

struct Nurbs {
    std::size_t degree;
    std::vector<double> knots;
    std::vector<glm::dvec4> points;  ///< offsets from `origin`, each multiplied by its weight, which is w
    Vec3 origin;

    /// Evaluates the piece of the spline that starts at a knot.
    [[nodiscard]] CurvePoint at(std::size_t knot, double t) const {
        std::array<glm::dvec4, highest_degree + 1> blend{};
        std::copy_n(&points[knot - degree], degree + 1, blend.begin());
        glm::dvec4 change{};
        for (std::size_t level = 1; level <= degree; ++level) {
            change =
                (blend[degree] - blend[degree - 1]) * (static_cast<double>(degree) / (knots[knot + 1] - knots[knot]));
            for (std::size_t i = degree; i >= level; --i) {
                const double low = knots[knot - degree + i];
                blend[i] = glm::mix(blend[i - 1], blend[i], (t - low) / (knots[knot + 1 + i - level] - low));
            }
        }
        const Vec3 position = Vec3(blend[degree]) / blend[degree].w;
        return {origin + position, (Vec3(change) - position * change.w) / blend[degree].w};
    }
};

Result<Nurbs> nurbs_of(const DxfRecord& spline, const std::vector<Vec3>& points) {
    const double degree = spline.number(71, 3);
    if (degree < 1 || degree > highest_degree)
        return fail(fmt::format("its degree must be from 1 to {}", highest_degree));
    Nurbs nurbs{static_cast<std::size_t>(degree), spline.all_numbers(40), {}, points.front()};
    if (points.size() <= nurbs.degree || nurbs.knots.size() != points.size() + nurbs.degree + 1) {
        return fail(fmt::format("{} knots and {} control points do not make a curve of degree {}", nurbs.knots.size(),
                                points.size(), nurbs.degree));
    }
    if (!std::ranges::is_sorted(nurbs.knots)) return fail("its knots are out of order");
    std::vector<double> weights = spline.all_numbers(41);
    if (weights.empty()) weights.assign(points.size(), 1);
    if (weights.size() != points.size() || std::ranges::min(weights) <= 0) {
        return fail("it needs a weight above 0 for each control point");
    }
    for (std::size_t i = 0; i < points.size(); ++i)
        nurbs.points.emplace_back((points[i] - nurbs.origin) * weights[i], weights[i]);
    return nurbs;
}

void draw_nurbs(const Nurbs& nurbs, Pen& pen) {
    const std::vector<double>& knots = nurbs.knots;
    const double least = (knots[nurbs.points.size()] - knots[nurbs.degree]) * 1e-10;
    bool started = false;
    for (std::size_t knot = nurbs.degree; knot < nurbs.points.size() && !pen.error(); ++knot) {
        if (!(knots[knot + 1] - knots[knot] > least)) continue;
        if (!std::exchange(started, true)) pen.move_to(nurbs.at(knot, knots[knot]).position);
        pen.curve([&](double t) { return nurbs.at(knot, t); }, knots[knot], knots[knot + 1]);
    }
}

/// The derivatives at the points of the cubic spline through them, by chord length. An end has no curvature unless
/// its tangent is given.
std::vector<Vec3> spline_slopes(const std::vector<Vec3>& points, const Vec3& start, const Vec3& end) {
    const std::size_t last = points.size() - 1;
    std::vector<Vec3> slopes(points.size());
    std::vector<double> upper(points.size());
    for (std::size_t i = 0; i <= last; ++i) {
        const Vec3 in = i > 0 ? points[i] - points[i - 1] : Vec3(0);
        const Vec3 out = i < last ? points[i + 1] - points[i] : Vec3(0);
        const double before = i > 0 ? 1 / glm::length(in) : 0;
        const double after = i < last ? 1 / glm::length(out) : 0;
        const double diagonal = 2 * (before + after) - (i > 0 ? before * upper[i - 1] : 0);
        const Vec3 wanted = 3.0 * (in * (before * before) + out * (after * after));
        slopes[i] = (wanted - (i > 0 ? slopes[i - 1] * before : Vec3(0))) / diagonal;
        upper[i] = after / diagonal;
        if (const Vec3 given = i == 0 ? start : (i == last ? end : Vec3(0)); given != Vec3(0)) {
            slopes[i] = glm::normalize(given);
            upper[i] = 0;
        }
    }
    for (std::size_t i = last; i-- > 0;) slopes[i] -= slopes[i + 1] * upper[i];
    return slopes;
}

void draw_through_fit_points(const DxfRecord& spline, Pen& pen) {
    std::vector<Vec3> points = spline.all_points(11);
    points.erase(std::unique(points.begin(), points.end()), points.end());
    const bool closed = spline.has_flag(1) && points.size() > 2;
    if (closed && points.front() == points.back()) points.pop_back();
    if (points.size() < 2) return;
    // A point's pull on its neighbours halves at each step, so a loop is an open spline that runs on past its ends.
    const std::size_t margin = closed ? 24 : 0;
    const std::size_t spans = points.size() - (closed ? 0 : 1);
    std::vector<Vec3> run(spans + 1 + 2 * margin);
    for (std::size_t i = 0; i < run.size(); ++i) run[i] = points[(i + margin * (points.size() - 1)) % points.size()];
    const std::vector<Vec3> slopes = spline_slopes(run, spline.point(12), spline.point(13));
    pen.move_to(points.front());
    for (std::size_t i = margin; i < margin + spans; ++i) {
        const double third = glm::distance(run[i], run[i + 1]) / 3;
        pen.cubic_to(run[i] + slopes[i] * third, run[i + 1] - slopes[i + 1] * third, run[i + 1]);
    }
}

}  // namespace

Result<> draw_spline(const DxfRecord& spline, Pen& pen) {
    const std::vector<Vec3> points = spline.all_points(10);
    if (!points.empty()) return nurbs_of(spline, points).transform([&](const Nurbs& nurbs) { draw_nurbs(nurbs, pen); });
    draw_through_fit_points(spline, pen);
    return {};
}

}  // namespace tubewright
