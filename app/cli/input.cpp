#include "app/cli/input.hpp"

#include <chrono>

#include "app/cli/apply_options.hpp"
#include "app/cli/shop_options.hpp"
#include "core/checks/all_problems.hpp"
#include "core/document/text.hpp"
#include "core/edit/apply.hpp"
#include "core/edit/attaching.hpp"
#include "core/io/files/files.hpp"
#include "core/io/files/linked_files.hpp"
#include "core/io/import/models/load_model.hpp"
#include "core/io/import/tables/vague_columns.hpp"
#include "core/problems/kinds/hidden_model.hpp"
#include "core/problems/kinds/missing_model.hpp"
#include "core/scene/left_out.hpp"
#include "core/scene/surfaces.hpp"

namespace tubewright {
namespace {

Result<> load_models(const Arguments& arguments, Input& input, Console& console) {
    const bool has_brackets = std::ranges::any_of(input.document.paths.list(),
                                                  [](const PathPtr& path) { return path->style.fittings.brackets; });
    std::vector<ModelPtr> with_hidden;
    for (const Reference& reference : input.document.references) {
        if (reference.hidden) input.problems.emplace_back(HiddenModel{reference}, ProblemPlace());
        if (reference.hidden && !has_brackets) continue;
        const auto names_it = [&](const std::string& name) {
            return same_file(reference_to(name).file.path, reference.file.path);
        };
        const Result<ModelPtr> model = load_model(reference);
        if (model) {
            with_hidden.push_back(*model);
            if (!reference.hidden) input.models.push_back(*model);
            console.warn_all((*model)->warnings);
        } else if (std::ranges::any_of(arguments.references, names_it)) {
            return fail("--reference " + model.error().message);
        } else if (reference.hidden) {
            console.warn(model.error().message + "; this reference model is left out");
        } else if (arguments.command == Command::check) {
            return fail(model.error().message + "; the paths cannot be checked without this reference model");
        } else {
            input.problems.emplace_back(MissingModel{reference, model.error().message}, ProblemPlace());
        }
    }
    input.scene.set_surfaces(surfaces_of(with_hidden));
    return apply(
               input.document, [&](Document& document) { follow_models(document, with_hidden); }, with_hidden)
        .transform([&](Document followed) { input.document = std::move(followed); });
}

/// Outside a shop, a radius beside each point is the tube's as a matter of course, and needs no warning.
void drop_needless_radius_warning(const Arguments& arguments, OpenedDocument& opened) {
    const auto sizes_tube = [](const StyleOption& option) {
        return is_one_of(option.parameter->name, {"stock", "radius"});
    };
    if (arguments.command == Command::bends || std::ranges::any_of(arguments.style, sizes_tube)) return;
    if (const auto warning = opened.layout.and_then(vague_radius_warning)) std::erase(opened.warnings, *warning);
}

}  // namespace

Result<std::optional<std::set<PathId>>> paths_named(const std::vector<std::string>& names, const PathSet& paths) {
    if (names.empty()) return std::nullopt;
    std::set<PathId> ids;
    for (const std::string& name : names) {
        bool found = false;
        for (const PathPtr& path : paths.list()) {
            if (path->name == name) ids.insert(path->id);
            found = found || path->name == name;
        }
        if (!found) return fail("--only: there is no path named " + in_quotes(name));
    }
    return ids;
}

Result<Input> read_input(const Arguments& arguments, Console& console) {
    Result<OpenedDocument> opened = open_input(arguments);
    if (!opened) return fail(opened.error());
    if (const Result<> applied = apply_options(arguments, *opened); !applied) return fail(applied.error());
    if (const Result<> kept = keep_linked_files(opened->document, arguments.output); !kept) return fail(kept.error());
    drop_needless_radius_warning(arguments, *opened);
    Input input{std::move(opened->document)};
    input.layout = std::move(opened->layout);
    console.warn_all(opened->warnings);
    if (const Result<> loaded = load_models(arguments, input, console); !loaded) return fail(loaded.error());

    const auto start = std::chrono::steady_clock::now();
    input.scene.update(input.document.paths);
    input.build_ms = std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
    input.scene.trim();
    if (const Result<> built = input.scene.check(input.document.unit); !built)
        return fail(in_file(*arguments.input, built.error()));
    console.warn_all(fittings_left_out(input.scene));

    input.problems.append_range(find_all_problems(input.scene.bodies(), input.models));
    return input;
}

}  // namespace tubewright
