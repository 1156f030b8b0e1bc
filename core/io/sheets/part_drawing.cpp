#include "core/io/sheets/part_drawing.hpp"

#include <fmt/core.h>

#include "core/io/sheets/tube_picture.hpp"
#include "core/io/sheets/wording.hpp"

namespace tubewright {
namespace {

constexpr double page_width = 720;
constexpr double badge_radius = 9;
/// A part with more bends has only some of them numbered, and no straights dimensioned.
constexpr std::size_t most_labelled = 40;
/// With more pieces, the bars at their joints would hide the tube.
constexpr std::size_t most_jointed = 200;

Vec2 turned_by(Vec2 way, double degrees) {
    return Vec2(rotated({way, 0}, z_axis, to_radians(degrees)));
}

class PartDrawing {
public:
    PartDrawing(const BendPlan& plan, const Tape& tape)
        : plan_(plan),
          table_(*plan.table),
          shape_(shape_of(table_)),
          axes_(axes_for(table_, shape_)),
          tape_(tape),
          tube_radius_(plan.path->style.tube.section.shape == SectionShape::circle ? plan.tube_radius.value_or(0) : 0) {
        for (const BendRow& bend : table_.bends)
            straight_starts_.push_back(straight_starts_.back() + bend.straight + bend.arc_length());
    }

    std::string figure() && {
        const double height = table_.is_flat() ? draw_flat() : draw_in_depth();
        const std::string caption =
            table_.bends.empty() ? ""
                                 : fmt::format(
                                       "<figcaption>Lengths in {}. Bends are shaded, and straights run "
                                       "between them{}. Overall sizes are {}.</figcaption>",
                                       tape_.unit_name(), plan_.has_joints() ? " and the dark joints" : "",
                                       tube_radius_ > 0 ? "over the outside of the tube" : "those of the centreline");
        return fmt::format(
            "<figure><svg viewBox=\"0 0 {} {:.0f}\" role=\"img\" aria-label=\"Drawing of the "
            "part\">\n{}\n</svg>{}</figure>\n",
            page_width, height, svg_, caption);
    }

private:
    [[nodiscard]] TubePicture picture_from(const PartView& view) const { return {shape_, tube_radius_, view}; }

    /// Gives the point where a piece starts or ends, which is always in line with a straight.
    [[nodiscard]] Vec3 end_of(const CutPiece& piece, std::size_t end) const {
        const std::size_t index = end == 0 ? piece.first_bend : piece.end_bend;
        const Vec3 way = index < shape_.arcs.size() ? shape_.arcs[index].forward : shape_.last_direction;
        return shape_.straight(index).first + way * (piece.ends[end].distance - straight_starts_[index]);
    }

    void draw_tube(Drafting& drafting, const TubePicture& picture) const {
        picture.draw(drafting);
        if (plan_.pieces.size() > most_jointed) return;
        for (const CutPiece& piece : plan_.pieces) {
            for (const std::size_t end : {0U, 1U}) {
                if (!piece.ends[end].fitting) continue;
                // Each piece draws its own half of what it meets.
                CutPiece longer = piece;
                longer.ends[end].distance += (end == 0 ? -1 : 1) * (piece.ends[end].take_off + 1e-5);
                const Vec2 from = picture.at(end_of(piece, end));
                const Vec2 to = picture.at(end_of(longer, end));
                drafting.line(std::array{from - unit_or(to - from, Vec2(0)) * 0.7, to}, "joint",
                              2 * picture.half_width() + 5);
            }
        }
    }

    double draw_flat() {
        const bool bent = !table_.bends.empty();
        // A part that lies flat has no right way up, so it is turned to suit the page.
        PartView view = flat_view(table_, axes_);
        const Vec2 size = picture_from(view).size();
        if (view.up != z_axis && size.y > size.x) view = {view.up, -view.right};
        TubePicture picture = picture_from(view);
        const Vec2 margin = bent ? Vec2(95, 72) : Vec2(50, 32);
        const double scale = picture.scale_for({page_width - 2 * margin.x, bent ? 270 : 40});
        const double height = picture.size().y * scale + 2 * margin.y - (bent ? 12 : 0);
        picture.place({page_width / 2, height / 2 - (bent ? 8 : 0)}, scale);
        Drafting drafting({0, 0}, {page_width, height});
        if (bent) dimension_overall(drafting, picture, {68, 56});
        draw_tube(drafting, picture);
        label(drafting, picture);
        svg_ = drafting.svg();
        return height;
    }

    double draw_in_depth() {
        constexpr Vec2 main_size{470, 400};
        const PartView view = oblique_view(shape_, axes_);
        TubePicture picture = picture_from(view);
        picture.place(main_size / 2.0, picture.scale_for(main_size - 110.0));
        Drafting drafting({0, 0}, main_size);
        draw_axes(drafting, view, {34, main_size.y - 34});
        draw_tube(drafting, picture);
        label(drafting, picture);
        drafting.line(std::array{Vec2(main_size.x + 4, 8), Vec2(main_size.x + 4, main_size.y - 8)}, "faint");
        svg_ = drafting.svg();

        std::array sides{picture_from({axes_[0], axes_[1]}), picture_from({axes_[0], axes_[2]})};
        const Vec2 size(page_width - main_size.x - 8, main_size.y / 2);
        const Vec2 room = size - Vec2(100, 92);
        const double scale = std::min(sides[0].scale_for(room), sides[1].scale_for(room));
        draw_side(sides[0], "From above: X across, Y up the page", {page_width - size.x, 0}, size, scale);
        draw_side(sides[1], "From the front: X across, Z up", {page_width - size.x, size.y}, size, scale);
        return main_size.y;
    }

    void draw_side(TubePicture& picture, std::string_view title, Vec2 corner, Vec2 size, double scale) {
        Drafting drafting(corner + Vec2(0, 18), corner + size);
        drafting.text(corner + Vec2(size.x / 2, 10), title, "view");
        picture.place(corner + size / 2.0 - Vec2(14, 2), scale);
        dimension_overall(drafting, picture, {38, 26});
        draw_tube(drafting, picture);
        tag_ends(drafting, picture);
        svg_ += drafting.svg();
    }

    void draw_axes(Drafting& drafting, const PartView& view, Vec2 origin) const {
        for (std::size_t axis = 0; axis < 3; ++axis) {
            const Vec2 reach = Vec2(glm::dot(axes_[axis], view.right), -glm::dot(axes_[axis], view.up)) * 22.0;
            drafting.line(std::array{origin, origin + reach}, "thin");
            drafting.text(origin + reach + unit_or(reach, Vec2(0)) * 7.0, std::string(1, "XYZ"[axis]), "view");
        }
        drafting.take({origin, origin, 32});
    }

    /// The overall sizes go below the picture and to its right, at the distances in `off`.
    void dimension_overall(Drafting& drafting, const TubePicture& picture, Vec2 off) const {
        const Vec2 half = picture.half_size();
        const Vec2 corner = picture.centre() + half;
        for (const Vec2 along : {Vec2(1, 0), Vec2(0, 1)}) {
            const Vec2 out(along.y, along.x);
            const Vec2 start = corner - along * half * 2.0;
            for (const auto& [end, way] : {std::pair(start, -along), std::pair(corner, along)}) {
                drafting.line(std::array{end * along + picture.furthest(way) * out, end + out * off}, "faint");
            }
            drafting.dimension(start, corner, out * off, glm::dot(out, off) - 8,
                               tape_.number(glm::dot(picture.size(), along)), true);
        }
    }

    /// Puts a disc with a name near a point of the tube, as nearly in the direction as there is room, and a remark
    /// beside it if that fits too.
    static void tag(Drafting& drafting, const TubePicture& picture, Vec2 point, Vec2 way, const std::string& name,
                    const std::string& remark) {
        const bool is_end = remark.empty();
        const Vec2 radii(std::max(badge_radius, 3.8 * static_cast<double>(name.size()) + 3), badge_radius);
        for (const double further : {5, 20, 38}) {
            for (const double degrees : {0, 35, -35, 180, 70, -70, 145, -145, 105, -105}) {
                const Vec2 out = turned_by(way, degrees);
                const Vec2 centre = point + out * (picture.half_width() + radii.x + further);
                if (!drafting.is_clear({centre, centre, radii.x})) continue;
                drafting.take({centre, centre, radii.x + 1});
                drafting.line(std::array{point + out * (is_end && degrees == 0 ? 2 : picture.half_width()), centre},
                              "thin");
                drafting.ellipse(centre, radii, is_end ? "tag" : "badge");
                drafting.text(centre, name, is_end ? "name" : "number");
                if (!is_end) add_remark(drafting, centre, radii.x, out, remark);
                return;
            }
        }
    }

    static void add_remark(Drafting& drafting, Vec2 badge, double radius, Vec2 out, const std::string& remark) {
        const Stripe room = Drafting::room_for({}, remark);
        const Vec2 aside(std::copysign(radius + room.to.x + room.radius + 1.5, out.x), 0);
        const Vec2 over(0, std::copysign(radius + room.radius + 2, out.y));
        for (const Vec2 offset : {aside, over, -aside, -over}) {
            if (!drafting.is_clear(Drafting::room_for(badge + offset, remark))) continue;
            drafting.take(Drafting::room_for(badge + offset, remark));
            return drafting.text(badge + offset, remark);
        }
    }

    void tag_ends(Drafting& drafting, const TubePicture& picture) const {
        const auto tag_end = [&](const Vec3& end, const Vec3& outward, const char* name) {
            tag(drafting, picture, picture.at(end), unit_or(picture.at(end + outward) - picture.at(end), Vec2(-1, 0)),
                name, "");
        };
        tag_end(shape_.start, -shape_.first_direction, "A");
        tag_end(shape_.end, shape_.last_direction, "B");
    }

    /// The dimension goes outside the part, if there is room there.
    static void dimension_straight(Drafting& drafting, const TubePicture& picture, Vec2 from, Vec2 to,
                                   const std::string& words) {
        Vec2 out = turned_by(glm::normalize(to - from), 90);
        if (glm::dot(out, (from + to) / 2.0 - picture.centre()) < 0) out = -out;
        for (const double offset : {11, -11, 28, -28, 45, -45}) {
            const Vec2 shift = out * (offset + std::copysign(picture.half_width(), offset));
            if (drafting.dimension(from, to, shift, picture.half_width() + 2, words)) return;
        }
    }

    void dimension_straights(Drafting& drafting, const TubePicture& picture) const {
        if (plan_.pieces.size() > most_labelled) return;
        const bool jointed = plan_.has_joints();
        for (std::size_t index = 0; index < plan_.pieces.size(); ++index) {
            const CutPiece& piece = plan_.pieces[index];
            const std::vector<double> lengths = taped_straights(plan_, piece, tape_);
            for (std::size_t i = 0; i < lengths.size(); ++i) {
                const auto [start, end] = shape_.straight(piece.first_bend + i);
                const Vec2 from = picture.at(i == 0 ? end_of(piece, 0) : start);
                const Vec2 to = picture.at(i + 1 == lengths.size() ? end_of(piece, 1) : end);
                // The stubs between an elbow and its joints would crowd out the rest.
                if (lengths[i] <= 0 || glm::distance(from, to) < (jointed ? 16 : 0.5)) continue;
                std::string words = tape_.number(lengths[i]);
                // A straight of a bent piece must not be taken for its cut length.
                if (jointed)
                    words = lengths.size() == 1 ? fmt::format("{}: {}", piece_name(index), words)
                                                : fmt::format("{} of {}", words, piece_name(index));
                dimension_straight(drafting, picture, from, to, words);
            }
        }
    }

    void label(Drafting& drafting, const TubePicture& picture) const {
        const std::size_t count = shape_.arcs.size();
        tag_ends(drafting, picture);
        // A bend's number matters more than a straight's length, unless there is surely room for both.
        const bool roomy = count <= 8;
        if (roomy) dimension_straights(drafting, picture);
        const std::size_t stride = (count + most_labelled - 1) / most_labelled;
        for (std::size_t i = 0; i < count; i += stride) {
            const Arc& arc = shape_.arcs[i];
            const Vec2 middle = picture.at(arc.point(0.5));
            tag(drafting, picture, middle, unit_or(middle - picture.at(arc.centre()), Vec2(0, -1)),
                std::to_string(i + 1), format_angle(table_.bends[i].angle) + "°");
        }
        if (!roomy && count <= most_labelled) dimension_straights(drafting, picture);
    }

    const BendPlan& plan_;
    const BendTable& table_;
    BentShape shape_;
    PartAxes axes_;
    Tape tape_;
    std::vector<double> straight_starts_{0};  ///< along the centreline
    double tube_radius_;
    std::string svg_;
};

}  // namespace

std::string part_figure(const BendPlan& plan, const Tape& tape) {
    return PartDrawing(plan, tape).figure();
}

}  // namespace tubewright
