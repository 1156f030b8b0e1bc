#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "core/base/progress.hpp"
#include "core/io/files/linked_files.hpp"
#include "core/scene/scene.hpp"

namespace tubewright {

class ExportJob;

/// One row of the table of exporters, which is in core/io/export/formats.cpp.
struct ExportFormat {
    enum class Use { engine, print, centreline };
    /// This says how a format holds a scene's objects.
    enum class Layout {
        nodes,     ///< A tree of nodes places meshes, and may place one mesh many times.
        objects,   ///< Each mesh is written where it stands.
        assembly,  ///< The same, but a reader may move each object, so paths that are joined make one.
    };

    std::string_view extension;  ///< with its dot
    std::string_view label;
    Use use;
    std::string_view purpose;  ///< a sentence for the user who is choosing a format
    std::optional<Unit> unit;  ///< of the numbers in the file; unset if it is the document's
    UpAxis up;
    Layout layout;
    std::span<const std::string_view> options;  ///< the export parameters that apply, by name
    std::string_view side_files;                ///< what is written beside the file, in words; empty for nothing
    /// The job keeps a failed write, so a writer fails only for a limit of its format.
    Result<> (*write)(ExportJob& job);

    /// Whether an export parameter makes any difference to this format.
    [[nodiscard]] bool takes(std::string_view parameter) const;
    /// Returns words such as "In m, Y up, with an .mtl and the images beside it."
    [[nodiscard]] std::string conventions() const;
};

/// Lists every format, the usual one first.
[[nodiscard]] std::span<const ExportFormat> export_formats();
/// Finds the format by the file's extension. Returns null if there is none.
[[nodiscard]] const ExportFormat* export_format_of(const std::filesystem::path& file);
/// Returns the format that the engine imports best.
[[nodiscard]] const ExportFormat& usual_format(Engine engine);
[[nodiscard]] std::vector<std::string_view> export_extensions();

struct ExportOptions {
    ExportSettings settings;
    Unit unit = Unit::m;                   ///< of a centreline, and of lengths in errors
    std::optional<std::set<PathId>> only;  ///< every path if unset
    /// The report names each of the user's images that is not in this folder, and all of them if it is empty.
    std::filesystem::path project_folder;
    /// No file of the export replaces one of these. `protected_files` lists a document's.
    std::vector<ProtectedFile> protect;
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
    std::optional<Vec3> local_origin;                ///< where the file's origin stands in the document, if it moved
    std::set<std::filesystem::path> outside_images;  ///< included, from outside the project's folder
    std::vector<std::string> warnings;
};

/// Writes the scene in the format that the file's extension names: all its files, or none. A side file whose name
/// is taken by an unrelated or edited file gets another name. An empty scene, or one with an error, is refused.
/// Errors name the file. The report does not list the paths' problems: `find_problems` does.
[[nodiscard]] Result<ExportReport> export_scene(const Scene& scene, const std::filesystem::path& file,
                                                const Progress& progress = {}, const ExportOptions& options = {});

/// Returns those of a project's problems that an export should report: the problems of its own paths, their clashes
/// with paths that it leaves out, and those of the whole project, such as a missing model.
[[nodiscard]] std::vector<Problem> problems_of_export(std::vector<Problem> problems, const ExportOptions& options);

/// Returns one line that says what went where, with the local origin, hidden paths and images from elsewhere.
[[nodiscard]] std::string describe(const ExportReport& report, Unit unit);

}  // namespace tubewright
