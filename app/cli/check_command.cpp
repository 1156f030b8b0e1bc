#include <fmt/core.h>

#include "app/cli/commands.hpp"
#include "app/cli/report.hpp"

namespace tubewright {
namespace {

void warn_of_hidden(const Document& document, Console& console) {
    const std::size_t count = std::ranges::count(document.paths.list(), true, &Path::hidden);
    if (count > 0) console.warn(format_count(count, "hidden path") + " not checked");
}

}  // namespace

Result<int> run_check(const Arguments& arguments, Console& console) {
    const Result<Input> input = read_input(arguments, console);
    if (!input) return fail(input.error());
    warn_of_hidden(input->document, console);
    const Unit unit = input->document.unit;
    if (arguments.json) {
        console.print(fmt::format(R"({{"unit": "{}", )", symbol_of(unit)));
        print_json_problems(*input, console);
        console.print_line("}");
    } else {
        for (const Problem& problem : input->problems) console.print_line(problem_line(problem, unit));
        const auto is_built = [](const auto& entry) { return !entry.second.parts.empty(); };
        const auto built = static_cast<std::size_t>(std::ranges::count_if(input->scene.items(), is_built));
        if (input->problems.empty()) console.print_line("No problems in " + format_count(built, "path"));
    }
    return input->problems.empty() ? 0 : 1;
}

}  // namespace tubewright
