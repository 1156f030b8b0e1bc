#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "core/base/progress.hpp"
#include "core/scene/scene.hpp"

namespace tubewright {

struct ExportFormat {
    enum class Use { engine, print, centreline };

    std::string_view extension;  ///< with its dot
    std::string_view label;
    Use use;

    /// Whether an export parameter makes any difference to it.
    [[nodiscard]] bool takes(std::string_view parameter) const;
};

/// The usual one first.
[[nodiscard]] std::span<const ExportFormat> export_formats();
/// By the file's extension; null if there is none.
[[nodiscard]] const ExportFormat* export_format_of(const std::filesystem::path& file);
/// The one that the engine imports best.
[[nodiscard]] const ExportFormat& usual_format(Engine engine);
[[nodiscard]] std::vector<std::string_view> export_extensions();

struct ExportOptions {
    ExportSettings settings;
    Unit unit = Unit::m;                   ///< of a centreline, and of lengths in errors
    std::optional<std::set<PathId>> only;  ///< every path if unset
};

struct ExportReport {
    std::vector<std::filesystem::path> files;  ///< the one that was asked for, then its side files
    std::uint64_t bytes = 0;                   ///< of them all
    std::size_t triangles = 0;                 ///< at full detail; 0 for a centreline
    std::size_t paths = 0;
    std::size_t hidden_paths = 0;  ///< these are left out
    std::size_t unselected_paths = 0;
    std::vector<std::size_t> lod_triangles;  ///< of each coarser level
    std::size_t colliders = 0;
    std::optional<Vec3> local_origin;  ///< where the file's origin stands in the document, if it moved
    std::vector<std::string> warnings;
};

/// Writes the scene in the format that the file's extension names: all its files, or none. A side file whose name
/// is taken by an unrelated file gets another name. An empty scene, or one with an error, is refused.
/// Errors name the file. The report does not list the paths' problems: `find_problems` does.
[[nodiscard]] Result<ExportReport> export_scene(const Scene& scene, const std::filesystem::path& file,
                                                const Progress& progress = {}, const ExportOptions& options = {});

/// Whether the file starts by saying that an export wrote it, which a 3MF or a CSV does not.
[[nodiscard]] bool is_an_export(const std::filesystem::path& file);

/// One line that says what went where, the local origin and hidden paths included.
[[nodiscard]] std::string describe(const ExportReport& report, Unit unit);

}  // namespace tubewright
