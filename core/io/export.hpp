#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/io/progress.hpp"
#include "core/scene/scene.hpp"

namespace tubewright {

struct ExportReport {
    std::vector<std::filesystem::path> files;  ///< the one that was asked for, then its side files
    std::uint64_t bytes = 0;                   ///< of them all
    std::size_t triangles = 0;
    std::size_t paths = 0;
    std::size_t hidden_paths = 0;      ///< these are left out
    std::optional<Vec3> local_origin;  ///< where the file's origin stands in the document, if it had to move
    std::vector<std::string> warnings;
};

/// With their dots, the usual one first.
[[nodiscard]] std::vector<std::string_view> export_extensions();

/// Writes the scene in the format that the file's extension names: all its files, or none. A side file whose name
/// is taken by an unrelated file gets another name. An empty scene, or one with an error, is refused.
/// Errors name the file. The report does not list the paths' problems: `find_problems` does.
[[nodiscard]] Result<ExportReport> export_scene(const Scene& scene, const std::filesystem::path& file,
                                                const Progress& progress = {});

/// One line that says what went where, the local origin and hidden paths included.
[[nodiscard]] std::string describe(const ExportReport& report, Unit unit);

}  // namespace tubewright
