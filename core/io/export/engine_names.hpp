#pragma once

#include "core/io/export/export_plan.hpp"

namespace tubewright {

/// Returns the name by which the engine knows a mesh's collider. Numbers count from 1.
[[nodiscard]] std::string collider_name(Engine engine, const std::string& mesh, std::size_t number);

/// Warns of what the engine's manual says that it will do with objects of these names, where that is a surprise.
void warn_of_engine(const ExportSettings& settings, std::span<const std::string> objects, ExportReport& report);

}  // namespace tubewright
