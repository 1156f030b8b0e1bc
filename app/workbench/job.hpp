#pragma once

#include <atomic>
#include <functional>
#include <future>
#include <string>
#include <thread>

#include "app/editor/worker.hpp"
#include "core/base/progress.hpp"

namespace tubewright {

/// Long work on a thread of its own, with progress that can be watched and cancelled.
class Job {
public:
    /// The work returns this, to be run on the interface's thread.
    using Ending = std::function<void()>;
    using Work = std::function<Ending(const Progress&)>;

    Job(std::string title, Work work, const Wake& wake);

    [[nodiscard]] const std::string& title() const { return title_; }
    [[nodiscard]] double fraction_done() const { return fraction_; }
    void cancel() { thread_.request_stop(); }
    /// Waits for the work to end, for no longer than the timeout.
    [[nodiscard]] bool is_done(std::chrono::milliseconds timeout = {}) const {
        return ending_.wait_for(timeout) == std::future_status::ready;
    }
    /// Call this once the work is done. It throws what the work threw.
    [[nodiscard]] Ending take_ending() { return ending_.get(); }

private:
    std::string title_;
    std::atomic<double> fraction_ = 0;
    std::future<Ending> ending_;
    std::jthread thread_;
};

}  // namespace tubewright
