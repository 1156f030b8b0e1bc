#include "app/workbench/recovery.hpp"

#include <fmt/core.h>

#include <fstream>
#include <random>

#include "core/io/files/atomic_file.hpp"
#include "core/io/files/files.hpp"
#include "core/io/project.hpp"

namespace tubewright {
namespace {

namespace fs = std::filesystem;

/// The lock file also holds the name of the original project.
fs::path lock_of(fs::path file) {
    return file.replace_extension(".lock");
}

}  // namespace

std::unique_ptr<RecoveryCopy> RecoveryCopy::claim(const fs::path& file) {
    Result<LockedFile> lock = LockedFile::claim(lock_of(file), LockedFile::IfMissing::create);
    return lock ? std::make_unique<RecoveryCopy>(file, std::move(*lock)) : nullptr;
}

fs::path RecoveryCopy::original() const {
    return read_file(lock_of(file_)).value_or("");
}

Result<> RecoveryCopy::write(const Document& document, const fs::path& original_file,
                             const std::stop_token& stop) const {
    // The name is written in place, because the lock is on this very file.
    if (original() != original_file) std::ofstream(lock_of(file_)) << original_file.string();
    return save_project(document, file_, {.stop = stop});
}

void RecoveryCopy::remove() const {
    std::error_code ignored;
    fs::remove(file_, ignored);
    fs::remove(lock_of(file_), ignored);
}

Recovery::Recovery(const fs::path& state_folder, Wake wake)
    : folder_(state_folder / "recovery"), wake_(std::move(wake)) {}

Result<> Recovery::write(const Document& document, const fs::path& original, const std::stop_token& stop) {
    if (!copy_) {
        std::error_code error;
        fs::create_directories(folder_, error);
        fs::permissions(folder_, fs::perms::owner_all, error);
        std::random_device random;
        copy_ =
            RecoveryCopy::claim(folder_ / fmt::format("unsaved-{:08x}{:08x}{}", random(), random(), project_extension));
    }
    return copy_ ? copy_->write(document, original, stop)
                 : fail(in_file(folder_, {"this folder cannot be written to"}));
}

void Recovery::keep(Document document, fs::path original) {
    worker_.post([this, document = std::move(document), original = std::move(original)](const std::stop_token& stop) {
        const Result<> written = write(document, original, stop);
        if (stop.stop_requested()) return;
        if (!std::exchange(failing_, !written) && !written) {
            const std::scoped_lock lock(mutex_);
            failure_ = written.error();
            wake_();
        }
        sleep_unless_stopped(std::chrono::seconds(1), stop);
    });
}

void Recovery::discard() {
    worker_.interrupt();
    worker_.wait();
    if (copy_) std::exchange(copy_, nullptr)->remove();
}

void Recovery::adopt(std::shared_ptr<RecoveryCopy> copy) {
    discard();
    copy_ = std::move(copy);
}

std::unique_ptr<RecoveryCopy> Recovery::claim_abandoned() const {
    remove_abandoned_temporaries(folder_);
    std::error_code error;
    std::vector<std::pair<fs::file_time_type, fs::path>> files;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder_, error)) {
        if (entry.path().extension() == project_extension)
            files.emplace_back(entry.last_write_time(error), entry.path());
    }
    std::ranges::sort(files, std::greater());
    for (const auto& [time, file] : files) {
        if (std::unique_ptr<RecoveryCopy> copy = RecoveryCopy::claim(file)) return copy;
    }
    return nullptr;
}

std::optional<Error> Recovery::take_failure() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(failure_, std::nullopt);
}

}  // namespace tubewright
