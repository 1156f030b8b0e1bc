#include "core/io/export/zip_stream.hpp"

#include <zip.h>

#include <algorithm>

#include "core/io/files/files.hpp"

namespace tubewright {
namespace {

zip_int64_t state_size(void* data, zip_uint64_t size) {
    auto* stat = static_cast<zip_stat_t*>(data);
    zip_stat_init(stat);
    stat->size = size;
    stat->valid |= ZIP_STAT_SIZE;
    return sizeof *stat;
}

struct Input {
    std::uint64_t size;
    std::function<std::size_t(char*, std::size_t)> take;

    static zip_int64_t serve(void* self, void* data, zip_uint64_t length, zip_source_cmd_t command) {
        const Input& input = *static_cast<Input*>(self);
        switch (command) {
            case ZIP_SOURCE_SUPPORTS: return ZIP_SOURCE_SUPPORTS_READABLE;
            case ZIP_SOURCE_STAT: return state_size(data, input.size);
            case ZIP_SOURCE_READ: return static_cast<zip_int64_t>(input.take(static_cast<char*>(data), length));
            default: return 0;
        }
    }
};

/// libzip sees this as an archive that starts empty. libzip goes back only to write an entry's header again.
struct Output {
    AtomicFile& file;
    zip_int64_t at = 0;

    zip_int64_t write(std::string_view bytes) {
        const auto place = static_cast<std::uint64_t>(std::exchange(at, at + std::ssize(bytes)));
        place < file.size() ? file.overwrite(place, bytes) : file.write(bytes);
        return file.status() ? std::ssize(bytes) : -1;
    }

    static zip_int64_t serve(void* self, void* data, zip_uint64_t length, zip_source_cmd_t command) {
        Output& output = *static_cast<Output*>(self);
        switch (command) {
            case ZIP_SOURCE_SUPPORTS: return ZIP_SOURCE_SUPPORTS_WRITABLE;
            case ZIP_SOURCE_STAT: return state_size(data, 0);
            case ZIP_SOURCE_WRITE: return output.write({static_cast<const char*>(data), length});
            case ZIP_SOURCE_TELL_WRITE: return output.at;
            case ZIP_SOURCE_SEEK_WRITE:
                output.at = zip_source_seek_compute_offset(output.at, output.file.size(), data, length, nullptr);
                return output.at < 0 ? -1 : 0;
            case ZIP_SOURCE_ERROR: {
                const zip_error_t error{.zip_err = ZIP_ER_WRITE};
                return zip_error_to_data(&error, data, length);
            }
            default: return 0;
        }
    }
};

bool add_entry(zip_t* archive, const char* name, zip_source_t* source) {
    const zip_int64_t index = source ? zip_file_add(archive, name, source, 0) : -1;
    if (index < 0) zip_source_free(source);
    // A fixed date keeps the bytes the same: this is 1 January 1980.
    return index >= 0 && zip_file_set_dostime(archive, index, 0, 1 << 5 | 1, 0) == 0 &&
           zip_set_file_compression(archive, index, ZIP_CM_DEFLATE, 1) == 0;
}

Result<> write_zip(AtomicFile& file, const std::vector<ZipStream::Entry>& small, const char* large_name, Input large) {
    Output output{file};
    zip_source_t* const package = zip_source_function_create(Output::serve, &output, nullptr);
    zip_t* const archive = package ? zip_open_from_source(package, ZIP_TRUNCATE, nullptr) : nullptr;
    if (!archive) {
        zip_source_free(package);
        return fail(in_file(file.file(), {"cannot be written: there is not enough memory"}));
    }
    const auto add_small = [&](const ZipStream::Entry& entry) {
        return add_entry(archive, entry.name, zip_source_buffer(archive, entry.bytes.data(), entry.bytes.size(), 0));
    };
    if (std::ranges::all_of(small, add_small) &&
        add_entry(archive, large_name, zip_source_function(archive, Input::serve, &large)) && zip_close(archive) == 0) {
        return {};
    }
    const std::string cause = zip_strerror(archive);
    zip_discard(archive);
    return file.status() ? fail(in_file(file.file(), {"cannot be written: " + cause})) : file.status();
}

}  // namespace

ZipStream::ZipStream(AtomicFile& file, std::vector<Entry> small, const char* large_name, std::uint64_t large_size) {
    outcome_ = std::async(std::launch::async, [=, this, &file, entries = std::move(small)] {
        const std::unique_ptr<ZipStream, void (*)(ZipStream*)> ending(this, [](ZipStream* self) { self->end(); });
        return write_zip(file, entries, large_name, {large_size, std::bind_front(&ZipStream::take, this)});
    });
}

Result<> ZipStream::write(std::string_view bytes) {
    std::unique_lock lock(mutex_);
    offered_ = bytes;
    changed_.notify_all();
    changed_.wait(lock, [&] { return offered_.empty() || ended_; });
    if (!ended_) return {};
    lock.unlock();
    return outcome_.get();
}

Result<> ZipStream::finish() {
    end();
    return outcome_.get();
}

std::size_t ZipStream::take(char* out, std::size_t most) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return !offered_.empty() || ended_; });
    const std::size_t count = offered_.copy(out, most);
    offered_.remove_prefix(count);
    if (offered_.empty()) changed_.notify_all();
    return count;
}

void ZipStream::end() {
    const std::scoped_lock lock(mutex_);
    ended_ = true;
    changed_.notify_all();
}

}  // namespace tubewright
