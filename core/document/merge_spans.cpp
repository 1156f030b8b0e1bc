// The cubic is fitted as in Schneider, "An Algorithm for Automatically Fitting Digitized Curves", Graphics Gems, 1990.

#include "core/document/drawn_edits.hpp"

namespace tubewright {
namespace {

/// A run of spans as points, which are relative to its start.
struct Run {
    std::vector<Vec3> points{Vec3(0)};
    std::vector<double> fractions{0};  ///< how much of the run's length lies before each point
    Vec3 start_tangent{};
    Vec3 end_tangent{};
    double length = 0;
    bool has_curves = false;
};

Run run_of(std::span<const Node> nodes) {
    Run run;
    for (std::size_t i = 0; i + 1 < nodes.size(); ++i) {
        const SpanShape shape = span_between(nodes[i], nodes[i + 1]);
        const bool curved = !std::holds_alternative<Line>(shape);
        const int steps = curved || nodes.size() < 16 ? 16 : 2;
        for (int step = 1; step <= steps; ++step) {
            const Vec3 point = point_on(shape, static_cast<double>(step) / steps) - nodes.front().position;
            run.fractions.push_back(run.length += glm::distance(run.points.back(), point));
            run.points.push_back(point);
        }
        if (i == 0) run.start_tangent = tangent_on(shape, 0);
        run.end_tangent = tangent_on(shape, 1);
        run.has_curves = run.has_curves || curved;
    }
    for (double& fraction : run.fractions) fraction /= run.length;
    return run;
}

/// Fits the cubic with the run's end tangents that passes nearest to its points at those parameters.
Cubic best_cubic(const Run& run, std::span<const double> parameters) {
    const Vec3& end = run.points.back();
    Vec2 first_row{}, second_row{}, wanted{};
    for (std::size_t i = 0; i < parameters.size(); ++i) {
        const double t = parameters[i];
        const Vec3 a = run.start_tangent * (3 * t * (1 - t) * (1 - t));
        const Vec3 b = run.end_tangent * (-3 * t * t * (1 - t));
        const Vec3 rest = run.points[i] - end * (t * t * (3 - 2 * t));
        first_row += Vec2(glm::dot(a, a), glm::dot(a, b));
        second_row += Vec2(glm::dot(a, b), glm::dot(b, b));
        wanted += Vec2(glm::dot(a, rest), glm::dot(b, rest));
    }
    Vec2 handles = Vec2(cross_2d(wanted, second_row), cross_2d(first_row, wanted)) / cross_2d(first_row, second_row);
    const auto is_sound = [&](double handle) { return handle > run.length / 20 && handle < run.length; };
    if (!is_sound(handles.x) || !is_sound(handles.y)) handles = Vec2(run.length / 3);
    return {{Vec3(0), run.start_tangent * handles.x, end - run.end_tangent * handles.y, end}};
}

/// Whether each point of the run is within the tolerance of the shape's point at its parameter.
bool follows(const Run& run, const SpanShape& shape, std::span<const double> parameters, double tolerance) {
    // Merging must not put a kink into a smooth curve.
    const double kink = std::max(angle_between(tangent_on(shape, 0), run.start_tangent),
                                 angle_between(tangent_on(shape, 1), run.end_tangent));
    if (run.has_curves && kink > to_radians(0.1)) return false;
    for (std::size_t i = 0; i < parameters.size(); ++i) {
        if (!(glm::distance(point_on(shape, parameters[i]), run.points[i]) <= tolerance)) return false;
    }
    return true;
}

/// Returns the simplest span that stands in for the run, starting at the origin.
std::optional<SpanShape> fit(const Run& run, double tolerance) {
    const Vec3& end = run.points.back();
    if (glm::length(end) <= run.length / 4 || run.length == 0) return std::nullopt;
    const Line line{Vec3(0), end, glm::normalize(end)};
    std::vector<double> parameters(run.points.size());
    for (std::size_t i = 1; i < parameters.size(); ++i) {
        parameters[i] = std::max(parameters[i - 1], nearest_fraction(run.points[i], line.start, line.end));
    }
    if (follows(run, line, parameters, tolerance)) return line;

    const auto middle = std::ranges::lower_bound(run.fractions, 0.5) - run.fractions.begin();
    const std::optional<Arc> arc = arc_through(Vec3(0), run.points[middle], end);
    if (arc && follows(run, *arc, run.fractions, tolerance)) return *arc;

    parameters = run.fractions;
    for (int round = 0; round < 12; ++round) {
        const Cubic cubic = best_cubic(run, parameters);
        for (std::size_t i = 1; i + 1 < parameters.size(); ++i) {
            const Vec3 velocity = cubic.velocity(parameters[i]);
            const double step = glm::dot(run.points[i] - cubic.point(parameters[i]), velocity);
            if (step != 0) parameters[i] += step / length_squared(velocity);
            parameters[i] = std::clamp(parameters[i], parameters[i - 1], 1.0);
        }
        if (follows(run, cubic, parameters, tolerance)) return cubic;
    }
    return std::nullopt;
}

bool has_own_settings(Node node) {
    change_settings(node, clear_span);
    return node.has_settings();
}

/// Appends the first node with as many of the spans after it as merge into one, and returns their number.
std::size_t merge_first_spans(std::span<const Node> nodes, double tolerance, std::vector<Node>& merged) {
    Node& node = merged.emplace_back(nodes.front());
    std::size_t fits = 1;
    std::size_t fails = node.settings().slack ? 2 : nodes.size();
    while (fits + 1 < fails) {
        const std::size_t count = std::min(2 * fits, (fits + fails) / 2);
        const std::optional<SpanShape> shape = fit(run_of(nodes.first(count + 1)), tolerance);
        (shape ? fits : fails) = count;
        if (!shape) continue;
        Node at_origin;
        set_span(at_origin, *shape);
        change_settings(node, [&](NodeSettings& own) { copy_span(at_origin.settings(), own); });
    }
    return fits;
}

}  // namespace

Path with_merged_spans(const Path& path, double tolerance) {
    if (path.nodes.size() < 3) return path;
    const bool closed = path.style.tube.curve.closed;
    std::vector<Node> nodes = path.nodes;
    if (closed) nodes.push_back(nodes.front());
    Path simple = path;
    simple.nodes.clear();
    for (std::size_t first = 0, stop = 0; first + 1 < nodes.size();) {
        if (stop == first) {
            stop = std::find_if(&nodes[first + 1], &nodes.back(), has_own_settings) - nodes.data();
        }
        // The margin is for the curve between the points that are checked.
        first += merge_first_spans(std::span(nodes).subspan(first, stop - first + 1), 0.9 * tolerance, simple.nodes);
    }
    if (!closed) simple.nodes.push_back(nodes.back());
    if (closed && simple.nodes.size() == 2) {
        const Vec3 middle = (simple.nodes[0].position + simple.nodes[1].position) / 2.0;
        divide_leg(simple, simple.nodes[0].has_settings() ? 0 : 1, middle);
    }
    return simple;
}

}  // namespace tubewright
