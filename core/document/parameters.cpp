#include "core/document/parameters.hpp"

#include <array>

#include "core/document/parameter_groups.hpp"

namespace tubewright {
namespace {

using namespace parameter_groups;

ParameterInfo slack(Text help) {
    return {"slack", "Slack", help, ValueKind::percent, 0, HangOptions::most_slack};
}

constexpr double most_roll = 36000;

constexpr auto smoothings = [] {
    std::array<Text, smoothing_kinds.size()> names;
    std::ranges::transform(smoothing_kinds, names.begin(), &SmoothingKind::name);
    return names;
}();
constexpr auto constructions = std::to_array<Text>({"none", "laid3", "laid4", "wire7x7", "wire6x19", "braid", "chain"});
constexpr auto hands = std::to_array<Text>({"right", "left"});
constexpr auto layouts = std::to_array<Text>({"flat", "round", "loose"});
constexpr auto sections = std::to_array<Text>({"circle", "ellipse", "rectangle", "polygon", "custom"});
constexpr auto caps = std::to_array<Text>({"flat", "round", "none"});
constexpr auto frames = std::to_array<Text>({"twist-free", "upright"});
constexpr auto materials =
    std::to_array<Text>({"steel", "galvanised", "copper", "painted", "rusty", "pvc", "rubber-hose", "conduit", "hazard",
                         "hemp-rope", "nylon-braid", "wire-rope", "uv-checker", "yarn", "filament"});

template <class Owner>
const Parameter<Owner>* find_in(std::span<const Parameter<Owner>> table, Text name) {
    const auto found = std::ranges::find(table, name, &ParameterInfo::name);
    return found == table.end() ? nullptr : &*found;
}

std::vector<Parameter<Style>> shape_and_look() {
    return {
        {choice("smoothing", "Smoothing", smoothings,
                "How the path turns at its nodes. On a drawing, elbows round the sharp corners and keep the curves."),
         [](const Style& style) { return value_of(style.tube.curve.smoothing); },
         [](Style& style, const Value& value) { style.tube.curve.use(field_of<Smoothing>(value)); }},
        bind<Style>(plain(ValueKind::flag, "closed", "Closed loop", "Joins the last node to the first."),
                    FIELD(tube.curve.closed)),
        bind<Style>(length("bend-radius", "Bend radius",
                           "Radius of each elbow's centreline. Automatic is 3 times the tube's radius.")
                        .only_for(requirements::corners),
                    FIELD(tube.curve.elbow.bend_radius), FIELD(tube.curve.elbow.setback)),
        bind<Style>(length("setback", "Setback", "Distance from each corner to where its elbow starts.")
                        .only_for(requirements::corners),
                    FIELD(tube.curve.elbow.setback), FIELD(tube.curve.elbow.bend_radius)),
        bind<Style>(count("bend-segments", "Bend segments", 1, limits::segments,
                          "Equal steps in each elbow. Automatic follows the tolerance.")
                        .only_for(requirements::corners)
                        .changing(Effect::faceting),
                    FIELD(tube.curve.elbow.segments)),
        bind<Style>(plain(ValueKind::flag, "keep-curves", "Keep curves",
                          "Elbows keep a drawing's arcs and curves. Without it they run straight from node to node.")
                        .only_for(requirements::drawn_curves),
                    FIELD(tube.curve.keep_curves)),
        bind<Style>(angle("check-angle", "Check angle", 0, 180,
                          "A Bezier joint that turns by no more than this is left alone. 180 turns smoothing off."),
                    FIELD(tube.curve.bezier.check_angle)),
        bind<Style>(angle("fixed-angle", "Fixed angle", 0, 180, "The kink that a corrected Bezier joint keeps."),
                    FIELD(tube.curve.bezier.fixed_angle)),
        bind<Style>(
            plain(ValueKind::flag, "plan-view", "Plan view",
                  "Smooths the Bezier chain as seen from above, so that it never dips or overshoots in height."),
            FIELD(tube.curve.bezier.plan_view)),
        bind<Style>(count("span-segments", "Span segments", 1, limits::segments,
                          "Equal steps in each curved span. Automatic follows the tolerance.")
                        .changing(Effect::faceting),
                    FIELD(tube.curve.span_segments)),
        bind<Style>(plain(ValueKind::direction, "start-direction", "Start direction",
                          "Pins the direction in which an open Bezier or spline path starts.")
                        .only_for(requirements::open_path),
                    FIELD(tube.curve.start_direction)),
        bind<Style>(plain(ValueKind::direction, "end-direction", "End direction",
                          "Pins the direction in which an open Bezier or spline path ends.")
                        .only_for(requirements::open_path),
                    FIELD(tube.curve.end_direction)),
        bind<Style>(slack("How much longer each hanging span is than the straight line. Automatic is 5%."),
                    FIELD(tube.curve.hang.slack), FIELD(tube.curve.hang.length)),
        bind<Style>(length("length", "Total length", "Length of a hanging path, shared among its spans."),
                    FIELD(tube.curve.hang.length), FIELD(tube.curve.hang.slack)),
        bind<Style>(
            plain(ValueKind::flag, "on-ground", "Rest on ground", "A span that reaches the ground lies along it.")
                .only_for(requirements::hanging_spans),
            FIELD(tube.curve.hang.on_ground)),
        bind<Style>(ParameterInfo{"ground", "Ground height",
                                  "Height of the ground or floor that hanging spans rest on and brackets stand on.",
                                  ValueKind::length, -limits::coordinate, limits::coordinate}
                        .only_for(requirements::ground_in_use),
                    FIELD(tube.curve.hang.ground)),
        bind<Style>(
            choice("section", "Shape", sections, "The shape of the cross-section.").only_for(requirements::pipe),
            FIELD(tube.section.shape)),
        bind<Style>(length("radius", "Radius", "Outer radius, or half the width of an ellipse or a rectangle.")
                        .only_for(requirements::standard_section),
                    FIELD(tube.section.radius)),
        bind<Style>(length("height", "Height", "Height of an ellipse or a rectangle. Automatic is 0.6 of the width.")
                        .only_for(requirements::oblong_section),
                    FIELD(tube.section.height)),
        bind<Style>(length_or_zero("corner-radius", "Corner radius",
                                   "Rounds a rectangle's corners. Automatic is 0.15 of its shorter side.")
                        .only_for(requirements::rectangle),
                    FIELD(tube.section.corner_radius)),
        bind<Style>(plain(ValueKind::outline, "outline", "Outline",
                          "The points of a custom section, round the path at (0, 0). It must not cross itself.")
                        .only_for(requirements::custom_section),
                    FIELD(tube.section.outline)),
        bind<Style>(length_or_zero("wall", "Wall", "Wall thickness. 0 is solid.").only_for(requirements::pipe),
                    FIELD(tube.section.wall)),
        bind<Style>(count("sides", "Sides", 3, limits::sides, "Corners round the section.")
                        .only_for(requirements::standard_section),
                    FIELD(tube.section.sides)),
        bind<Style>(
            choice("caps", "Caps", caps, "How the ends of an open path are closed.").only_for(requirements::open_path),
            FIELD(tube.caps)),
        bind<Style>(choice("frame", "Frame", frames,
                           "Twist-free follows the path with the least turning. Upright keeps the section level."),
                    FIELD(tube.frame)),
        bind<Style>(angle("roll", "Roll", -360, 360, "Turns the whole section about the path."), FIELD(tube.roll)),
        bind<Style>({"twist", "Twist", "Turns the section as it goes. A loop takes the nearest twist that closes.",
                     ValueKind::twist, -1e7, 1e7},
                    FIELD(tube.twist)),
        bind<Style>(choice("rope", "Construction", constructions,
                           "Makes the path a laid rope, a wire rope, a braid or a chain, inside its radius."),
                    FIELD(rope.construction)),
        bind<Style>(ParameterInfo{"lay", "Lay", "How many diameters a strand takes to go once round the rope.",
                                  ValueKind::number, 2, 100}
                        .only_for(requirements::rope),
                    FIELD(rope.lay)),
        bind<Style>(choice("hand", "Hand", hands, "Right-hand (Z) lay is the usual one.").only_for(requirements::rope),
                    FIELD(rope.hand)),
        bind<Style>(
            count("rope-detail", "Detail", 1, RopeOptions::most_detail, "How finely strands and links are meshed.")
                .changing(Effect::faceting)
                .only_for(requirements::rope_or_chain),
            FIELD(rope.detail)),
        bind<Style>(
            plain(ValueKind::flag, "strands", "Real strands",
                  "Models every strand. Without it a rope is a light textured tube, and a chain has coarse links.")
                .only_for(requirements::rope_or_chain),
            FIELD(rope.strands)),
        bind<Style>(
            ParameterInfo{"strand-colours", "Strand colours",
                          "Colours that strands, or a bundle's members, take in turn.", ValueKind::colours, 0, 16}
                .only_for(requirements::strands_or_members)
                .changing(Effect::look),
            FIELD(strand_colours)),
        bind<Style>(count("bundle", "Members", 1, 64, "How many cables or pipes follow the path."),
                    FIELD(bundle.count)),
        bind<Style>(choice("bundle-layout", "Layout", layouts,
                           "Side by side, packed round, or side by side and each hung with its own slack.")
                        .only_for(requirements::bundle),
                    FIELD(bundle.layout)),
        bind<Style>(length("bundle-spacing", "Spacing",
                           "From one member's centre to the next. Automatic leaves them just clear.")
                        .only_for(requirements::bundle),
                    FIELD(bundle.spacing)),
        bind<Style>(plain(ValueKind::flag, "bundle-mirrored", "Mirrored", "Counts a bundle's members from the right.")
                        .only_for(requirements::bundle),
                    FIELD(bundle.mirrored)),
        bind<Style>(
            ParameterInfo{"slack-variation", "Variation", "How much a loose member's slack may differ from the path's.",
                          ValueKind::percent, 0, 100}
                .only_for(requirements::loose_bundle),
            FIELD(bundle.variation)),
        bind<Style>(count("seed", "Seed", 0, 9999, "Picks how the slack varies in a loose bundle.")
                        .only_for(requirements::loose_bundle),
                    FIELD(bundle.seed)),
        bind<Style>(length("tolerance", "Tolerance",
                           "How far the mesh may stray from the true curve. Automatic matches the section's facets.")
                        .changing(Effect::faceting),
                    FIELD(tube.tolerance)),
        bind<Style>(length_or_zero("clearance", "Clearance", "A gap smaller than this is reported as a clash."),
                    FIELD(clearance)),
        bind<Style>(choice("material", "Material", materials, "A material from the library.").changing(Effect::look),
                    FIELD(material.preset)),
        bind<Style>(plain(ValueKind::colour, "colour", "Colour", "Tints the material. Automatic is the material's own.")
                        .changing(Effect::look),
                    FIELD(material.colour)),
        bind<Style>(plain(ValueKind::file, "colour-image", "Colour image", "A PNG or JPEG in place of the colour map.")
                        .changing(Effect::look),
                    FIELD(material.colour_image)),
        bind<Style>(plain(ValueKind::file, "normal-image", "Normal image",
                          "A PNG or JPEG in place of the normal map, with green up as in glTF and Blender.")
                        .changing(Effect::look),
                    FIELD(material.normal_image)),
        bind<Style>(plain(ValueKind::file, "roughness-image", "Roughness image",
                          "A PNG or JPEG in place of the roughness map: black is glossy and white is matt.")
                        .changing(Effect::look),
                    FIELD(material.roughness_image)),
        bind<Style>(length("tile", "Tile length", "Length of one texture repeat. Automatic is the section's perimeter.")
                        .changing(Effect::look),
                    FIELD(tube.texture.tile)),
        bind<Style>(angle("texture-rotation", "Rotation", -360, 360,
                          "Turns the texture, to the nearest angle at which it still meets itself.")
                        .changing(Effect::look),
                    FIELD(tube.texture.rotation)),
        bind<Style>(angle("seam", "Seam", -360, 360, "Where the texture's seam runs: 0 is the underside."),
                    FIELD(tube.section.seam)),
    };
}

}  // namespace

std::span<const Parameter<Style>> style_parameters() {
    static const std::vector table = [] {
        std::vector<Parameter<Style>> all;
        for (const auto group : {shape_and_look, fittings, fabrication})
            std::ranges::copy(group(), std::back_inserter(all));
        return all;
    }();
    return table;
}

std::span<const Parameter<NodeSettings>> node_parameters() {
    using Owner = NodeSettings;
    static const std::array table{
        bind<Owner>(length("radius", "Radius", "The tube's size here. It tapers from the neighbouring nodes."),
                    FIELD(radius)),
        bind<Owner>(length("radius-after", "Radius after", "The tube steps to this size at the node."),
                    FIELD(radius_after)),
        bind<Owner>(angle("roll", "Roll", -most_roll, most_roll, "Turns the section about the path here."),
                    FIELD(roll)),
        bind<Owner>(
            plain(ValueKind::flag, "sharp", "Sharp corner", "Makes a mitred corner here, whatever the smoothing."),
            FIELD(sharp)),
        bind<Owner>(length("bend-radius", "Bend radius", "Radius of this elbow's centreline."), FIELD(bend_radius),
                    FIELD(setback)),
        bind<Owner>(length("setback", "Setback", "Distance from this corner to where its elbow starts."),
                    FIELD(setback), FIELD(bend_radius)),
        bind<Owner>(plain(ValueKind::offset, "control", "Control point", "Bezier control point of the next span."),
                    FIELD(control)),
        bind<Owner>(plain(ValueKind::offset, "second-control", "Second control point", "Makes the next span a cubic."),
                    FIELD(second_control)),
        bind<Owner>(plain(ValueKind::offset, "handle-in", "Handle before", "Spline handle before the node."),
                    FIELD(handle_in)),
        bind<Owner>(plain(ValueKind::offset, "handle-out", "Handle after", "Spline handle after the node."),
                    FIELD(handle_out)),
        bind<Owner>(plain(ValueKind::offset, "arc-through", "Arc through", "A point on the arc that leaves the node."),
                    FIELD(arc_through)),
        bind<Owner>(slack("The span that leaves this node hangs, with this much slack."), FIELD(slack)),
    };
    return table;
}

const Parameter<Style>* find_style_parameter(std::string_view name) {
    return find_in(style_parameters(), name);
}

const Parameter<NodeSettings>* find_node_parameter(std::string_view name) {
    return find_in(node_parameters(), name);
}

}  // namespace tubewright
