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
    /// What is left to do on the interface's thread.
    using Ending = std::function<void()>;
    using Work = std::function<Ending(const Progress&)>;

    Job(std::string title, Work work, const Wake& wake);

    [[nodiscard]] const std::string& title() const { return title_; }
    [[nodiscard]] double share_done() const { return share_; }
    void cancel() { thread_.request_stop(); }
    /// Waits up to so long.
    [[nodiscard]] bool is_done(std::chrono::milliseconds patience = {}) const {
        return ending_.wait_for(patience) == std::future_status::ready;
    }
    /// Once it is done. It throws what the work threw.
    [[nodiscard]] Ending take_ending() { return ending_.get(); }

private:
    std::string title_;
    std::atomic<double> share_ = 0;
    std::future<Ending> ending_;
    std::jthread thread_;
};

}  // namespace tubewright
