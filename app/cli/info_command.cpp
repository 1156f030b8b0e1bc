#include <fmt/core.h>

#include "app/cli/commands.hpp"
#include "app/cli/report.hpp"
#include "core/document/node_finder.hpp"
#include "core/document/text.hpp"
#include "core/io/files/json_text.hpp"
#include "core/scenery/solids.hpp"

namespace tubewright {
namespace {

std::string smoothing_of(const Path& path) {
    const Parameter<Style>& smoothing = *find_style_parameter("smoothing");
    return format_value(smoothing, smoothing.get(path.style), Unit::m);
}

/// Prints the three lists of points as JSON members, each after `before`.
void print_detail(const Body& body, Unit unit, std::string_view before, Console& console) {
    const auto print_list = [&](std::string_view name, const auto& items, const auto& position_of) {
        console.print(fmt::format("{}\"{}\": [", before, name));
        for (const auto& item : items) {
            if (&item != items.data()) console.print(", ");
            print_json_point(std::invoke(position_of, item), unit, console);
        }
        console.print("]");
    };
    print_list("nodes", body.path->nodes, &Node::position);
    print_list("controls", body.skeleton->centreline.controls, &ControlPoint::position);
    print_list("centreline", ring_centres(*body.skeleton), std::identity());
}

void print_attachments(const Path& path, const PathSet& paths, Console& console) {
    const NodeFinder find(path);
    const char* separator = "";
    console.print(",\n   \"attachments\": [");
    for (const Attachment& attachment : path.attachments) {
        if (attachment.is_waiting()) continue;
        const OnPath* on = attachment.on_path();
        console.print(fmt::format(R"({}{{"node": {}, "as": "{}", "on": {}}})", std::exchange(separator, ", "),
                                  *find.node(attachment.node),
                                  on ? (on->hold == Hold::tie ? "tie" : "branch") : "model",
                                  json_string(on ? paths.find(on->path)->name : attachment.on_model()->seat->object)));
    }
    console.print("]");
}

void print_json(const Input& input, bool detail, Console& console) {
    const Unit unit = input.document.unit;
    console.print(fmt::format("{{\"unit\": \"{}\", \"vertices\": {}, \"triangles\": {}, \"build_ms\": {:.4f},\n",
                              symbol_of(unit), input.scene.vertex_count(), input.scene.triangle_count(),
                              input.build_ms));
    console.print(R"( "paths": [)");
    const char* separator = "\n  ";
    for (const auto& [id, item] : input.scene.items()) {
        const Path& path = *item.body.path;
        console.print(fmt::format(
            R"({}{{"name": {}, "smoothing": "{}", "closed": {}, "hidden": {}, "node_count": {}, "length": {})",
            std::exchange(separator, ",\n  "), json_string(path.name), smoothing_of(path), path.style.tube.curve.closed,
            path.hidden, path.nodes.size(), json_length(item.body.skeleton->centreline.length, unit)));
        if (detail) print_detail(item.body, unit, ",\n   ", console);
        if (detail) print_attachments(path, input.document.paths, console);
        console.print("}");
    }
    console.print("],\n ");
    print_json_problems(input, console);
    console.print_line("}");
}

void print_layout(const TableLayout& layout, Console& console) {
    console.print_line("Read as " + describe(layout) + ":");
    for (const TableColumn& column : columns_in_order(layout))
        console.print_line(fmt::format("  {}: {}", one_line(column.heading), describe(column, layout.kind)));
}

void print_text(const Input& input, bool detail, Console& console) {
    const Unit unit = input.document.unit;
    if (input.layout && input.layout->header_line > 0) print_layout(*input.layout, console);
    double length = 0;
    for (const auto& [id, item] : input.scene.items()) {
        const Path& path = *item.body.path;
        length += item.body.skeleton->centreline.length;
        console.print(
            fmt::format("{}: {}{}, {}, {}", one_line(path.name), path.style.tube.curve.closed ? "closed " : "",
                        smoothing_of(path), format_count(path.nodes.size(), "node"),
                        path.hidden ? "hidden" : format_length(item.body.skeleton->centreline.length, unit, 7)));
        if (detail) print_detail(item.body, unit, "\n  ", console);
        console.print("\n");
    }
    for (const ModelPtr& model : input.models) {
        const Vec3 size = model->bounds.size();
        console.print_line(fmt::format("{}: reference, {} x {} x {}, {}, {}", model->name,
                                       format_number(from_metres(size.x, unit)),
                                       format_number(from_metres(size.y, unit)), format_length(size.z, unit),
                                       format_count(model->triangle_count(), "triangle"), describe_solids(*model)));
    }
    console.print_line(fmt::format(
        "Total: {}, {}, {}, {}", format_count(input.document.paths.size(), "path"), format_length(length, unit, 7),
        format_count(input.scene.triangle_count(), "triangle"), format_count(input.problems.size(), "problem")));
    for (const std::string& line : problem_summary(input)) console.print_line(line);
}

}  // namespace

Result<int> run_info(const Arguments& arguments, Console& console) {
    const Result<Input> input = read_input(arguments, console);
    if (!input) return fail(input.error());
    (arguments.json ? print_json : print_text)(*input, arguments.detail, console);
    return 0;
}

}  // namespace tubewright
