#include <fmt/core.h>

#include "core/document/text.hpp"
#include "core/io/import/drawings/drawings.hpp"
#include "core/io/import/drawings/svg/elements.hpp"
#include "core/io/import/drawings/svg/shapes.hpp"

namespace tubewright {
namespace {

constexpr double metres_per_pixel = 0.0254 / 96;
/// Children that a `switch` passes over.
constexpr auto never_chosen = std::to_array<std::string_view>({"foreignObject", "title", "desc", "metadata"});

/// What an element takes over from its parent.
struct Context {
    Transform placement;
    Vec2 viewport{};  ///< the viewport's size in user units
    bool visible = true;
    bool filled = true;
    bool stroked = false;
};

bool is_on(std::string_view value, bool inherited, std::initializer_list<std::string_view> off) {
    return value.empty() || value == "inherit" ? inherited : std::ranges::count(off, value) == 0;
}

/// Reads an origin, which is one or two lengths or keywords.
Result<Vec3> transform_origin(std::string_view text, Vec2 viewport) {
    std::vector<std::string_view> words = split(text, ' ');
    std::erase(words, "");
    if (words.empty()) return Vec3(0);
    words.resize(2, "center");
    if (words[0] == "top" || words[0] == "bottom" || words[1] == "left" || words[1] == "right")
        std::swap(words[0], words[1]);
    Vec3 origin{};
    for (int axis = 0; axis < 2; ++axis) {
        std::string_view word = words[axis];
        if (word == "left" || word == "top") word = "0";
        if (word == "center") word = "50%";
        if (word == "right" || word == "bottom") word = "100%";
        const Result<double> length = svg_length(word, viewport[axis]);
        if (!length) return fail(length.error());
        origin[axis] = *length;
    }
    return origin;
}

Result<> inherit(const SvgStyle& style, Context& context) {
    context.visible = is_on(style.visibility, context.visible, {"hidden", "collapse"});
    context.filled = is_on(style.fill, context.filled, {"none", "transparent"});
    context.stroked = is_on(style.stroke, context.stroked, {"none", "transparent"});
    if (style.transform.empty()) return {};
    const Result<Transform> transform = svg_transform(style.transform).transform_error(in_attribute("transform"));
    if (!transform) return fail(transform.error());
    if (is_on(style.transform_box, false, {"view-box"}) && transform->linear != glm::dmat3(1))
        return fail(
            "transform-box: turning or scaling about a shape's own box is not read, so apply the transform to the "
            "shape first");
    return transform_origin(style.transform_origin, context.viewport)
        .transform([&](const Vec3& origin) {
            context.placement = context.placement * shift_by(origin) * *transform * shift_by(-origin);
        })
        .transform_error(in_attribute("transform-origin"));
}

Result<std::optional<ViewBox>> view_box_of(pugi::xml_node element) {
    const std::string_view text = trimmed(element.attribute("viewBox").value());
    if (text.empty()) return std::nullopt;
    return svg_view_box(text).transform_error(in_attribute("viewBox"));
}

/// The page's size in px, which is 0 where the file does not say.
Result<Vec2> page_size(pugi::xml_node root) {
    const Result<std::optional<ViewBox>> box = view_box_of(root);
    if (!box) return fail(box.error());
    // A percentage is of a window that there is none of here, so it comes to 0.
    SvgLengths lengths(root, Vec2(0));
    Vec2 size = glm::max(lengths.pair("width", "height"), 0.0);
    if (*box && (size.x == 0 || size.y == 0)) {
        const Vec2 scales = size / (*box)->size;
        size = (*box)->size * (size == Vec2(0) ? 1 : std::max(scales.x, scales.y));
    }
    return lengths.status().transform([&] { return size; });
}

class SvgReader {
public:
    explicit SvgReader(const Progress& progress) : progress_(progress) {}

    Result<Drawing> read(std::string_view text) && {
        if (const Result<> loaded = elements_.load(text); !loaded) return fail(loaded.error());
        const pugi::xml_node root = elements_.root();
        const Result<Vec2> page = page_size(root);
        if (!page) return fail(elements_.at(root, page.error()));
        // An SVG's y runs down from the top of its page.
        const Transform upright = scale_by(Vec3(1, -1, 1) * metres_per_pixel) * shift_by({0, -page->y, 0});
        if (const Result<> drawn = draw(root, {upright, *page}, {}); !drawn) return fail(drawn.error());

        // Icons frame themselves with an unpainted box, but a file with no paint at all is meant as geometry.
        if (painted_.empty()) std::swap(painted_, unpainted_);
        skipped_.add("with no fill or stroke", unpainted_.size());
        const bool in_inches = trimmed(root.attribute("width").value()).ends_with("in");
        Result<Drawing> drawing = drawing_of(std::move(painted_), in_inches ? Unit::in : Unit::mm, skipped_);
        if (!drawing) return drawing;
        drawing->states_unit = true;
        if (clipped_) drawing->warnings.emplace_back("clip paths and masks are not applied, so paths come in whole");
        if (const std::string_view selector = elements_.sheet().unapplied_selector(); !selector.empty())
            drawing->warnings.push_back(
                fmt::format("the style for {} is not applied, and would hide or move shapes", in_quotes(selector)));
        return drawing;
    }

private:
    /// `use` is the element that shows this one, if any does.
    Result<> draw(pugi::xml_node element, Context context, pugi::xml_node use) {
        const std::string_view tag = local_name(element);
        const bool is_viewport = tag == "svg" || (tag == "symbol" && use);
        const bool is_group = is_viewport || tag == "g" || tag == "a" || tag == "switch";
        if (tag == "text" || tag == "flowRoot" || tag == "image") skipped_.add(fmt::format("<{}>", tag));
        if (!is_group && tag != "use" && !is_svg_shape(tag)) return {};

        const SvgStyle style = elements_.sheet().style_of(element);
        if (style.display == "none" || (!style.opacity.empty() && svg_length(style.opacity, 1) == 0.0)) {
            skipped_.add("hidden");
            return {};
        }
        clipped_ = clipped_ || is_on(style.clip_path, false, {"none"}) || is_on(style.mask, false, {"none"});
        Result<> done = inherit(style, context);
        if (done && is_viewport) done = enter_viewport(element, use, context);
        if (done && tag == "use") done = shift_by_position(element, context);
        if (done && is_svg_shape(tag)) done = draw_shape(element, context);
        if (!done) return fail(elements_.at(element, done.error()));
        if (tag == "use") return draw_target(element, context);
        return is_group ? draw_children(element, context) : progress_.reach(elements_.fraction_before(element));
    }

    Result<> draw_children(pugi::xml_node group, const Context& context) {
        const bool is_switch = local_name(group) == "switch";
        for (const pugi::xml_node child : group.children()) {
            if (child.type() != pugi::node_element || child.attribute("requiredExtensions")) continue;
            if (std::ranges::count(never_chosen, local_name(child)) > 0) continue;
            if (Result<> drawn = draw(child, context, {}); !drawn || is_switch) return drawn;
        }
        return {};
    }

    Result<> draw_target(pugi::xml_node use, const Context& context) {
        if (const pugi::xml_node target = elements_.target_of(use)) return draw(target, context, use);
        skipped_.add("<use> of something that is not in the file");
        return {};
    }

    static Result<> shift_by_position(pugi::xml_node element, Context& context) {
        SvgLengths lengths(element, context.viewport);
        context.placement = context.placement * shift_by({lengths.pair("x", "y"), 0});
        return lengths.status();
    }

    Result<> enter_viewport(pugi::xml_node element, pugi::xml_node use, Context& context) const {
        if (element != elements_.root()) {
            SvgLengths own(element, context.viewport);
            SvgLengths users(use, context.viewport);
            const Vec2 size = users.pair("width", "height", own.pair("width", "height", context.viewport));
            for (const Result<>& status : {own.status(), users.status(), shift_by_position(element, context)}) {
                if (!status) return status;
            }
            context.viewport = size;
        }
        return view_box_of(element).transform([&](const std::optional<ViewBox>& box) {
            if (!box) return;
            const Vec2 size = context.viewport == Vec2(0) ? box->size : context.viewport;
            context.placement =
                context.placement * fit_view_box(*box, size, element.attribute("preserveAspectRatio").value());
            context.viewport = box->size;
        });
    }

    Result<> draw_shape(pugi::xml_node element, const Context& context) {
        if (!context.visible) {
            skipped_.add("hidden");
            return {};
        }
        pen_.placement = context.placement;
        pen_.set_name(element.attribute("inkscape:label").as_string(element.attribute("id").value()));
        if (Result<> drawn = draw_svg_shape(element, context.viewport, pen_); !drawn) return drawn;
        if (pen_.error()) return fail(*pen_.error());
        std::ranges::move(pen_.take_strokes(),
                          std::back_inserter(context.filled || context.stroked ? painted_ : unpainted_));
        return {};
    }

    const Progress& progress_;
    SvgElements elements_;
    Pen pen_;
    std::vector<Stroke> painted_;
    std::vector<Stroke> unpainted_;
    Skipped skipped_;
    bool clipped_ = false;
};

}  // namespace

Result<Drawing> read_svg(std::string_view text, const Progress& progress) {
    return SvgReader(progress).read(text);
}

}  // namespace tubewright
