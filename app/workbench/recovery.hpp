#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "app/editor/worker.hpp"
#include "core/document/document.hpp"
#include "core/io/system/system.hpp"

namespace tubewright {

/// A recovery copy, which is an ordinary project, and the lock that says a running editor owns it.
class RecoveryCopy {
public:
    /// Returns null if another editor holds the copy, or its lock cannot be made.
    [[nodiscard]] static std::unique_ptr<RecoveryCopy> claim(const std::filesystem::path& file);
    RecoveryCopy(std::filesystem::path file, LockedFile lock) : file_(std::move(file)), lock_(std::move(lock)) {}

    [[nodiscard]] const std::filesystem::path& file() const { return file_; }
    /// Returns the project that this is a copy of, or an empty name for one that was never saved.
    [[nodiscard]] std::filesystem::path original() const;
    [[nodiscard]] Result<> write(const Document& document, const std::filesystem::path& original,
                                 const std::stop_token& stop) const;
    void remove() const;

private:
    std::filesystem::path file_;
    LockedFile lock_;
};

/// Keeps a copy of unsaved work up to date, off the interface's thread.
class Recovery {
public:
    Recovery(const std::filesystem::path& state_folder, Wake wake);

    /// The copy holds the document within about a second, plus the time to write it.
    void keep(Document document, std::filesystem::path original);
    /// Removes the copy, because its work is saved or not wanted.
    void discard();

    /// Claims the newest copy that no running editor owns.
    [[nodiscard]] std::unique_ptr<RecoveryCopy> claim_abandoned() const;
    /// Goes on with an abandoned copy as this editor's own, so that its work is never without one.
    void adopt(std::shared_ptr<RecoveryCopy> copy);

    /// Returns, once, why copies have started to fail.
    [[nodiscard]] std::optional<Error> take_failure();

private:
    [[nodiscard]] Result<> write(const Document& document, const std::filesystem::path& original,
                                 const std::stop_token& stop);

    std::filesystem::path folder_;
    Wake wake_;
    std::shared_ptr<RecoveryCopy> copy_;  ///< Only the worker may use this while it is busy.
    bool failing_ = false;                ///< The same goes for this.
    std::mutex mutex_;
    std::optional<Error> failure_;
    Worker worker_;
};

}  // namespace tubewright
