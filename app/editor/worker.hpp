#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <stop_token>
#include <thread>

namespace tubewright {

/// Wakes the frame loop. It may be called from any thread.
using Wake = std::function<void()>;

void sleep_unless_stopped(std::chrono::milliseconds time, const std::stop_token& stop);

/// A thread for work of which only the newest matters.
class Worker {
public:
    using Task = std::function<void(const std::stop_token&)>;

    Worker();
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;
    ~Worker();

    /// Replaces any task that has not started.
    void post(Task task);
    /// Drops the waiting task, and asks the running one to stop.
    void interrupt();
    /// Returns once nothing is running or waiting.
    void wait();

private:
    void run(const std::stop_token& ending);

    std::mutex mutex_;
    std::condition_variable_any changed_;
    Task waiting_;
    bool running_ = false;
    std::stop_source task_stop_;
    std::jthread thread_;
};

}  // namespace tubewright
