#include "core/document/export_settings.hpp"

#include <array>

#include "core/base/limits.hpp"
#include "core/document/bind.hpp"

namespace tubewright {
namespace {

constexpr auto engines = std::to_array<std::string_view>({"none", "godot", "unity", "unreal"});
constexpr auto pivots = std::to_array<std::string_view>({"origin", "centre", "bottom", "start"});

}  // namespace

std::span<const Parameter<ExportSettings>> export_parameters() {
    using Owner = ExportSettings;
    static const std::array table{
        bind<Owner>({"engine", "Engine", "Sets the options that suit a game engine, and names colliders its way.",
                     ValueKind::choice, 0, 0, engines},
                    FIELD(engine)),
        bind<Owner>(
            {"most-sides", "Most sides", "Round tubes with more sides get this many. Automatic keeps each path's own.",
             ValueKind::count, 3, limits::sides},
            FIELD(most_sides)),
        bind<Owner>({"textured-rope", "Textured rope", "Ropes become light tubes whose texture shows the strands."},
                    FIELD(textured_rope)),
        bind<Owner>({"lods", "Extra LODs", "Coarser levels of detail, each swept again with half the sides.",
                     ValueKind::count, 0, 4},
                    FIELD(lods)),
        bind<Owner>({"colliders", "Colliders", "Adds a convex collider for each straight and each part of a bend."},
                    FIELD(colliders)),
        bind<Owner>({"pivot", "Pivot",
                     "The point at (0, 0, 0): the project's origin, the mesh's centre, the middle of its bottom, or "
                     "the path's start.",
                     ValueKind::choice, 0, 0, pivots},
                    FIELD(pivot)),
        bind<Owner>({"merge", "One object", "Merges the paths into one object."}, FIELD(merge)),
        bind<Owner>({"on-bed", "Rest on the bed", "Moves an STL or 3MF so that its lowest x, y and z are 0."},
                    FIELD(on_bed)),
        bind<Owner>({"selection-only", "Selection only", "Leaves out the paths that are not selected."},
                    FIELD(selection_only)),
        bind<Owner>({"target", "File", "Where the editor last exported to.", ValueKind::file}, FIELD(target)),
    };
    return table;
}

ExportSettings with_preset(ExportSettings settings, Engine engine) {
    settings.engine = engine;
    settings.most_sides = engine == Engine::none ? std::nullopt : std::optional(12);
    settings.textured_rope = engine != Engine::none;
    // Godot makes its own levels of detail, and Unity makes no colliders from names.
    settings.lods = engine == Engine::unity || engine == Engine::unreal ? 2 : 0;
    settings.colliders = engine == Engine::godot || engine == Engine::unreal;
    return settings;
}

}  // namespace tubewright
