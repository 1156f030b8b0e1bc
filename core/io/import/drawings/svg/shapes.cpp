#include "core/io/import/drawings/svg/shapes.hpp"

#include "core/document/text.hpp"
#include "core/io/import/drawings/svg/style_sheet.hpp"

namespace tubewright {
namespace {

void draw_rectangle(Vec2 corner, Vec2 size, Vec2 radii, Pen& pen) {
    if (size.x <= 0 || size.y <= 0) return;
    radii = radii.x > 0 && radii.y > 0 ? glm::min(radii, size / 2.0) : Vec2(0);
    const Vec2 low = corner + radii;
    const Vec2 high = corner + size - radii;
    pen.move_to({low.x, corner.y, 0});
    double angle = -pi / 2;
    for (const Vec2 centre : {Vec2(high.x, low.y), high, Vec2(low.x, high.y), low}) {
        const Ellipse rounding{{centre, 0}, x_axis * radii.x, y_axis * radii.y};
        pen.line_to(rounding.point(angle));
        pen.arc_to(rounding, angle, pi / 2, rounding.point(angle + pi / 2));
        angle += pi / 2;
    }
    pen.close();
}

void draw_ellipse(Vec2 centre, Vec2 radii, Pen& pen) {
    if (radii.x > 0 && radii.y > 0) pen.arc({{centre, 0}, x_axis * radii.x, y_axis * radii.y}, 0, 2 * pi);
}

Result<> draw_points(std::string_view points, bool closed, Pen& pen) {
    SvgScanner scanner(points);
    for (bool first = true; !scanner.rest().empty() && !pen.error(); first = false) {
        const std::optional<double> x = scanner.number();
        const std::optional<double> y = scanner.number();
        if (!y) return scanner.expected("a number");
        first ? pen.move_to({*x, *y, 0}) : pen.line_to({*x, *y, 0});
    }
    if (closed) pen.close();
    return {};
}

}  // namespace

std::optional<double> SvgLengths::find(const char* name, double whole) {
    const std::string_view text = trimmed(element_.attribute(name).value());
    if (text.empty() || text == "auto") return std::nullopt;
    const Result<double> length = svg_length(text, whole).transform_error(in_attribute(name));
    if (!length && status_) status_ = fail(length.error());
    return length.value_or(0);
}

Vec2 SvgLengths::pair(const char* across, const char* down, Vec2 otherwise) {
    return {find(across, viewport_.x).value_or(otherwise.x), find(down, viewport_.y).value_or(otherwise.y)};
}

Vec2 SvgLengths::radii() {
    const Vec2 given = pair("rx", "ry");
    return pair("rx", "ry", {given.y, given.x});
}

bool is_svg_shape(std::string_view tag) {
    constexpr std::array<std::string_view, 7> shapes{"path", "line",   "polyline", "polygon",
                                                     "rect", "circle", "ellipse"};
    return std::ranges::count(shapes, tag) > 0;
}

Result<> draw_svg_shape(pugi::xml_node element, Vec2 viewport, Pen& pen) {
    const std::string_view tag = local_name(element);
    if (tag == "path") return draw_path_data(element.attribute("d").value(), pen).transform_error(in_attribute("d"));
    if (tag == "polyline" || tag == "polygon") {
        return draw_points(element.attribute("points").value(), tag == "polygon", pen)
            .transform_error(in_attribute("points"));
    }
    SvgLengths lengths(element, viewport);
    if (tag == "line") {
        pen.move_to({lengths.pair("x1", "y1"), 0});
        pen.line_to({lengths.pair("x2", "y2"), 0});
    } else if (tag == "rect") {
        draw_rectangle(lengths.pair("x", "y"), lengths.pair("width", "height"), lengths.radii(), pen);
    } else if (tag == "circle") {
        const double diagonal = glm::length(viewport) / std::numbers::sqrt2;
        draw_ellipse(lengths.pair("cx", "cy"), Vec2(lengths.find("r", diagonal).value_or(0)), pen);
    } else {
        draw_ellipse(lengths.pair("cx", "cy"), lengths.radii(), pen);
    }
    return lengths.status();
}

}  // namespace tubewright
