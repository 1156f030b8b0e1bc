#pragma once

#include <condition_variable>
#include <future>
#include <mutex>
#include <vector>

#include "core/io/files/atomic_file.hpp"

namespace tubewright {

/// Writes a ZIP file of some small entries and then one large one, which is compressed as it arrives. libzip asks
/// for its input, so it runs on a thread of its own, and nothing else may use the file until `finish` returns.
class ZipStream {
public:
    struct Entry {
        const char* name;
        std::string_view bytes;
    };

    /// With the size known, an entry under 4 GiB needs none of the ZIP64 fields, which not every reader takes.
    ZipStream(AtomicFile& file, std::vector<Entry> small, const char* large_name, std::uint64_t large_size);
    ZipStream(const ZipStream&) = delete;
    ZipStream& operator=(const ZipStream&) = delete;
    ~ZipStream() { end(); }

    /// Adds more of the large entry. Errors name the file.
    [[nodiscard]] Result<> write(std::string_view bytes);
    [[nodiscard]] Result<> finish();

private:
    /// Waits for bytes, and returns how many it copied: 0 at the end.
    std::size_t take(char* out, std::size_t most);
    void end();

    std::mutex mutex_;
    std::condition_variable changed_;
    std::string_view offered_;
    bool ended_ = false;
    std::shared_future<Result<>> outcome_;  ///< last, so that its thread ends first
};

}  // namespace tubewright
