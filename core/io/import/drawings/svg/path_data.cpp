// Follows the SVG 2 specification: "Paths", and "Elliptical arc implementation notes".

#include "core/io/import/drawings/svg/attributes.hpp"

namespace tubewright {
namespace {

struct ArcCommand {
    Vec2 radii;
    double degrees;
    bool large;
    bool positive;
};

/// Returns the end of the exact half circle, if rounding has left the arc's end just beside it. The specification would
/// stretch the radius to an end that is too far, and leave a kink at each end of an arc whose end is too near.
Vec3 unrounded_end(const Vec3& start, const ArcCommand& arc, const Vec3& end, const Transform& placement) {
    constexpr double most_rounding = 1.5e-5;
    if (arc.radii.x != arc.radii.y || start == end) return end;
    const Vec3 exact = start + glm::normalize(end - start) * (2 * std::abs(arc.radii.x));
    const bool is_rounding = glm::length(placement.linear * (exact - end)) <= most_rounding &&
                             glm::distance(exact, end) <= 2e-3 * glm::distance(start, end);
    return is_rounding ? exact : end;
}

void draw_arc(const Vec3& start, const ArcCommand& arc, const Vec3& end, Pen& pen) {
    if (start == end) return;
    if (arc.radii.x == 0 || arc.radii.y == 0) return pen.line_to(end);
    // The work is done where the ellipse is a unit circle.
    const glm::dmat3 axes = turn_about_z(arc.degrees).linear;
    Vec2 radii = glm::abs(arc.radii);
    Vec2 half_chord = Vec2((end - start) * axes) / (2.0 * radii);
    const double growth = std::max(1.0, glm::length(half_chord));
    radii *= growth;
    half_chord /= growth;
    const double sine = std::min(1.0, glm::length(half_chord));
    const double cosine = growth > 1 || sine > 1 - 1e-12 ? 0 : std::sqrt(1 - sine * sine);
    const Vec2 centre = Vec2(-half_chord.y, half_chord.x) * ((arc.large == arc.positive ? -cosine : cosine) / sine);
    const double sweep = 2 * std::atan2(sine, arc.large ? -cosine : cosine);
    const Vec2 from = -half_chord - centre;
    const Vec3 u = axes[0] * radii.x;
    const Vec3 v = axes[1] * radii.y;
    if (sweep < 1e-6) return pen.line_to(end);
    pen.arc_to({(start + end) / 2.0 + u * centre.x + v * centre.y, u, v}, std::atan2(from.y, from.x),
               arc.positive ? sweep : -sweep, end);
}

class PathData {
public:
    PathData(std::string_view data, Pen& pen) : scanner_(data), pen_(pen) {}

    Result<> draw() && {
        char command = 0;
        while (!scanner_.rest().empty() && !pen_.error()) {
            const SvgScanner before = scanner_;
            const std::string_view letter = scanner_.word(1);
            if (command == 0 && letter != "M" && letter != "m") return before.expected("M");
            if (!letter.empty()) command = letter.front();
            const bool known = std::string_view("MmZzLlHhVvCcSsQqTtAa").contains(command);
            if (!known || (letter.empty() && (command == 'Z' || command == 'z'))) return before.expected("a command");
            origin_ = command >= 'a' ? at_ : Vec3(0);
            run(static_cast<char>(command >= 'a' ? command - 'a' + 'A' : command));
            if (!status_) return status_;
            // More points after a move are lines.
            if (command == 'M' || command == 'm') command = command == 'M' ? 'L' : 'l';
        }
        return {};
    }

private:
    template <class Value>
    Value need(const std::optional<Value>& value, std::string_view what) {
        if (!value && status_) status_ = scanner_.expected(what);
        return value.value_or(Value{});
    }
    double number() { return need(scanner_.number(), "a number"); }
    bool flag() { return need(scanner_.flag(), "a flag of 0 or 1"); }
    Vec3 point() { return origin_ + Vec3{number(), number(), 0}; }

    /// The last control point mirrored, if the last command drew the same kind of curve.
    [[nodiscard]] Vec3 mirrored(char full, char smooth) const {
        return last_ == full || last_ == smooth ? at_ + (at_ - control_) : at_;
    }

    void run(char command) {
        switch (command) {
            case 'M': pen_.move_to(start_ = at_ = point()); break;
            case 'L': pen_.line_to(at_ = point()); break;
            case 'H': pen_.line_to(at_ = {origin_.x + number(), at_.y, 0}); break;
            case 'V': pen_.line_to(at_ = {at_.x, origin_.y + number(), 0}); break;
            case 'C':
            case 'S': {
                const Vec3 first = command == 'C' ? point() : mirrored('C', 'S');
                control_ = point();
                pen_.cubic_to(first, control_, at_ = point());
                break;
            }
            case 'Q':
            case 'T':
                control_ = command == 'Q' ? point() : mirrored('Q', 'T');
                pen_.quadratic_to(control_, at_ = point());
                break;
            case 'A': {
                const ArcCommand arc{{number(), number()}, number(), flag(), flag()};
                const Vec3 start = last_ == 'A' ? arc_end_ : at_;
                const Vec3 written_start = std::exchange(at_, point());
                arc_end_ = at_ == written_start ? start : unrounded_end(start, arc, at_, pen_.placement);
                draw_arc(start, arc, arc_end_, pen_);
                break;
            }
            default: pen_.close(); at_ = start_;
        }
        last_ = command;
    }

    SvgScanner scanner_;
    Pen& pen_;
    Result<> status_;
    Vec3 at_{};
    Vec3 start_{};   ///< where the subpath starts
    Vec3 origin_{};  ///< what the command's coordinates are measured from
    Vec3 control_{};
    Vec3 arc_end_{};  ///< where the last arc was drawn to
    char last_ = 0;
};

}  // namespace

Result<> draw_path_data(std::string_view data, Pen& pen) {
    return data == "none" ? Result<>() : PathData(data, pen).draw();
}

}  // namespace tubewright
