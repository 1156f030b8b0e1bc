#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "core/document/export_settings.hpp"
#include "core/document/path_set.hpp"
#include "core/document/units.hpp"

namespace tubewright {

enum class UpAxis { z, y };
inline constexpr std::array<std::string_view, 2> up_axis_names{"z", "y"};

/// Which of a reference model's closed shapes are solid, so that a tube wholly inside one is a clash.
enum class Solids {
    automatic,  ///< all but rooms, which are the shapes that a person could stand in
    all,        ///< rooms too, unless their faces point inward
    none,       ///< only the surfaces count
};
inline constexpr std::array<std::string_view, 3> solids_names{"auto", "all", "none"};

/// A model that paths are laid out around. It is linked, not copied, and is never exported.
struct Reference {
    LinkedFile file;
    Unit unit = Unit::m;  ///< of the numbers in the file
    UpAxis up = UpAxis::y;
    Vec3 offset{};  ///< where the file's origin stands
    bool hidden = false;
    Solids solids = Solids::automatic;
    ReferenceId id = 0;  ///< `apply` gives one to a link that has none

    bool operator==(const Reference&) const = default;
};

/// Where the camera stands: `distance` back from `target`.
struct Viewpoint {
    Vec3 target{};
    double distance = 8;
    double yaw = 0;     ///< degrees anticlockwise from above; at 0 the camera looks along +Y
    double pitch = 35;  ///< degrees down from level
    bool orthographic = false;

    bool operator==(const Viewpoint&) const = default;
};

/// A project, as plain values that are cheap to copy.
struct Document {
    Unit unit = Unit::m;
    PathSet paths;
    PathId last_path_id = 0;  ///< no path has a higher id
    Style next_style;         ///< what the next path that is drawn starts with
    std::vector<Reference> references;
    std::optional<Viewpoint> camera;  ///< as it was when the project was saved
    ExportSettings export_settings;

    /// Adds the path under a new id, which it returns. It names the path if it has no name, and numbers the nodes
    /// from 1 unless they have distinct ids already.
    PathId add(Path path);
    /// Gives an id to each reference that has none.
    void number_references();

    bool operator==(const Document&) const = default;
};

}  // namespace tubewright
