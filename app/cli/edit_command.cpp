#include "app/cli/apply_options.hpp"
#include "app/cli/commands.hpp"
#include "app/cli/shop_options.hpp"
#include "app/platform/run_editor.hpp"
#include "core/document/file_names.hpp"
#include "core/io/files/files.hpp"
#include "core/io/project.hpp"

namespace tubewright {
namespace {

/// A project that is not there yet starts empty, and is saved there.
Result<StartingDocument> starting_document(const Arguments& arguments) {
    const std::filesystem::path file = arguments.input ? absolute_name(*arguments.input) : "";
    std::error_code ignored;
    const bool is_new =
        file.empty() || (extension_of(file) == project_extension && !std::filesystem::exists(file, ignored));
    Result<OpenedDocument> opened =
        is_new ? OpenedDocument{{.unit = arguments.import.unit.value_or(remembered_unit())}} : open_input(arguments);
    if (!opened) return fail(opened.error());
    return apply_options(arguments, *opened).transform([&] { return StartingDocument{std::move(*opened), file}; });
}

}  // namespace

Result<int> run_edit(const Arguments& arguments, Console& /*console*/) {
    Result<StartingDocument> start = starting_document(arguments);
    if (!start) return fail(start.error());
    if (const Result<> ran = run_editor(std::move(*start)); !ran) {
        return fail("the editor cannot start: " + ran.error().message +
                    "; export, info, check, bends and render work without a window");
    }
    return 0;
}

}  // namespace tubewright
