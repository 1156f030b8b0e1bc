#pragma once

#include <cstdint>
#include <filesystem>
#include <map>

namespace tubewright {

/// A stamp changes when its file is written, replaced, made or removed.
struct FileStamp {
    std::uintmax_t size = 0;
    std::filesystem::file_time_type written;

    bool operator==(const FileStamp&) const = default;
};

using FileStamps = std::map<std::filesystem::path, FileStamp>;

/// All missing files have the same stamp.
[[nodiscard]] inline FileStamp stamp_of(const std::filesystem::path& file) {
    std::error_code missing;
    return {std::filesystem::file_size(file, missing), std::filesystem::last_write_time(file, missing)};
}

/// Returns the stamps that the same files have now.
[[nodiscard]] inline FileStamps restamped(FileStamps stamps) {
    for (auto& [file, stamp] : stamps) stamp = stamp_of(file);
    return stamps;
}

}  // namespace tubewright
