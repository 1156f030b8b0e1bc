#include "core/io/export/piece_writer.hpp"

#include <thread>

namespace tubewright {
namespace {

/// A batch of this size is worth starting a thread for.
constexpr std::size_t batch_items = 4 * PieceWriter::piece;
constexpr std::size_t batch_bytes = 2 << 20;
/// More threads would only wait for the one that sends.
constexpr unsigned most_threads = 6;

}  // namespace

PieceWriter::PieceWriter(ExportJob& job, Send send)
    : job_(job),
      send_(std::move(send)),
      most_running_(std::clamp(std::thread::hardware_concurrency(), 1U, most_threads)) {}

PieceWriter::Send PieceWriter::send_to(AtomicFile& file) {
    return [&file](std::string_view bytes) {
        file.write(bytes);
        return file.status();
    };
}

std::string_view PieceWriter::Batch::fill() const {
    char* out = memory.get();
    for (const auto& next : fills) out = next(out);
    return {memory.get(), out};
}

void PieceWriter::write(std::string text) {
    const std::size_t size = text.size();
    add([kept = std::move(text)](char* out) { return std::ranges::copy(kept, out).out; }, 0, size);
}

void PieceWriter::add(std::function<char*(char*)> fill, std::size_t items, std::size_t most_bytes) {
    if (job_.failed()) return;
    next_.fills.push_back(std::move(fill));
    next_.items += items;
    next_.most_bytes += most_bytes;
    if (next_.items < batch_items && next_.most_bytes < batch_bytes) return;
    // Where no thread can be had, the batch is filled when it is due.
    start(std::launch::async | std::launch::deferred);
    if (running_.size() > most_running_) send_oldest();
}

void PieceWriter::start(std::launch how) {
    if (next_.capacity < next_.most_bytes) {
        next_.capacity = 2 * next_.most_bytes;
        next_.memory = std::make_unique_for_overwrite<char[]>(next_.capacity);
    }
    Running& running = running_.emplace_back();
    std::swap(running.batch, next_);
    running.bytes = std::async(how, &Batch::fill, &running.batch);
}

void PieceWriter::send_oldest() {
    auto& [batch, bytes] = running_.front();
    const std::string_view filled = bytes.get();
    if (!job_.failed()) job_.check(send_(filled));
    if (batch.items > 0) job_.advance(batch.items);
    next_.memory = std::move(batch.memory);
    next_.capacity = batch.capacity;
    running_.pop_front();
}

void PieceWriter::finish() {
    start(std::launch::deferred);
    while (!running_.empty()) send_oldest();
}

}  // namespace tubewright
