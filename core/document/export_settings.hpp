#pragma once

#include <optional>
#include <span>

#include "core/document/path.hpp"

namespace tubewright {

/// Decides how levels of detail and colliders are named.
enum class Engine { none, godot, unity, unreal };

/// The point of an object that its file or node calls (0, 0, 0).
enum class Pivot { origin, centre, bottom, start };

/// How a project becomes a mesh file. `export_parameters` lists these.
struct ExportSettings {
    Engine engine = Engine::none;
    std::optional<int> most_sides;
    bool textured_rope = false;
    int lods = 0;  ///< coarser levels after the full one
    bool colliders = false;
    Pivot pivot = Pivot::origin;
    bool merge = false;
    bool on_bed = false;
    bool selection_only = false;
    LinkedFile target;  ///< of the editor's last export

    bool operator==(const ExportSettings&) const = default;
};

template <class Owner>
struct Parameter;

[[nodiscard]] std::span<const Parameter<ExportSettings>> export_parameters();

/// The settings with the engine, and with the sides, rope, levels of detail and colliders that suit it.
[[nodiscard]] ExportSettings with_preset(ExportSettings settings, Engine engine);

}  // namespace tubewright
