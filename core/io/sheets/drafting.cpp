#include "core/io/sheets/drafting.hpp"

#include <fmt/core.h>

#include <array>

#include "core/io/files/escapes.hpp"
#include "core/sweep/polygon.hpp"

namespace tubewright {
namespace {

constexpr double half_text_height = 6;
constexpr double character_width = 6.6;

bool overlap(const Stripe& a, const Stripe& b) {
    return gap_between(a.from, a.to, b.from, b.to) < a.radius + b.radius;
}

std::string turned(Vec2 centre, double degrees) {
    return std::abs(degrees) < 0.05
               ? ""
               : fmt::format(" transform=\"rotate({:.1f} {:.1f} {:.1f})\"", degrees, centre.x, centre.y);
}

}  // namespace

bool Drafting::is_clear(const Stripe& stripe) const {
    const Vec2 low = glm::min(stripe.from, stripe.to) - stripe.radius;
    const Vec2 high = glm::max(stripe.from, stripe.to) + stripe.radius;
    if (low.x < low_.x || low.y < low_.y || high.x > high_.x || high.y > high_.y) return false;
    return std::ranges::none_of(taken_, [&](const Stripe& other) { return overlap(stripe, other); });
}

void Drafting::line(std::span<const Vec2> points, std::string_view style, double width) {
    svg_ += fmt::format("<path class=\"{}\" d=\"M", style);
    for (const Vec2 point : points) svg_ += fmt::format(" {:.1f} {:.1f}", point.x, point.y);
    svg_ += width > 0 ? fmt::format("\" stroke-width=\"{:.1f}\"/>", width) : "\"/>";
}

void Drafting::text(Vec2 centre, std::string_view words, std::string_view style, double degrees) {
    svg_ += fmt::format("\n<text class=\"{}\" x=\"{:.1f}\" y=\"{:.1f}\"{}>{}</text>", style, centre.x, centre.y + 4.2,
                        turned(centre, degrees), markup_text(words));
}

void Drafting::ellipse(Vec2 centre, Vec2 radii, std::string_view style, double degrees) {
    svg_ += fmt::format(R"(<ellipse class="{}" cx="{:.1f}" cy="{:.1f}" rx="{:.1f}" ry="{:.1f}"{}/>)", style, centre.x,
                        centre.y, radii.x, radii.y, turned(centre, degrees));
}

Stripe Drafting::room_for(Vec2 centre, std::string_view words, Vec2 along) {
    const Vec2 half =
        along * std::max(0.0, static_cast<double>(words.size()) * character_width / 2 - half_text_height + 2);
    return {centre - half, centre + half, half_text_height};
}

void Drafting::arrowhead(Vec2 tip, Vec2 along) {
    const Vec2 across(-along.y * 1.8, along.x * 1.8);
    line(std::array{tip, tip - along * 7.0 + across, tip - along * 7.0 - across}, "arrow");
}

bool Drafting::dimension(Vec2 from, Vec2 to, Vec2 offset, double gap, std::string_view words, bool forced) {
    const Vec2 out = glm::normalize(offset);
    const Vec2 along = unit_or(to - from, Vec2(-out.y, out.x));
    const Stripe shaft{from + offset, to + offset, 1.5};
    const Vec2 middle = (shaft.from + shaft.to) / 2.0 + out * (half_text_height + 2.5);
    const Stripe room = room_for(middle, words, along);
    if (!forced && !(is_clear(room) && is_clear(shaft))) return false;
    take(room);
    take(shaft);
    for (const Vec2 end : {from, to}) line(std::array{end + out * gap, end + offset + out * 3.0}, "thin");
    line(std::array{shaft.from, shaft.to}, "thin");
    if (glm::distance(from, to) > 16) {
        arrowhead(shaft.from, -along);
        arrowhead(shaft.to, along);
    }
    // Text reads from the bottom of the page or from its right.
    const Vec2 reading = along.x > 1e-6 || (along.x > -1e-6 && along.y < 0) ? along : -along;
    text(middle, words, "", to_degrees(std::atan2(reading.y, reading.x)));
    return true;
}

}  // namespace tubewright
