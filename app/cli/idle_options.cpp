#include "app/cli/idle_options.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/document/requirements.hpp"
#include "core/io/export.hpp"

namespace tubewright {
namespace {

/// Returns the outputs that show an effect, unless the command's own output is one of them.
std::optional<std::string> other_outputs(Effect effect, const Arguments& arguments) {
    const bool exports = arguments.command == Command::export_file;
    const ExportFormat* format = exports ? export_format_of(arguments.output) : nullptr;
    const bool keeps_project = arguments.command == Command::edit || (exports && !format);
    if (keeps_project) return std::nullopt;
    switch (effect) {
        case Effect::shape: break;
        case Effect::faceting:
            if (arguments.command != Command::bends && !(format && format->extension == ".dxf")) break;
            return "meshes, and centrelines made of points";
        case Effect::look:
            if (arguments.command == Command::render || (format && format->use == ExportFormat::Use::engine)) break;
            return "pictures, and formats that hold materials";
        case Effect::sheet:
            if (arguments.command == Command::bends) break;
            return "bend sheets";
    }
    return std::nullopt;
}

/// Returns what the setting is for, unless it applies to one of the paths.
std::optional<std::string> unmet_by_all(const ParameterInfo& parameter, const std::vector<PathPtr>& paths) {
    std::optional<std::string> unmet;
    for (const PathPtr& path : paths) {
        unmet = unmet_requirement(parameter, *path);
        if (!unmet) break;
    }
    return unmet;
}

std::string formats_that_take(std::string_view parameter) {
    std::vector<std::string_view> extensions;
    for (const ExportFormat& format : export_formats()) {
        if (format.takes(parameter)) extensions.push_back(format.extension);
    }
    return fmt::format("{}", fmt::join(extensions, ", "));
}

std::size_t nodes_in(const std::vector<PathPtr>& paths) {
    std::size_t count = 0;
    for (const PathPtr& path : paths) count += path->nodes.size();
    return count;
}

/// An option that is no setting, and whether it was given to no purpose.
struct PlainOption {
    std::string_view name;
    bool is_idle;
    std::string_view purpose;
};

std::vector<PlainOption> plain_options(const Arguments& arguments, const PathSet& before,
                                       const OpenedDocument& opened) {
    const std::vector<PathPtr> paths = opened.document.paths.list();
    const ImportOptions& import = arguments.import;
    const bool has_no_file = !arguments.input;
    const bool has_branch = std::ranges::any_of(paths, [](const PathPtr& path) { return !hosts_of(*path).empty(); });
    return {
        {"up", has_no_file && import.up, "imported files"},
        {"scale", has_no_file && import.scale != 1, "imported files"},
        {"columns", has_no_file && !import.columns.empty(), "imported tables"},
        {"simplify", arguments.simplify != "0" && nodes_in(paths) == nodes_in(before.list()),
         "nodes that can be left out within that distance"},
        {"valves", arguments.valves && paths.empty(), "paths that are already drawn"},
        {"branches", arguments.branches && !has_branch, "ends that lie inside another path"},
        {"lengths", arguments.tape && arguments.json && arguments.output.empty(), "tables and sheets, not JSON"},
    };
}

}  // namespace

void warn_of_idle_options(const Arguments& arguments, const PathSet& before, OpenedDocument& opened) {
    const auto warn = [&](std::string_view option, std::string_view purpose) {
        opened.warnings.push_back(fmt::format("--{} has no effect here: it is for {}", option, purpose));
    };
    std::vector<PathPtr> paths = opened.document.paths.list();
    if (arguments.command == Command::edit)
        paths.push_back(std::make_shared<const Path>(Path{.style = opened.document.next_style}));
    for (const StyleOption& option : arguments.style) {
        const ParameterInfo& parameter = *option.parameter;
        // The sign is also how a table of bends is read.
        if (opened.bend_table && parameter.name == "rotation-sign") continue;
        std::optional<std::string> purpose = unmet_by_all(parameter, paths);
        if (!purpose) purpose = other_outputs(parameter.effect, arguments);
        if (purpose) warn(parameter.name, *purpose);
    }
    for (const ExportOption& option : arguments.export_options) {
        const std::string_view name = option.parameter->name;
        const ExportFormat* format = export_format_of(arguments.output);
        if (format && !format->takes(name)) warn(name, formats_that_take(name));
    }
    for (const PlainOption& option : plain_options(arguments, before, opened)) {
        if (option.is_idle) warn(option.name, option.purpose);
    }
}

}  // namespace tubewright
