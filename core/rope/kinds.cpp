#include "core/rope/kinds.hpp"

#include "core/rope/rope_look.hpp"

namespace tubewright {

PathKind kind_of(const Style& style) {
    if (style.rope.construction == Construction::none) return PathKind::pipe;
    return style.rope.construction == Construction::chain ? PathKind::chain : PathKind::rope;
}

Style usual_style(PathKind kind) {
    Style style;
    if (kind == PathKind::pipe) return style;
    set_construction(style, kind == PathKind::rope ? Construction::laid3 : Construction::chain);
    style.tube.curve.smoothing = Smoothing::spline;
    style.tube.section.radius = kind == PathKind::rope ? 0.01 : 0.0144;
    return style;
}

std::string_view noun_for(const Style& style) {
    if (kind_of(style) != PathKind::pipe) return kind_of(style) == PathKind::rope ? "Rope" : "Chain";
    return style.tube.curve.kind().hangs ? "Cable" : "Pipe";
}

void set_construction(Style& style, Construction construction) {
    if (style.material == Material{usual_material(style.rope.construction)}) {
        style.material.preset = usual_material(construction);
    }
    style.rope.construction = construction;
}

void set_smoothing(Style& style, Smoothing smoothing) {
    CurveOptions& curve = style.tube.curve;
    if (kind_of(smoothing).hangs && !curve.kind().hangs) curve.hang.on_ground = true;
    curve.use(smoothing);
}

}  // namespace tubewright
