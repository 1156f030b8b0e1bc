#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <stop_token>
#include <tuple>
#include <utility>

#include "core/document/text.hpp"
#include "core/io/system/system.hpp"

namespace tubewright {
namespace {

namespace fs = std::filesystem;

constexpr std::array ending_signals{SIGINT, SIGTERM, SIGHUP};

Result<> outcome_of_call(bool succeeded) {
    if (succeeded) return {};
    return fail(system_message(errno));
}

/// The XDG rules say to ignore a relative path.
fs::path folder_from_environment(const char* variable, const fs::path& otherwise) {
    const char* value = std::getenv(variable);
    return value && fs::path(value).is_absolute() ? value : otherwise;
}

bool has_been_removed(int descriptor) {
    struct stat status{};
    return ::fstat(descriptor, &status) == 0 && status.st_nlink == 0;
}

}  // namespace

std::string system_message(int code) {
    const std::string message = std::generic_category().message(code);
    return lower_case(message.substr(0, 1)) + message.substr(1);
}

Result<LockedFile> LockedFile::create_to_replace(const fs::path& file, const fs::path& target) {
    struct stat old{};
    const bool exists = ::stat(target.c_str(), &old) == 0;
    if (!exists && errno != ENOENT) return fail(system_message(errno));
    if (exists && !S_ISREG(old.st_mode))
        return fail(S_ISDIR(old.st_mode) ? "it is a folder" : "it is not an ordinary file");
    if (exists && ((old.st_mode & 0222) == 0 || ::access(target.c_str(), W_OK) != 0)) return fail("it is read-only");

    while (true) {
        const int descriptor = ::open(file.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, exists ? 0600 : 0666);
        if (descriptor < 0) return fail(system_message(errno));
        LockedFile created(descriptor);
        // Where the file system has no locks, nothing can claim the file either.
        std::ignore = ::flock(descriptor, LOCK_EX);
        // Another process may have taken it for abandoned in the moment before it was locked.
        if (has_been_removed(descriptor) && ::access(file.c_str(), F_OK) != 0) continue;
        if (exists) {
            // Only root may give a file away, and some file systems have no permissions, so neither is a failure.
            std::ignore = ::fchown(descriptor, ::geteuid() == 0 ? old.st_uid : ::geteuid(), old.st_gid);
            std::ignore = ::fchmod(descriptor, old.st_mode & 0777);
        }
        return created;
    }
}

Result<LockedFile> LockedFile::claim(const fs::path& file, IfMissing if_missing) {
    const int flags = O_RDWR | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC | (if_missing == IfMissing::create ? O_CREAT : 0);
    const int descriptor = ::open(file.c_str(), flags, 0600);
    if (descriptor < 0) return fail(system_message(errno));
    LockedFile opened(descriptor);
    if (::flock(descriptor, LOCK_EX | LOCK_NB) != 0) return fail(system_message(errno));
    return opened;
}

LockedFile::LockedFile(LockedFile&& other) noexcept : handle_(std::exchange(other.handle_, -1)) {}

LockedFile& LockedFile::operator=(LockedFile&& other) noexcept {
    std::swap(handle_, other.handle_);
    return *this;
}

LockedFile::~LockedFile() {
    if (handle_ >= 0) ::close(static_cast<int>(handle_));
}

Result<> LockedFile::write_at(std::uint64_t offset, std::string_view bytes) const {
    for (std::size_t done = 0; done < bytes.size();) {
        const ssize_t sent =
            ::pwrite(static_cast<int>(handle_), &bytes[done], bytes.size() - done, static_cast<off_t>(offset + done));
        if (sent < 0 && errno != EINTR) return fail(system_message(errno));
        if (sent > 0) done += static_cast<std::size_t>(sent);
    }
    return {};
}

Result<> LockedFile::flush_to_disk() const {
    return outcome_of_call(::fsync(static_cast<int>(handle_)) == 0);
}

Result<> LockedFile::check_written() const {
    // Closing any descriptor of the file reports such failures, and the lock lasts until the last one is closed.
    const int copy = ::fcntl(static_cast<int>(handle_), F_DUPFD_CLOEXEC, 0);
    return outcome_of_call(copy >= 0 && ::close(copy) == 0);
}

fs::path Folders::home() {
    return folder_from_environment("HOME", "/");
}

Folders Folders::of_user() {
    return {folder_from_environment("XDG_CONFIG_HOME", home() / ".config") / "tubewright",
            folder_from_environment("XDG_STATE_HOME", home() / ".local/state") / "tubewright",
            folder_from_environment("XDG_DATA_HOME", home() / ".local/share") / "tubewright"};
}

struct HeldSignals::State {
    sigset_t mask_before{};
    std::stop_source stop;
};

HeldSignals::HeldSignals() : state_(std::make_unique<State>()) {
    sigset_t held;
    sigemptyset(&held);
    for (const int signal : ending_signals) {
        // A signal that is ignored, as under nohup, would still be seen to be waiting.
        struct sigaction action{};
        if (sigaction(signal, nullptr, &action) == 0 && action.sa_handler != SIG_IGN) sigaddset(&held, signal);
    }
    pthread_sigmask(SIG_BLOCK, &held, &state_->mask_before);
}

HeldSignals::~HeldSignals() {
    pthread_sigmask(SIG_SETMASK, &state_->mask_before, nullptr);
}

Progress HeldSignals::progress() {
    const auto stop_if_signalled = [this](double /*fraction*/) {
        sigset_t waiting;
        sigpending(&waiting);
        for (const int signal : ending_signals) {
            if (sigismember(&waiting, signal) == 1) state_->stop.request_stop();
        }
    };
    return {stop_if_signalled, state_->stop.get_token()};
}

void survive_file_size_limit() {
    std::signal(SIGXFSZ, SIG_IGN);
}

}  // namespace tubewright
