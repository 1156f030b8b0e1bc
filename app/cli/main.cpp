#include <new>

#include "app/cli/commands.hpp"
#include "core/io/system/system.hpp"

namespace tubewright {
namespace {

Result<int> run(const Arguments& arguments, Console& console) {
    switch (arguments.command) {
        case Command::edit: return run_edit(arguments, console);
        case Command::export_file: return run_export(arguments, console);
        case Command::info: return run_info(arguments, console);
        case Command::check: return run_check(arguments, console);
        case Command::bends: return run_bends(arguments, console);
        case Command::render: return run_render(arguments, console);
        case Command::print: console.print(arguments.text);
    }
    return 0;
}

}  // namespace
}  // namespace tubewright

int main(int count, char** words) {
    using namespace tubewright;
    survive_file_size_limit();
    Console console;
    try {
        return console.finish(parse_arguments(count, words).and_then([&](const Arguments& arguments) {
            return run(arguments, console);
        }));
    } catch (const std::bad_alloc&) {
        return console.finish(fail("there is not enough memory"));
    } catch (const std::exception& error) {
        return console.finish(fail(error.what()));
    }
}
