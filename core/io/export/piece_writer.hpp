#pragma once

#include <deque>
#include <future>

#include "core/io/export/export_job.hpp"

namespace tubewright {

/// Makes bytes on other threads while the job's own sends those that are ready, in the order they were asked for.
/// It holds only a few megabytes at once, counts items as done in the job, and stops early if the job has failed.
class PieceWriter {
public:
    using Send = std::function<Result<>(std::string_view)>;

    /// A piece of this many vertices or triangles stays in the cache.
    static constexpr std::size_t piece = 4096;

    PieceWriter(ExportJob& job, Send send);
    [[nodiscard]] static Send send_to(AtomicFile& file);

    void write(std::string text);

    /// `fill(out, first, count)` writes a piece of the `total` items and returns their end. It is copied and called
    /// later, so what it refers to must last until `finish`.
    template <class Fill>
    void write_pieces(std::size_t total, std::size_t most_bytes_each, const Fill& fill) {
        for (std::size_t first = 0; first < total && !job_.failed(); first += piece) {
            const std::size_t count = std::min(piece, total - first);
            add([=](char* out) { return fill(out, first, count); }, count, count * most_bytes_each);
        }
    }

    /// Does the same, where `put(out, item)` writes one item.
    template <class Put>
    void write_each(std::size_t total, std::size_t most_bytes_each, const Put& put) {
        write_pieces(total, most_bytes_each, [=](char* out, std::size_t first, std::size_t count) {
            // The compiler knows that writing to `out` cannot change a local copy.
            const Put local = put;  // NOLINT(performance-unnecessary-copy-initialization)
            for (std::size_t item = first; item < first + count; ++item) out = local(out, item);
            return out;
        });
    }

    /// Sends all that is left.
    void finish();

private:
    struct Batch {
        std::vector<std::function<char*(char*)>> fills;
        std::size_t items = 0;
        std::size_t most_bytes = 0;
        std::unique_ptr<char[]> memory;
        std::size_t capacity = 0;

        [[nodiscard]] std::string_view fill() const;
    };
    struct Running {
        Batch batch;
        std::future<std::string_view> bytes;  ///< last, so that its thread ends before the batch does
    };

    void add(std::function<char*(char*)> fill, std::size_t items, std::size_t most_bytes);
    void start(std::launch how);
    void send_oldest();

    ExportJob& job_;
    Send send_;
    std::size_t most_running_;
    Batch next_;
    std::deque<Running> running_;
};

}  // namespace tubewright
