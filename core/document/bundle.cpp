// Where the members of a bundle lie in its section.

#include "core/document/bundle.hpp"

#include "core/sweep/section.hpp"

namespace tubewright {
namespace {

TubeOptions one_member(const Style& style) {
    TubeOptions tube = style.tube;
    if (style.rope.construction != Construction::none) {
        tube.section = {.radius = tube.section.radius, .sides = tube.section.sides, .seam = tube.section.seam};
        // Strands and links stand in for the tube's own faces.
        tube.faces = !style.rope.strands && style.rope.construction != Construction::chain;
    }
    return tube;
}

/// Packs the members, one unit apart, into the smallest set of concentric rings.
std::vector<Vec2> packed_round(int count) {
    struct Packing {
        double radius;
        int outer;  ///< how many the outermost ring holds
    };
    std::vector<Packing> best{{-1, 0}, {0, 1}};
    for (int total = 2; total <= count; ++total) {
        Packing tightest{infinity, 0};
        for (int outer = 2; outer <= total; ++outer) {
            const double radius = std::max(best[total - outer].radius + 1, 0.5 / std::sin(pi / outer));
            if (radius < tightest.radius - 1e-9) tightest = {radius, outer};
        }
        best.push_back(tightest);
    }
    std::vector<Vec2> centres;
    for (int left = count; left > 0; left -= best[left].outer) {
        const auto [radius, outer] = best[left];
        // Two lie at the bottom, as they would on a floor.
        for (int i = 0; i < outer; ++i) {
            const double angle = pi * (2 * i + 1) / outer;
            centres.emplace_back(radius * std::sin(angle), -radius * std::cos(angle));
        }
    }
    return centres;
}

}  // namespace

double member_size(const Style& style) {
    const Result<Section> section = make_section(one_member(style).section);
    return section ? section->radius * section->reach : style.tube.section.radius;
}

double bend_radius_of(const Style& style) {
    return line_options(style).curve.elbow.bend_radius.value_or(usual_bend_radius(member_size(style)));
}

double bundle_spacing(const Style& style) {
    const double size = member_size(style);
    return style.bundle.spacing.value_or(2.1 * (size + fitting_rim(style.fittings, size)) + style.clearance);
}

std::vector<Vec2> member_offsets(const Style& style) {
    const int count = style.bundle.count;
    std::vector<Vec2> offsets;
    if (style.bundle.layout == BundleLayout::round) {
        offsets = packed_round(count);
    } else {
        for (int i = 0; i < count; ++i) offsets.emplace_back((count - 1) / 2.0 - i, 0);
    }
    const double spacing = bundle_spacing(style);
    for (Vec2& offset : offsets) offset *= Vec2(style.bundle.mirrored ? -spacing : spacing, spacing);
    return offsets;
}

bool members_hang_level(const Style& style, const Centreline& line) {
    if (style.bundle.layout == BundleLayout::loose) return !line.hangs.empty();
    const TubeOptions& tube = style.tube;
    return style.bundle.layout == BundleLayout::flat && tube.curve.kind().hangs && tube.roll == 0 && tube.twist == 0;
}

TubeOptions line_options(const Style& style) {
    TubeOptions tube = one_member(style);
    if (style.bundle.count == 1) return tube;
    tube.faces = false;
    double furthest = 0;
    double lowest = 0;
    for (const Vec2 offset : member_offsets(style)) {
        furthest = std::max(furthest, glm::length(offset));
        lowest = std::min(lowest, offset.y);
    }
    ElbowOptions& elbow = tube.curve.elbow;
    if (!elbow.bend_radius && !elbow.setback) elbow.bend_radius = usual_bend_radius(member_size(style)) + furthest;
    tube.curve.hang.ground -= lowest;
    return tube;
}

}  // namespace tubewright
