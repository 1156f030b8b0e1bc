#pragma once

#include "assets/generator/noise.hpp"

/// Each pattern gives the surface at a point of a square tile, which wraps once round a tube. Seen from outside, u
/// runs to the right round the tube and v down along it.
namespace tubewright::generator {

struct Texel {
    Vec3 colour{1};     ///< linear; the preset's colour multiplies it
    double height = 0;  ///< in tile widths
    double roughness = 0.5;
    double metallic = 1;  ///< the preset's factor multiplies it
};

using Pattern = Texel (*)(Vec2 uv);

Texel steel(Vec2 uv);
Texel galvanised(Vec2 uv);
Texel copper(Vec2 uv);
Texel rusty(Vec2 uv);

Texel painted(Vec2 uv);
Texel pvc(Vec2 uv);
Texel rubber_hose(Vec2 uv);
Texel conduit(Vec2 uv);
Texel hazard(Vec2 uv);

Texel hemp_rope(Vec2 uv);
Texel nylon_braid(Vec2 uv);
Texel wire_rope(Vec2 uv);
Texel yarn(Vec2 uv);
Texel filament(Vec2 uv);

Texel uv_checker(Vec2 uv);
Texel placeholder(Vec2 uv);

}  // namespace tubewright::generator
