#include "core/io/import/drawings/pen.hpp"

#include <fmt/core.h>

#include "core/base/limits.hpp"
#include "core/document/drawn_edits.hpp"
#include "core/document/text.hpp"
#include "core/io/files/over_limit.hpp"
#include "core/io/import/drawings/close_gap.hpp"

namespace tubewright {
namespace {

/// How far a curve's stand-in may stray, as a fraction of its length.
constexpr double fit_tolerance = 1e-4;

bool is_circle(const Vec3& u, const Vec3& v) {
    const double allowed = 1e-5 * length_squared(u);
    return std::abs(length_squared(u) - length_squared(v)) <= allowed && std::abs(glm::dot(u, v)) <= allowed;
}

/// Stretches the cubic's handles a little, so that it passes as near as it can to a point halfway along.
Cubic through(Cubic cubic, const Vec3& middle) {
    auto& [a, b, c, d] = cubic.points;
    const Vec3 out = b - a;
    const Vec3 in = c - d;
    const Vec3 miss = (middle - cubic.point(0.5)) * (8.0 / 3);
    const Vec3 normal = glm::cross(out, in);
    const Vec2 stretch =
        Vec2(glm::dot(glm::cross(miss, in), normal), glm::dot(glm::cross(out, miss), normal)) / length_squared(normal);
    if (!(glm::length(stretch) < 0.5)) return cubic;
    b += out * stretch.x;
    c += in * stretch.y;
    return cubic;
}

}  // namespace

Transform shift_by(const Vec3& shift) {
    return {.shift = shift};
}

Transform scale_by(const Vec3& factors) {
    return {{x_axis * factors.x, y_axis * factors.y, z_axis * factors.z}};
}

Transform turn_about_z(double degrees) {
    const double radians = to_radians(std::remainder(degrees, 360));
    return {{rotated(x_axis, z_axis, radians), rotated(y_axis, z_axis, radians), z_axis}};
}

void Pen::set_name(std::string_view name) {
    constexpr std::size_t longest = 200;
    lift();
    name_ = name.size() > longest ? "" : one_line(trimmed(name));
}

bool Pen::admit(const Vec3& point) {
    const bool in_range = glm::all(glm::lessThanEqual(glm::abs(point), Vec3(limits::coordinate)));
    if (!in_range && !error_) error_ = {fmt::format("a point is past the limit of {:g} m", limits::coordinate)};
    return !error_;
}

void Pen::lift() {
    if (nodes_.empty()) return;
    Box box;
    for (const Node& node : nodes_) box.add(node.position);
    const double gap = glm::distance(nodes_.front().position, at_);
    if (nodes_.size() > 2 && gap <= 1e-6 * largest_part(box.size())) nodes_.back().position = nodes_.front().position;
    fit_fillets(nodes_, std::exchange(cubics_, {}));
    strokes_.push_back({name_, std::exchange(nodes_, {})});
}

void Pen::add_span(const NodeSettings& span, const Vec3& end) {
    if (!admit(end) || glm::distance(at_, end) <= 1e-12 + 1e-14 * largest_part(end)) return;
    node_count_ += nodes_.empty() ? 2 : 1;
    if (node_count_ > limits::nodes) error_ = over_limit(limits::nodes, "node");
    if (nodes_.empty()) nodes_.emplace_back(at_);
    nodes_.back().set_settings(span);
    nodes_.emplace_back(at_ = end);
}

void Pen::add_cubic(const Vec3& control, const Vec3& second, const Vec3& end) {
    if (!admit(control) || !admit(second)) return;
    const Cubic cubic{{at_, control, second, end}};
    const auto add = [this](const Cubic& part) {
        const auto& [a, b, c, d] = part.points;
        add_span(part.is_straight() ? NodeSettings{} : NodeSettings{.control = b - at_, .second_control = c - at_}, d);
    };
    // Nodes that coincide are merged, which would lose a loop that is one cubic.
    if (glm::distance(at_, end) >= 0.05 * glm::distance(at_, cubic.point(0.5))) return add(cubic);
    add(cubic.part(0, 0.5));
    add(cubic.part(0.5, 1));
}

void Pen::add_cubic_or_arc(const Vec3& control, const Vec3& second, const Vec3& end) {
    if (!admit(control) || !admit(second) || !admit(end)) return;
    const Cubic cubic{{at_, control, second, end}};
    if (cubic.is_straight()) return add_cubic(control, second, end);
    const std::size_t span = std::max<std::size_t>(nodes_.size(), 1) - 1;
    if (const std::optional<Arc> arc = arc_drawn_as(cubic))
        add_span({.arc_through = arc->point(0.5) - at_}, end);
    else
        add_cubic(control, second, end);
    if (nodes_.size() == span + 2) cubics_.push_back({span, cubic});
}

void Pen::move_to(const Vec3& point) {
    lift();
    if (admit(placement(point))) at_ = placement(point);
}

void Pen::line_to(const Vec3& end) {
    add_span({}, placement(end));
}

void Pen::quadratic_to(const Vec3& control, const Vec3& end) {
    const auto [a, b, c, d] = Cubic::from_quadratic(at_, placement(control), placement(end)).points;
    add_cubic_or_arc(b, c, d);
}

void Pen::cubic_to(const Vec3& control, const Vec3& second, const Vec3& end) {
    add_cubic_or_arc(placement(control), placement(second), placement(end));
}

void Pen::arc_to(const Ellipse& ellipse, double from, double sweep, const Vec3& end) {
    const Ellipse placed{placement(ellipse.centre), placement.linear * ellipse.u, placement.linear * ellipse.v};
    const bool circular = is_circle(placed.u, placed.v);
    if (!(std::abs(sweep) < 7)) return line_to(end);
    const double longest = !circular ? pi / 4 : (std::abs(sweep) > 1.5 * pi ? pi / 2 : pi);
    const int parts = std::max(1, static_cast<int>(std::ceil(std::abs(sweep) / longest - 1e-3)));
    const double step = sweep / parts;
    const double handle = 4 * std::tan(step / 4) / 3;
    for (int part = 1; part <= parts; ++part) {
        const double angle = from + step * part;
        const Vec3 next = part == parts ? placement(end) : placed.point(angle);
        if (!circular) {
            add_cubic(at_ + placed.velocity(angle - step) * handle, next - placed.velocity(angle) * handle, next);
        } else if (const Vec3 middle = placed.point(angle - step / 2); admit(middle)) {
            add_span({.arc_through = middle - at_}, next);
        }
    }
}

void Pen::arc(const Ellipse& ellipse, double from, double sweep) {
    move_to(ellipse.point(from));
    arc_to(ellipse, from, sweep, ellipse.point(from + sweep));
}

void Pen::curve(const std::function<CurvePoint(double)>& at, double from, double to) {
    const auto placed = [&](double t) {
        const CurvePoint point = at(t);
        return CurvePoint{placement(point.position), placement.linear * point.velocity};
    };
    fit_curve(placed, from, to, 0);
}

void Pen::fit_curve(const std::function<CurvePoint(double)>& at, double from, double to, int depth) {
    constexpr int deepest = 8;
    const CurvePoint start = at(from);
    const CurvePoint end = at(to);
    if (!admit(start.position) || !admit(end.position)) return;
    const double third = (to - from) / 3;
    const Vec3 middle = at((from + to) / 2).position;
    const Cubic cubic = through(
        {{start.position, start.position + start.velocity * third, end.position - end.velocity * third, end.position}},
        middle);
    const double size = glm::distance(start.position, middle) + glm::distance(middle, end.position);
    const std::optional<Arc> arc = arc_through(start.position, middle, end.position);
    bool is_cubic = true;
    bool is_arc = arc && angle_between(arc->tangent(0), start.velocity) < 1e-6 &&
                  angle_between(arc->tangent(1), end.velocity) < 1e-6;
    for (const double t : {0.15, 0.3, 0.5, 0.7, 0.85}) {
        const Vec3 point = at(std::lerp(from, to, t)).position;
        is_cubic = is_cubic && distance_to(cubic, t, point) <= fit_tolerance * size + 1e-14 * largest_part(point);
        is_arc = is_arc && std::abs(glm::distance(point, arc->centre()) - arc->radius) <= 1e-6 * size;
    }
    if (is_arc) return add_span({.arc_through = arc->point(0.5) - at_}, end.position);
    // A part of a longer piece is already an approximation, and has no error to spare.
    if (is_cubic && depth == 0) return add_cubic_or_arc(cubic.points[1], cubic.points[2], end.position);
    if (is_cubic || depth == deepest) return add_cubic(cubic.points[1], cubic.points[2], end.position);
    fit_curve(at, from, (from + to) / 2, depth + 1);
    fit_curve(at, (from + to) / 2, to, depth + 1);
}

void Pen::close() {
    if (nodes_.empty()) return;
    const Vec3 start = nodes_.front().position;
    // Rounded coordinates leave a sliver of a gap, which as a span would be two sharp corners.
    const double last_span = glm::distance(nodes_[nodes_.size() - 2].position, at_);
    if (glm::distance(at_, start) > 2e-3 * last_span) add_span({}, start);
    if (nodes_.size() > 2) close_gap(nodes_, nodes_.front());
    at_ = nodes_.front().position;
    lift();
}

std::vector<Stroke> Pen::take_strokes() {
    lift();
    return std::exchange(strokes_, {});
}

}  // namespace tubewright
