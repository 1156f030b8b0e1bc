#include "core/io/export/engine_names.hpp"

#include <fmt/core.h>

#include "core/document/text.hpp"

namespace tubewright {
namespace {

/// Godot removes a node, or makes it another kind, if its name ends in one of these after a "-", "_" or "$".
bool has_godot_suffix(std::string_view name) {
    constexpr auto suffixes = std::to_array<std::string_view>(
        {"noimp", "col", "convcol", "colonly", "convcolonly", "navmesh", "vehicle", "wheel", "rigid"});
    const std::size_t mark = name.find_last_of("-_$");
    return mark != std::string_view::npos && std::ranges::count(suffixes, lower_case(name.substr(mark + 1))) > 0;
}

}  // namespace

std::string collider_name(Engine engine, const std::string& mesh, std::size_t number) {
    if (engine == Engine::godot) return fmt::format("{}_{:02}-convcolonly", mesh, number);
    if (engine == Engine::unreal) return fmt::format("UCX_{}_{:02}", mesh, number);
    return fmt::format("{}_Collider_{:02}", mesh, number);
}

void warn_of_engine(const ExportSettings& settings, std::span<const std::string> objects, ExportReport& report) {
    if (settings.engine == Engine::unreal && settings.colliders && objects.size() > 1) {
        report.warnings.emplace_back(
            "Unreal may import the colliders of only a file's first mesh: merge the paths, or export one at a time");
    }
    for (const std::string& name : objects) {
        if (settings.engine == Engine::godot && has_godot_suffix(name))
            report.warnings.push_back(
                fmt::format("Godot will take the end of the name {} as an instruction", in_quotes(name)));
    }
}

}  // namespace tubewright
