#include "core/sweep/profile.hpp"

namespace tubewright {
namespace {

/// The nearest whole number of repeats in both directions, and at least one in all.
Vec2 whole_repeats(Vec2 direction, double count) {
    return glm::round(direction * std::max(count, 1.0));
}

Result<Skin> make_skin(const Polygon& polygon, Facing facing, Vec2 around, bool convex) {
    Skin skin{wall_stencil(polygon, facing, around), flat_stencil(polygon, facing), {}, convex, facing};
    if (convex) {
        const auto centre = static_cast<std::uint32_t>(polygon.size());
        for (std::uint32_t i = 0; i < centre; ++i) skin.cover.insert(skin.cover.end(), {centre, i, (i + 1) % centre});
        return skin;
    }
    std::optional<std::vector<std::uint32_t>> cover = triangulate(polygon, {});
    if (!cover) return fail(std::string(too_fine_to_cap));
    skin.cover = std::move(*cover);
    return skin;
}

}  // namespace

Vec2 Profile::uv_rate(double length, bool closed) const {
    return closed ? whole_repeats(along, length / tile) / length : along / tile;
}

Result<Profile> make_profile(const SectionOptions& section_options, const TextureOptions& texture) {
    Result<Section> section = make_section(section_options);
    if (!section) return fail(section.error());
    Profile profile{.section = std::move(*section)};
    const Section& made = profile.section;
    profile.tile = texture.tile.value_or(made.perimeter);
    const double rotation = to_radians(texture.rotation);
    const Vec2 around = whole_repeats({std::cos(rotation), std::sin(rotation)}, made.perimeter / profile.tile);
    profile.along = glm::normalize(Vec2(-around.y, around.x));

    Result<Skin> outer = make_skin(made.outer, Facing::outward, around, made.convex);
    Result<Skin> bore = made.hollow() ? make_skin(made.bore, Facing::inward, around, made.convex) : Skin{};
    if (!outer || !bore) return fail(outer ? bore.error() : outer.error());
    profile.outer = std::move(*outer);
    profile.bore = std::move(*bore);
    profile.bore.inset = made.bore_inset;

    const auto note = [&](const std::vector<std::uint32_t>& pattern) {
        profile.fingerprint = hashed(profile.fingerprint, pattern.size() + 1);
        for (const std::uint32_t index : pattern) profile.fingerprint = hashed(profile.fingerprint, index);
    };
    for (const Skin* skin : {&profile.outer, &profile.bore}) {
        for (const auto* pattern : {&skin->wall.band, &skin->flat.band, &skin->cover}) note(*pattern);
    }
    note(made.rim);
    return profile;
}

}  // namespace tubewright
