#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "core/base/result.hpp"
#include "core/io/system/system.hpp"

namespace tubewright {

/// Whether the bytes must reach the disk before they replace the old file. Work that cannot be made again does.
enum class Flush { no, to_disk };

/// Replaces a file all at once or not at all, by writing a temporary file beside it and renaming that.
/// It follows a symbolic link, keeps the old file's permissions, and refuses a read-only file.
/// After the first failure it writes nothing more, and `status` says why. Errors name the file.
class AtomicFile {
public:
    explicit AtomicFile(std::filesystem::path file);
    AtomicFile(const AtomicFile&) = delete;
    AtomicFile& operator=(const AtomicFile&) = delete;
    /// Leaves no trace unless `commit` succeeded.
    ~AtomicFile();

    /// Small pieces are buffered, and large ones go straight to the system.
    void write(std::string_view bytes);
    /// Changes bytes that have been written.
    void overwrite(std::uint64_t offset, std::string_view bytes);
    /// Ends the writing, so that several files can all be known to be whole before any is committed.
    [[nodiscard]] Result<> close(Flush flush = Flush::no);
    /// Closes the file if need be, and puts it in place.
    [[nodiscard]] Result<> commit(Flush flush = Flush::no);

    [[nodiscard]] Result<> status() const;
    [[nodiscard]] const std::filesystem::path& file() const { return file_; }
    /// The folder that holds the temporary file: that of the file, or of the end of its symbolic link.
    [[nodiscard]] std::filesystem::path folder() const;
    [[nodiscard]] std::uint64_t size() const { return size_; }

private:
    void send(std::uint64_t offset, std::string_view bytes);
    void send_buffer();
    void keep_failure(const Result<>& outcome);

    std::filesystem::path file_;
    std::filesystem::path target_;
    std::filesystem::path temporary_;
    std::optional<LockedFile> output_;  ///< Its lock tells other processes that the temporary file is in use.
    std::string buffer_;
    std::uint64_t size_ = 0;
    bool closed_ = false;
    std::optional<Error> failure_;
};

/// Removes the temporary files that killed processes left in the folder. Those that are being written stay.
void remove_abandoned_temporaries(const std::filesystem::path& folder);

/// Replaces a file through an `AtomicFile`, and clears its folder of abandoned temporary files.
[[nodiscard]] Result<> write_file(const std::filesystem::path& file, std::string_view bytes, Flush flush = Flush::no);

}  // namespace tubewright
