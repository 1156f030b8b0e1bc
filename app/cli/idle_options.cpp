#include "app/cli/idle_options.hpp"

#include <fmt/core.h>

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

}  // namespace

std::string no_effect(std::string_view option, std::string_view purpose) {
    return fmt::format("--{} has no effect here: it is for {}", option, purpose);
}

void warn_of_idle_settings(const Arguments& arguments, OpenedDocument& opened) {
    if (arguments.style.empty()) return;
    std::vector<PathPtr> paths = opened.document.paths.list();
    if (arguments.command == Command::edit)
        paths.push_back(std::make_shared<const Path>(Path{.style = opened.document.next_style}));
    for (const StyleOption& option : arguments.style) {
        const ParameterInfo& parameter = *option.parameter;
        // The sign is also how a table of bends is read.
        if (opened.bend_table && parameter.name == "rotation-sign") continue;
        std::optional<std::string> purpose = unmet_by_all(parameter, paths);
        if (!purpose) purpose = other_outputs(parameter.effect, arguments);
        if (purpose) opened.warnings.push_back(no_effect(parameter.name, *purpose));
    }
}

}  // namespace tubewright
