#include "app/cli/report.hpp"

#include <fmt/core.h>

#include <charconv>

#include "core/io/files/json_text.hpp"

namespace tubewright {
namespace {

constexpr std::size_t longest_number = 24;

char* put_length(char* out, double metres, Unit unit) {
    return std::to_chars(out, out + longest_number, from_metres(metres, unit) + 0.0, std::chars_format::general, 15)
        .ptr;
}

struct JsonValue {
    Unit unit;

    std::string operator()(double metres) const { return json_length(metres, unit); }
    std::string operator()(NodeIndex node) const { return std::to_string(node); }
    std::string operator()(const std::string& text) const { return json_string(text); }
};

}  // namespace

std::vector<std::string> problem_summary(const Input& input) {
    std::vector<std::string> lines;
    for (const Problem& problem : input.problems) {
        if (lines.size() == Console::most_listed) {
            lines.push_back(fmt::format("and {}, which `tubewright check` lists",
                                        format_count(input.problems.size() - lines.size(), "more problem")));
            break;
        }
        lines.push_back(problem_line(problem, input.document.unit));
    }
    return lines;
}

void warn_of_problems(const Input& input, Console& console) {
    for (std::string& line : problem_summary(input)) console.warn(std::move(line));
}

std::string json_length(double metres, Unit unit) {
    std::array<char, longest_number> text;
    return {text.data(), put_length(text.data(), metres, unit)};
}

void print_json_point(const Vec3& point, Unit unit, Console& console) {
    std::array<char, 4 * longest_number> text;
    char* out = text.data();
    for (int axis = 0; axis < 3; ++axis) {
        *out++ = axis == 0 ? '[' : ',';
        out = put_length(out, point[axis], unit);
    }
    *out++ = ']';
    console.print({text.data(), out});
}

std::string json_problem_members(const Problem& problem, Unit unit) {
    const auto node = [&](NodeIndex index) { return problem.path ? std::to_string(index) : "null"; };
    std::string json = fmt::format(R"("kind": "{}", "node": {}, "last_node": {}, "message": {})", name_of(problem.kind),
                                   node(problem.node), node(problem.last_node), json_string(describe(problem, unit)));
    for (const Fact& fact : facts_of(problem))
        json += fmt::format(R"(, "{}": {})", fact.key, std::visit(JsonValue{unit}, fact.value));
    return json;
}

void print_json_problems(const Input& input, Console& console) {
    const Unit unit = input.document.unit;
    const std::vector<PathPtr> paths = input.document.paths.list();
    const auto index_of = [&](const PathPtr& path) {
        return std::ranges::lower_bound(paths, path->id, {}, &Path::id) - paths.begin();
    };
    console.print(R"("problems": [)");
    for (const Problem& problem : input.problems) {
        console.print(&problem == input.problems.data() ? "\n  {" : ",\n  {");
        console.print(json_problem_members(problem, unit));
        if (problem.other_path) console.print(fmt::format(R"(, "other_path": {})", index_of(problem.other_path)));
        if (problem.path) {
            console.print(fmt::format(R"(, "path": {}, "position": )", index_of(problem.path)));
            print_json_point(problem.position, unit, console);
        } else {
            console.print(R"(, "path": null, "position": null)");
        }
        console.print("}");
    }
    console.print("]");
}

}  // namespace tubewright
