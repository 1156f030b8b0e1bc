#include "core/io/files/atomic_file.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <random>
#include <utility>

#include "core/io/files/files.hpp"

namespace tubewright {
namespace {

constexpr std::size_t gather_bytes = 1 << 18;

}  // namespace

AtomicFile::AtomicFile(std::filesystem::path file) : file_(std::move(file)), target_(link_target(file_)) {
    open();
}

AtomicFile::~AtomicFile() {
    if (descriptor_ >= 0) ::close(descriptor_);
    if (!temporary_.empty()) ::unlink(temporary_.c_str());
}

void AtomicFile::open() {
    struct stat old{};
    const bool exists = ::stat(target_.c_str(), &old) == 0;
    check(exists || errno == ENOENT);
    if (exists && !S_ISREG(old.st_mode)) {
        failure_ = S_ISDIR(old.st_mode) ? "it is a folder" : "it is not an ordinary file";
    } else if (exists && ((old.st_mode & 0222) == 0 || ::access(target_.c_str(), W_OK) != 0)) {
        failure_ = "it is read-only";
    }
    if (failure_) return;

    std::random_device random;
    const auto temporary = target_.parent_path() / fmt::format(".tubewright-{:08x}{:08x}.tmp", random(), random());
    descriptor_ = ::open(temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, exists ? 0600 : 0666);
    check(descriptor_ >= 0);
    if (failure_) return;
    temporary_ = temporary;
    if (exists) {
        // Only root may give a file away, and some file systems have no permissions, so neither is a failure.
        std::ignore = ::fchown(descriptor_, ::geteuid() == 0 ? old.st_uid : ::geteuid(), old.st_gid);
        std::ignore = ::fchmod(descriptor_, old.st_mode & 0777);
    }
}

void AtomicFile::check(bool succeeded) {
    if (!succeeded && !failure_) failure_ = system_message(errno);
}

void AtomicFile::send(std::uint64_t at, std::string_view bytes) {
    for (std::size_t done = 0; !failure_ && done < bytes.size();) {
        const ssize_t sent = ::pwrite(descriptor_, &bytes[done], bytes.size() - done, static_cast<off_t>(at + done));
        check(sent >= 0 || errno == EINTR);
        if (sent > 0) done += static_cast<std::size_t>(sent);
    }
}

void AtomicFile::send_gathered() {
    send(size_ - gathered_.size(), gathered_);
    gathered_.clear();
}

void AtomicFile::write(std::string_view bytes) {
    const bool is_large = bytes.size() >= gather_bytes / 2;
    if (is_large || gathered_.size() >= gather_bytes) send_gathered();
    if (is_large) {
        send(size_, bytes);
    } else {
        gathered_ += bytes;
    }
    size_ += bytes.size();
}

void AtomicFile::overwrite(std::uint64_t at, std::string_view bytes) {
    if (const std::uint64_t sent = size_ - gathered_.size(); at >= sent) {
        bytes.copy(&gathered_[at - sent], bytes.size());
        return;
    }
    send_gathered();
    send(at, bytes);
}

Result<> AtomicFile::close(Flush flush) {
    if (descriptor_ >= 0) {
        send_gathered();
        if (flush == Flush::to_disk && !failure_) check(::fsync(descriptor_) == 0);
        check(::close(std::exchange(descriptor_, -1)) == 0);
    }
    return status();
}

Result<> AtomicFile::commit(Flush flush) {
    if (close(flush)) check(::rename(temporary_.c_str(), target_.c_str()) == 0);
    if (!failure_) temporary_.clear();
    return status();
}

Result<> AtomicFile::status() const {
    if (failure_) return fail(in_file(file_, {"cannot be written: " + *failure_}));
    return {};
}

Result<> write_file(const std::filesystem::path& file, std::string_view bytes, Flush flush) {
    AtomicFile output(file);
    output.write(bytes);
    return output.commit(flush);
}

}  // namespace tubewright
