#pragma once

#include <filesystem>
#include <optional>

#include "core/base/result.hpp"
#include "core/io/files/file_stamps.hpp"

/// A project says where it exports to, but anyone may have written the project. So the editor keeps its own record, in
/// the user's state folder, of the place that this user last exported each project to.
namespace tubewright {

/// The file that an export wrote, as it was just afterwards.
struct ExportRecord {
    std::filesystem::path file;  ///< with every symbolic link followed, so that a link that is turned elsewhere shows
    FileStamp stamp;

    /// Describes the file as it is now.
    [[nodiscard]] static ExportRecord of(const std::filesystem::path& file);
    bool operator==(const ExportRecord&) const = default;
};

/// Returns nothing if the user has not exported the project, or the record is damaged.
[[nodiscard]] std::optional<ExportRecord> load_export_record(const std::filesystem::path& project,
                                                             const std::filesystem::path& state_folder);
[[nodiscard]] Result<> save_export_record(const ExportRecord& record, const std::filesystem::path& project,
                                          const std::filesystem::path& state_folder);

}  // namespace tubewright
