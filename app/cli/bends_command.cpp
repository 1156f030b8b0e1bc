#include <fmt/core.h>

#include <utility>

#include "app/cli/commands.hpp"
#include "app/cli/report.hpp"
#include "core/fabrication/bender_settings.hpp"
#include "core/io/files/files.hpp"
#include "core/io/files/json_text.hpp"
#include "core/io/sheets.hpp"
#include "core/io/system/system.hpp"

namespace tubewright {
namespace {

template <class Items, class Format>
std::string json_list(const Items& items, std::string_view separator, const Format& format) {
    std::string list = "[";
    for (const auto& item : items) {
        if (list.size() > 1) list += separator;
        list += format(item);
    }
    return list + ']';
}

std::string json_table(const BendPlan& plan, Unit unit) {
    const auto length = [unit](double metres) { return json_length(metres, unit); };
    const BendTable& table = *plan.table;
    std::vector<double> straights;
    for (std::size_t i = 0; i <= table.bends.size(); ++i) straights.push_back(table.straight(i));
    const auto json_bend = [&](const BendRow& bend) {
        const auto row = static_cast<std::size_t>(&bend - table.bends.data());
        const BendMarks& marks = plan.marks[row];
        const std::string face = plan.die_faces.empty()
                                     ? ""
                                     : fmt::format(R"(, "die_face": {}, "skew": {:.2f})",
                                                   json_string(plan.die_faces[row].name), plan.die_faces[row].skew);
        return fmt::format(
            R"({{"angle": {:.13g}, "rotation": {:.13g}, "radius": {}, "node": {}, "start_mark": {}, "corner_mark": {}, "bend_to": {:.13g}{}}})",
            bend.angle, bend.rotation, length(bend.radius), bend.node, length(marks.mark),
            marks.corner ? length(*marks.corner) : "null", marks.bend_to, face);
    };
    return fmt::format("\"rotation_sign\": \"{}\", \"notes\": {},\n   \"straights\": {},\n   \"bends\": {}",
                       name_of(table.sign), json_list(plan.notes, ", ", json_string),
                       json_list(straights, ", ", length), json_list(table.bends, ",\n    ", json_bend));
}

/// A run of several pieces has no one length to cut.
std::string json_pieces(const BendPlan& plan, Unit unit) {
    const auto json_end = [unit](const CutEnd& end) {
        return fmt::format(R"({{"fitting": {}, "take_off": {}}})",
                           end.fitting ? json_string(name_of(*end.fitting)) : "null", json_length(end.take_off, unit));
    };
    const auto json_piece = [&](const CutPiece& piece) {
        return fmt::format(R"({{"length": {}, "cut_length": {}, "first_bend": {}, "bend_count": {}, "ends": {}}})",
                           json_length(piece.length(), unit), json_length(piece.cut_length, unit), piece.first_bend,
                           piece.bend_count(), json_list(piece.ends, ", ", json_end));
    };
    return fmt::format("\"cut_length\": {},\n   \"pieces\": {},\n   ",
                       plan.pieces.size() == 1 ? json_length(plan.cut_length(), unit) : "null",
                       json_list(plan.pieces, ",\n    ", json_piece));
}

/// Every problem on a sheet has a `missing`, which is 0 if no length of straight would put it right.
/// A clash is listed under both its parts, so each problem also names the path that its nodes and message are about.
std::string json_problems(const std::vector<Problem>& problems, Unit unit) {
    return json_list(problems, ",\n    ", [unit](const Problem& problem) {
        const bool lacks_straight = std::ranges::count(facts_of(problem), "missing", &Fact::key) > 0;
        return fmt::format(R"({{{}, "path_name": {}{}}})", json_problem_members(problem, unit),
                           problem.path ? json_string(problem.path->name) : "null",
                           lacks_straight ? "" : R"(, "missing": 0)");
    });
}

std::string json_plan(const BendPlan& plan, Unit unit) {
    const std::string head =
        fmt::format(R"({{"name": {}, "length": {}, "warnings": {}, )", json_string(plan.path->name),
                    json_length(plan.length, unit), json_problems(plan.warnings, unit));
    if (plan.is_blocked()) return head + "\"problems\": " + json_problems(plan.blockers, unit) + '}';
    return head + json_pieces(plan, unit) +
           (plan.table ? json_table(plan, unit) : "\"reason\": " + json_string(plan.reason)) + '}';
}

std::string_view json_name(PartsLine::Group group) {
    switch (group) {
        case PartsLine::Group::tube: return "tube";
        case PartsLine::Group::rope: return "rope";
        case PartsLine::Group::fitting: return "fitting";
    }
    std::unreachable();
}

std::string json_sheet(const JobSheet& sheet, Unit unit) {
    const auto json_line = [unit](const PartsLine& line) {
        return fmt::format(R"({{"kind": "{}", "item": {}, "size": {}, "count": {}, "length": {}, "cut_length": {}}})",
                           json_name(line.group), json_string(line.item), json_string(line.size), line.count,
                           json_length(line.length, unit), json_length(line.cut_length, unit));
    };
    return fmt::format("{{\"unit\": \"{}\", \"warnings\": {},\n \"paths\": {},\n \"parts\": {}}}\n", symbol_of(unit),
                       json_problems(sheet.project_problems, unit),
                       json_list(sheet.plans, ",\n  ", [unit](const BendPlan& plan) { return json_plan(plan, unit); }),
                       sheet.is_blocked() ? "[]" : json_list(sheet.parts, ",\n  ", json_line));
}

Result<> check_output(const Arguments& arguments) {
    const std::filesystem::path& file = arguments.output;
    if (file.empty()) return {};
    if (same_file(*arguments.input, file)) return fail(in_file(file, {"is the input, which the sheet would replace"}));
    return check_sheet_name(file);
}

}  // namespace

Result<int> run_bends(const Arguments& arguments, Console& console) {
    if (const Result<> usable = check_output(arguments); !usable) return fail(usable.error());
    Result<Input> input = read_input(arguments, console);
    if (!input) return fail(input.error());
    const auto only = paths_named(arguments.only, input->document.paths);
    if (!only) return fail(only.error());
    const std::filesystem::path& file = arguments.output;
    const Unit unit = input->document.unit;
    const JobSheet sheet =
        job_sheet(input->scene, input->problems,
                  arguments.tape ? tape_choices[*arguments.tape].tape : usual_tape(file, unit), *only);
    if (sheet.plans.empty())
        return fail(in_file(*arguments.input, {"has no path to list that is shown and has a length"}));

    if (arguments.json) console.print(json_sheet(sheet, unit));
    if (!arguments.json && file.empty()) console.print(text_sheet(sheet));
    if (sheet.hidden_paths > 0 && (arguments.json || file.empty())) console.warn(describe_left_out(sheet));
    input->problems = sheet.problems();
    warn_of_problems(*input, console);
    if (sheet.is_blocked() && !file.empty())
        console.warn(file.string() + " was not written, because a part cannot be made as it is drawn");
    if (sheet.is_blocked()) return 1;
    if (file.empty()) return 0;

    HeldSignals signals;
    if (const Result<> written = write_sheet(sheet, arguments.input->stem().string(), file, signals.progress());
        !written)
        return fail(written.error());
    console.warn_all(length_only_warnings(sheet));
    if (!arguments.json) console.print_line(describe_written(sheet, file));
    return 0;
}

}  // namespace tubewright
