#include "app/ui/widgets/canvas.hpp"

namespace tubewright {

Canvas::Canvas(Ui& ui) : ui_(ui), camera_(ui.editor.camera), list_(*ImGui::GetBackgroundDrawList()) {
    list_.PushClipRect(im(ui.viewport.low), im(ui.viewport.high));
}

Canvas::~Canvas() {
    list_.PopClipRect();
}

std::optional<Vec2> Canvas::seen(const Vec3& point) const {
    const std::optional<Vec2> pixel = camera_.project(point);
    return pixel && Rect{{0, 0}, camera_.size()}.holds(*pixel) ? pixel : std::nullopt;
}

double Canvas::pixels_across(double metres, const Vec3& at) const {
    return metres / camera_.metres_per_pixel(at) / ui_.scale;
}

std::optional<std::pair<Vec2, Vec2>> Canvas::clipped(Vec3 from, Vec3 to) const {
    const double nearest = 1e-4 * camera_.metres_per_pixel(camera_.viewpoint().target);
    const double from_scale = camera_.metres_per_pixel(from);
    const double to_scale = camera_.metres_per_pixel(to);
    if (from_scale < nearest && to_scale < nearest) return std::nullopt;
    if (from_scale < nearest || to_scale < nearest) {
        (from_scale < nearest ? from : to) = glm::mix(from, to, (nearest - from_scale) / (to_scale - from_scale));
    }
    const std::optional<Vec2> a = camera_.project(from);
    const std::optional<Vec2> b = camera_.project(to);
    if (!a || !b) return std::nullopt;
    double enters = 0;
    double leaves = 1;
    for (int axis = 0; axis < 2; ++axis) {
        const double run = (*b)[axis] - (*a)[axis] + 1e-9;
        const double to_low = -(*a)[axis] / run;
        const double to_high = (camera_.size()[axis] - (*a)[axis]) / run;
        enters = std::max(enters, std::min(to_low, to_high));
        leaves = std::min(leaves, std::max(to_low, to_high));
    }
    if (!(enters < leaves)) return std::nullopt;
    return std::pair(glm::mix(*a, *b, enters), glm::mix(*a, *b, leaves));
}

void Canvas::line(const Vec3& from, const Vec3& to, ImU32 in, float width) {
    if (const auto ends = clipped(from, to)) list_.AddLine(at(ends->first), at(ends->second), in, ui_.px(width));
}

void Canvas::dashed_line(const Vec3& from, const Vec3& to, ImU32 in, float width) {
    const auto ends = clipped(from, to);
    if (!ends) return;
    const double dashes = std::ceil(glm::distance(ends->first, ends->second) / ui_.px(9));
    const auto along = [&](double dash) { return at(glm::mix(ends->first, ends->second, dash / dashes)); };
    for (int i = 0; i < dashes; ++i) list_.AddLine(along(i), along(i + 0.55), in, ui_.px(width));
}

void Canvas::circle(const Vec3& centre, const Vec3& u, const Vec3& v, double radius, ImU32 in) {
    const int steps =
        static_cast<int>(std::clamp(4 * std::sqrt(std::abs(pixels_across(radius, centre))) + 8, 12.0, 128.0));
    const auto point = [&](int i) {
        return centre + (u * std::cos(2 * pi * i / steps) + v * std::sin(2 * pi * i / steps)) * radius;
    };
    for (int i = 0; i < steps; ++i) line(point(i), point(i + 1), in);
}

void Canvas::dot(Vec2 pixel, float radius, ImU32 in, int corners) {
    const int steps = corners == 0 ? 14 : corners;
    list_.AddNgonFilled(at(pixel), ui_.px(radius + 1.5F), colour::shadow, steps);
    list_.AddNgonFilled(at(pixel), ui_.px(radius), in, steps);
}

void Canvas::ring(Vec2 pixel, float radius, ImU32 in) {
    list_.AddCircle(at(pixel), ui_.px(radius), faded(colour::shadow, 150), 24, ui_.px(4));
    list_.AddCircle(at(pixel), ui_.px(radius), in, 24, ui_.px(1.8F));
}

Rect Canvas::label(Vec2 pixel, Vec2 pivot, std::string_view words, ImU32 in, ImU32 plate) {
    ui_.fonts.need(words);
    const ImFont& font = *ui_.fonts.small();
    const char* start = words.data();
    const char* end = start + words.size();
    const Vec2 margin(ui_.px(6), ui_.px(2.5F));
    const Vec2 size = vec(font.CalcTextSizeA(font.FontSize, FLT_MAX, 0, start, end)) + 2.0 * margin;
    const Vec2 corner = glm::floor(glm::max(glm::min(pixel - size * pivot, camera_.size() - size), 0.0));
    list_.AddRectFilled(at(corner), at(corner + size), plate, ui_.px(4));
    list_.AddText(&font, font.FontSize, at(glm::floor(corner + margin)), in, start, end);
    return {corner, corner + size};
}

}  // namespace tubewright
