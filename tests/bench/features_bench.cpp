// Times each feature of the library through a scene, at a usual size and at ten times it.

#include <fmt/core.h>

#include "core/document/parameters.hpp"
#include "core/rope/kinds.hpp"
#include "core/scene/scene.hpp"
#include "tests/bench/work.hpp"

namespace tubewright {
namespace {

using Change = std::function<void(Path&)>;

struct Cost {
    double build;
    double problems;
    double megabytes;
    double triangles;
};

/// Of a path whose legs are about 2 m long, while its middle node is dragged.
Cost cost_of(std::size_t legs, const Change& change, double megabytes_before) {
    Random random(1);
    Path path{.id = 1, .nodes = random_walk(legs + 1, 2, 40, random)};
    change(path);
    PathSet paths;
    Scene scene;
    double nudge = 0.01;
    const auto drag = [&] {
        path.nodes[legs / 2].position.z += std::exchange(nudge, -nudge);
        paths.put(path);
        scene.update(paths);
    };
    drag();
    if (const Result<> built = scene.check(); !built) throw std::runtime_error(built.error().message);
    const double megabytes = peak_megabytes() - megabytes_before;
    drag();
    return {seconds_for(drag), seconds_for([&] { std::ignore = find_problems(scene.bodies()); }), megabytes,
            static_cast<double>(scene.triangle_count())};
}

std::string_view only;

void report(std::string_view name, std::size_t legs, const Change& change) {
    if (!name.contains(only)) return;
    run_apart([&] {
        // The first sweep also pages in the program.
        std::ignore = cost_of(2, [](Path&) {}, 0);
        const double before = peak_megabytes();
        const Cost small = cost_of(legs, change, before);
        const Cost large = cost_of(10 * legs, change, before);
        fmt::print("| {} | {} | {:.2f} | {:.2f} | {:.1f} | {:.1f} | {:.0f} | {:.1f} | {:.1f} | {:.1f} |\n", name,
                   10 * legs, large.triangles / 1e6, large.build * 1e3, large.build / small.build,
                   large.build * 1e9 / large.triangles, large.megabytes, large.megabytes / small.megabytes,
                   large.problems * 1e3, large.problems / small.problems);
    });
}

void report_tube(std::string_view name, const TubeOptions& options, const NodeSettings& every_other = {}) {
    report(name, 500, [&](Path& path) {
        path.style.tube = options;
        for (std::size_t i = 0; i < path.nodes.size(); i += 2) path.nodes[i].set_settings(every_other);
    });
}

std::vector<Vec2> star(int points) {
    std::vector<Vec2> outline;
    outline.reserve(2 * static_cast<std::size_t>(points));
    for (int i = 0; i < 2 * points; ++i) {
        outline.emplace_back(rotated({i % 2 == 0 ? 0.05 : 0.03, 0, 0}, z_axis, pi * i / points));
    }
    return outline;
}

void report_tubes() {
    const CurveOptions spline{Smoothing::spline};
    report_tube("elbow", {});
    report_tube("bezier", {{Smoothing::bezier}});
    report_tube("spline", {spline});
    report_tube("mitre", {{Smoothing::mitre}});
    report_tube("hanging spans", {{Smoothing::hang}});
    report_tube("hanging spans on the ground", {{.smoothing = Smoothing::hang, .hang = {.on_ground = true}}});
    report_tube("closed, upright rectangle",
                {.curve = {.closed = true}, .section = {SectionShape::rectangle}, .frame = FrameMode::upright});
    report_tube("ellipse", {spline, {SectionShape::ellipse}});
    report_tube("hollow", {spline, {.wall = 0.005}});
    report_tube("hollow, with steps", {spline, {.wall = 0.005}}, {.radius_after = 0.07});
    report_tube("concave outline", {spline, {.shape = SectionShape::custom, .outline = star(12)}});
    report_tube("hollow concave outline",
                {spline, {.shape = SectionShape::custom, .wall = 0.002, .outline = star(12)}});
    report_tube("taper", {spline}, {.radius = 0.08});
    report_tube("twisted hexagon",
                {.curve = spline, .section = {.shape = SectionShape::polygon, .sides = 6}, .twist = 90});
}

void report_ropes() {
    const std::span<const std::string_view> names = find_style_parameter("rope")->choices;
    for (std::size_t i = 1; i < names.size(); ++i) {
        report(names[i], 4, [i](Path& path) {
            path.style = usual_style(PathKind::rope);
            set_construction(path.style, static_cast<Construction>(i));
        });
    }
}

void report_fittings(std::string_view name, const FittingOptions& fittings, bool valves = false) {
    report(name, 500, [=](Path& path) {
        path.style.fittings = fittings;
        for (NodeId id = 0; Node& node : path.nodes) node.id = ++id;
        for (NodeId id = 1; valves && id < path.nodes.size(); ++id) path.valves.push_back({{id, id + 1}});
    });
}

void report_bundle(std::string_view name, BundleLayout layout, Smoothing smoothing) {
    report(name, 50, [=](Path& path) {
        path.style.tube = round_tube(0.01, smoothing);
        path.style.bundle = {7, layout};
    });
}

}  // namespace
}  // namespace tubewright

// An argument picks features by part of their name.
int main(int count, char** arguments) try {
    using namespace tubewright;
    if (count > 1) only = arguments[1];
    fmt::print(
        "| Feature | Legs | Million triangles | Rebuild, ms | Growth | ns a triangle | Peak MB | Growth | Problems, ms "
        "| Growth |\n|---|--:|--:|--:|--:|--:|--:|--:|--:|--:|\n");
    report_tubes();
    report_ropes();
    report_fittings("flanges", {JointStyle::flange});
    report_fittings("couplings", {JointStyle::coupling});
    report_fittings("welds", {JointStyle::weld});
    report_fittings("brackets", {.brackets = true, .bracket_reach = 1000});
    report_fittings("valves", {}, true);
    report_bundle("flat bundle of 7, elbows", BundleLayout::flat, Smoothing::elbow);
    report_bundle("round bundle of 7, spline", BundleLayout::round, Smoothing::spline);
    report_bundle("loose bundle of 7, hanging", BundleLayout::loose, Smoothing::hang);
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 2;
}
