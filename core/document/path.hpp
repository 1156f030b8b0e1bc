#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/curve/node.hpp"
#include "core/document/attachment.hpp"
#include "core/document/bender.hpp"
#include "core/document/fitting_options.hpp"
#include "core/document/rope_options.hpp"
#include "core/sweep/tube_options.hpp"

namespace tubewright {

enum class MaterialPreset {
    steel,
    galvanised,
    copper,
    painted,
    rusty,
    pvc,
    rubber_hose,
    conduit,
    hazard,
    hemp_rope,
    nylon_braid,
    wire_rope,
    uv_checker,
    yarn,
    filament,
};

/// An 8-bit sRGB colour.
struct Colour {
    std::uint8_t red = 255;
    std::uint8_t green = 255;
    std::uint8_t blue = 255;

    auto operator<=>(const Colour&) const = default;
};

/// A file that a project refers to. It is absolute here, and relative to the project in the project's file.
struct LinkedFile {
    std::string path;  ///< UTF-8; empty for none

    auto operator<=>(const LinkedFile&) const = default;
};

/// A material from the library, with any of its maps replaced by the user's own images.
struct Material {
    MaterialPreset preset = MaterialPreset::steel;
    std::optional<Colour> colour;  ///< multiplies the colour map, in place of the preset's own colour
    LinkedFile colour_image;
    LinkedFile normal_image;
    LinkedFile roughness_image;

    auto operator<=>(const Material&) const = default;
};

/// The stock size that a section was taken from. `stock_name` says whether the section still has that size.
struct StockLabel {
    std::string name;
    double diameter = 0;
    double wall = 0;

    bool operator==(const StockLabel&) const = default;
};

/// Every setting of a path. `style_parameters` lists them.
struct Style {
    TubeOptions tube;
    Material material;
    double clearance = 0;  ///< a gap smaller than this is a clash
    RopeOptions rope;
    BundleOptions bundle;
    std::vector<Colour> strand_colours;  ///< taken in turn by a rope's strands, or by a bundle's members
    FittingOptions fittings;
    StockLabel stock;
    Bender bender;

    bool operator==(const Style&) const = default;
};

struct Path {
    PathId id = 0;
    std::string name;
    Style style;
    std::vector<Node> nodes;              ///< their ids are distinct
    bool hidden = false;                  ///< left out of the view, exports and checks
    bool locked = false;                  ///< cannot be picked in the view
    std::vector<Attachment> attachments;  ///< at most one for each node
    std::vector<Valve> valves;

    bool operator==(const Path&) const = default;
};

/// The paths that this one is attached to, in order and each once.
[[nodiscard]] std::vector<PathId> hosts_of(const Path& path);

/// Paths are immutable, and shared between the versions of a document that they are the same in.
using PathPtr = std::shared_ptr<const Path>;

}  // namespace tubewright
