#include "core/io/files/atomic_file.hpp"

#include <fmt/core.h>

#include <random>
#include <utility>

#include "core/io/files/files.hpp"

namespace tubewright {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t buffer_bytes = 1 << 18;

constexpr std::string_view temporary_prefix = ".tubewright-";
constexpr std::string_view temporary_suffix = ".tmp";
constexpr std::size_t temporary_digits = 16;

std::string new_temporary_name() {
    std::random_device random;
    return fmt::format("{}{:08x}{:08x}{}", temporary_prefix, random(), random(), temporary_suffix);
}

bool is_temporary_name(std::string_view name) {
    if (!name.starts_with(temporary_prefix)) return false;
    name.remove_prefix(temporary_prefix.size());
    return name.find_first_not_of("0123456789abcdef") == temporary_digits &&
           name.substr(temporary_digits) == temporary_suffix;
}

}  // namespace

AtomicFile::AtomicFile(fs::path file) : file_(std::move(file)), target_(link_target(file_)) {
    const fs::path temporary = folder() / new_temporary_name();
    Result<LockedFile> created = LockedFile::create_to_replace(temporary, target_);
    if (!created) {
        failure_ = created.error();
        return;
    }
    output_ = std::move(*created);
    temporary_ = temporary;
}

AtomicFile::~AtomicFile() {
    std::error_code ignored;
    if (!temporary_.empty()) fs::remove(temporary_, ignored);
}

fs::path AtomicFile::folder() const {
    return target_.has_parent_path() ? target_.parent_path() : ".";
}

void AtomicFile::keep_failure(const Result<>& outcome) {
    if (!outcome && !failure_) failure_ = outcome.error();
}

void AtomicFile::send(std::uint64_t offset, std::string_view bytes) {
    if (!failure_) keep_failure(output_->write_at(offset, bytes));
}

void AtomicFile::send_buffer() {
    send(size_ - buffer_.size(), buffer_);
    buffer_.clear();
}

void AtomicFile::write(std::string_view bytes) {
    const bool is_large = bytes.size() >= buffer_bytes / 2;
    if (is_large || buffer_.size() >= buffer_bytes) send_buffer();
    if (is_large) {
        send(size_, bytes);
    } else {
        buffer_ += bytes;
    }
    size_ += bytes.size();
}

void AtomicFile::overwrite(std::uint64_t offset, std::string_view bytes) {
    if (const std::uint64_t sent = size_ - buffer_.size(); offset >= sent) {
        bytes.copy(&buffer_[offset - sent], bytes.size());
        return;
    }
    send_buffer();
    send(offset, bytes);
}

Result<> AtomicFile::close(Flush flush) {
    if (std::exchange(closed_, true)) return status();
    send_buffer();
    if (!failure_ && flush == Flush::to_disk) keep_failure(output_->flush_to_disk());
    if (!failure_) keep_failure(output_->check_written());
    return status();
}

Result<> AtomicFile::commit(Flush flush) {
    if (!close(flush)) return status();
    std::error_code error;
    fs::rename(temporary_, target_, error);
    if (error) {
        failure_ = Error{system_message(error.value())};
    } else {
        temporary_.clear();
    }
    return status();
}

Result<> AtomicFile::status() const {
    if (failure_) return fail(in_file(file_, {"cannot be written: " + failure_->message}));
    return {};
}

void remove_abandoned_temporaries(const fs::path& folder) {
    std::error_code unreadable;
    for (fs::directory_iterator entry(folder, unreadable); !unreadable && entry != fs::directory_iterator();
         entry.increment(unreadable)) {
        if (!is_temporary_name(entry->path().filename().string())) continue;
        std::error_code ignored;
        if (const Result<LockedFile> claimed = LockedFile::claim(entry->path(), LockedFile::IfMissing::fail))
            fs::remove(entry->path(), ignored);
    }
}

Result<> write_file(const fs::path& file, std::string_view bytes, Flush flush) {
    AtomicFile output(file);
    remove_abandoned_temporaries(output.folder());
    output.write(bytes);
    return output.commit(flush);
}

}  // namespace tubewright
