#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

#include "core/base/progress.hpp"
#include "core/base/result.hpp"

/// Everything that the program asks of the operating system beyond standard C++. posix.cpp implements it, and a port
/// needs one more file like that.
namespace tubewright {

/// Returns the system's words for an `errno`, in the style of an `Error`.
[[nodiscard]] std::string system_message(int code);

/// A file that is open for writing, and locked against other `LockedFile`s in any process. The system lets go of the
/// lock when its owner dies, however that happens, so a file that can be locked has been abandoned.
/// Errors give the cause, and do not name the file.
class LockedFile {
public:
    /// Makes a new file that is to take the place of `target`, with its owner and permissions if it exists.
    /// It fails if the target is read-only or is not an ordinary file.
    [[nodiscard]] static Result<LockedFile> create_to_replace(const std::filesystem::path& file,
                                                              const std::filesystem::path& target);
    enum class IfMissing { fail, create };
    /// Opens a file that nothing else has locked. It does not wait, and does not follow a symbolic link.
    [[nodiscard]] static Result<LockedFile> claim(const std::filesystem::path& file, IfMissing if_missing);

    LockedFile(LockedFile&& other) noexcept;
    LockedFile& operator=(LockedFile&& other) noexcept;
    ~LockedFile();

    [[nodiscard]] Result<> write_at(std::uint64_t offset, std::string_view bytes) const;
    /// Waits until the bytes are on the disk.
    [[nodiscard]] Result<> flush_to_disk() const;
    /// Reports a failure that the system has put off, as a network drive does. The file stays open and locked.
    [[nodiscard]] Result<> check_written() const;

private:
    explicit LockedFile(std::intptr_t handle) : handle_(handle) {}

    std::intptr_t handle_;
};

/// The folders in which the program keeps a user's own files.
struct Folders {
    std::filesystem::path config;  ///< remembered settings
    std::filesystem::path state;   ///< recovery copies, and the record of where projects export to
    std::filesystem::path data;    ///< unpacked examples

    /// Follows the XDG base directory rules.
    [[nodiscard]] static Folders of_user();
    [[nodiscard]] static std::filesystem::path home();
};

/// While this lives, Ctrl+C and its like cancel the job that uses `progress`. They end the program only afterwards,
/// when the job's temporary files are gone.
class HeldSignals {
public:
    HeldSignals();
    HeldSignals(const HeldSignals&) = delete;
    HeldSignals& operator=(const HeldSignals&) = delete;
    ~HeldSignals();

    [[nodiscard]] Progress progress();

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// Makes a write past the user's limit on file size fail as one to a full disk does, and not end the program.
void survive_file_size_limit();

}  // namespace tubewright
