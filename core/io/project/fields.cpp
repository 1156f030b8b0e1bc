#include "core/io/project/fields.hpp"

#include <array>
#include <type_traits>

#include "core/io/import.hpp"

namespace tubewright {
namespace {

constexpr double largest = std::numeric_limits<double>::max();

template <class Owner, auto member>
Parameter<Owner> field(const ParameterInfo& info) {
    using Field = std::remove_cvref_t<decltype(Owner{}.*member)>;
    using Held = std::conditional_t<std::is_enum_v<Field>, int, Field>;
    return {info, [](const Owner& owner) -> Value { return static_cast<Held>(owner.*member); },
            [](Owner& owner, const Value& value) { owner.*member = static_cast<Field>(std::get<Held>(value)); }};
}

}  // namespace

std::span<const Parameter<Reference>> reference_fields() {
    static const std::array table{
        field<Reference, &Reference::file>({.name = "file", .kind = Kind::file}),
        field<Reference, &Reference::unit>({.name = "unit", .kind = Kind::choice, .choices = unit_symbols}),
        field<Reference, &Reference::up>({.name = "up", .kind = Kind::choice, .choices = up_axis_names}),
        field<Reference, &Reference::offset>({.name = "offset", .kind = Kind::offset}),
        field<Reference, &Reference::hidden>({.name = "hidden"}),
    };
    return table;
}

std::span<const Parameter<Viewpoint>> camera_fields() {
    static const std::array table{
        field<Viewpoint, &Viewpoint::target>({.name = "target", .kind = Kind::offset}),
        field<Viewpoint, &Viewpoint::distance>({.name = "distance", .kind = Kind::length, .min = 1e-12, .max = 1e15}),
        field<Viewpoint, &Viewpoint::yaw>({.name = "yaw", .kind = Kind::angle, .min = -largest, .max = largest}),
        field<Viewpoint, &Viewpoint::pitch>({.name = "pitch", .kind = Kind::angle, .min = -360, .max = 360}),
        field<Viewpoint, &Viewpoint::orthographic>({.name = "orthographic"}),
    };
    return table;
}

std::span<const Parameter<Path>> path_fields() {
    static const std::array table{
        field<Path, &Path::hidden>({.name = "hidden"}),
        field<Path, &Path::locked>({.name = "locked"}),
    };
    return table;
}

std::span<const Parameter<Document>> document_fields() {
    static const std::array table{
        field<Document, &Document::unit>({.name = "display_unit", .kind = Kind::choice, .choices = unit_symbols}),
    };
    return table;
}

}  // namespace tubewright
