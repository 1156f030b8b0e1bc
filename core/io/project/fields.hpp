#pragma once

#include <array>
#include <span>

#include "core/document/document.hpp"
#include "core/document/parameters.hpp"

/// The parts of a project that are not settings of a path, described as settings are, so that one piece of code
/// reads, checks and writes them all.
namespace tubewright {

[[nodiscard]] std::span<const Parameter<Reference>> reference_fields();
[[nodiscard]] std::span<const Parameter<Viewpoint>> camera_fields();
/// Whether it is hidden and locked.
[[nodiscard]] std::span<const Parameter<Path>> path_fields();
/// These describe an attachment, apart from its ids and the name of a model's object.
[[nodiscard]] std::span<const Parameter<OnPath>> hold_fields();
[[nodiscard]] std::span<const Parameter<PathSeat>> path_seat_fields();
[[nodiscard]] std::span<const Parameter<ModelSeat>> model_seat_fields();
/// The unit.
[[nodiscard]] std::span<const Parameter<Document>> document_fields();

inline constexpr ParameterInfo position_field{.name = "at", .kind = ValueKind::offset};

}  // namespace tubewright
