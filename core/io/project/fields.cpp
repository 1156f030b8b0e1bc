#include "core/io/project/fields.hpp"

#include <array>

#include "core/document/bind.hpp"

namespace tubewright {
namespace {

constexpr double largest = std::numeric_limits<double>::max();

}  // namespace

std::span<const Parameter<Reference>> reference_fields() {
    static const std::array table{
        bind<Reference>({.name = "file", .kind = ValueKind::file}, FIELD(file)),
        bind<Reference>({.name = "unit", .kind = ValueKind::choice, .choices = unit_symbols}, FIELD(unit)),
        bind<Reference>({.name = "up", .kind = ValueKind::choice, .choices = up_axis_names}, FIELD(up)),
        bind<Reference>({.name = "offset", .kind = ValueKind::offset}, FIELD(offset)),
        bind<Reference>({.name = "hidden"}, FIELD(hidden)),
        bind<Reference>({.name = "solids", .kind = ValueKind::choice, .choices = solids_names}, FIELD(solids)),
    };
    return table;
}

std::span<const Parameter<Viewpoint>> camera_fields() {
    static const std::array table{
        bind<Viewpoint>({.name = "target", .kind = ValueKind::offset}, FIELD(target)),
        bind<Viewpoint>({.name = "distance", .kind = ValueKind::length, .min = 1e-12, .max = 1e15}, FIELD(distance)),
        bind<Viewpoint>({.name = "yaw", .kind = ValueKind::angle, .min = -largest, .max = largest}, FIELD(yaw)),
        bind<Viewpoint>({.name = "pitch", .kind = ValueKind::angle, .min = -360, .max = 360}, FIELD(pitch)),
        bind<Viewpoint>({.name = "orthographic"}, FIELD(orthographic)),
    };
    return table;
}

std::span<const Parameter<Path>> path_fields() {
    static const std::array table{
        bind<Path>({.name = "hidden"}, FIELD(hidden)),
        bind<Path>({.name = "locked"}, FIELD(locked)),
    };
    return table;
}

std::span<const Parameter<OnPath>> hold_fields() {
    static constexpr std::array<std::string_view, 2> holds{"branch", "tie"};
    static const std::array table{
        bind<OnPath>({.name = "as", .kind = ValueKind::choice, .choices = holds}, FIELD(hold))};
    return table;
}

std::span<const Parameter<PathSeat>> path_seat_fields() {
    static const std::array table{
        bind<PathSeat>({.name = "along", .kind = ValueKind::percent, .min = 0, .max = 100}, FIELD(along)),
        bind<PathSeat>({.name = "offset", .kind = ValueKind::offset}, FIELD(offset)),
        bind<PathSeat>({.name = "from_was", .kind = ValueKind::offset}, FIELD(leg_was[0])),
        bind<PathSeat>({.name = "to_was", .kind = ValueKind::offset}, FIELD(leg_was[1])),
        bind<PathSeat>({.name = "node_was", .kind = ValueKind::offset}, FIELD(node_was)),
    };
    return table;
}

std::span<const Parameter<ModelSeat>> model_seat_fields() {
    static const std::array table{
        bind<ModelSeat>({.name = "point", .kind = ValueKind::offset}, FIELD(point)),
        bind<ModelSeat>({.name = "normal", .kind = ValueKind::offset}, FIELD(normal)),
        bind<ModelSeat>({.name = "gap", .kind = ValueKind::length, .min = -largest, .max = largest}, FIELD(gap)),
        bind<ModelSeat>({.name = "low_was", .kind = ValueKind::offset}, FIELD(bounds_were[0])),
        bind<ModelSeat>({.name = "high_was", .kind = ValueKind::offset}, FIELD(bounds_were[1])),
        bind<ModelSeat>({.name = "node_was", .kind = ValueKind::offset}, FIELD(node_was)),
    };
    return table;
}

std::span<const Parameter<Document>> document_fields() {
    static const std::array table{
        bind<Document>({.name = "display_unit", .kind = ValueKind::choice, .choices = unit_symbols}, FIELD(unit)),
    };
    return table;
}

}  // namespace tubewright
