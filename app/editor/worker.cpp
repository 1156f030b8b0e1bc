#include "app/editor/worker.hpp"

#include <utility>

namespace tubewright {

void sleep_unless_stopped(std::chrono::milliseconds time, const std::stop_token& stop) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_for(lock, stop, time, [] { return false; });
}

Worker::Worker() : thread_([this](const std::stop_token& ending) { run(ending); }) {}

Worker::~Worker() {
    interrupt();
}

void Worker::post(Task task) {
    const std::scoped_lock lock(mutex_);
    waiting_ = std::move(task);
    changed_.notify_all();
}

void Worker::interrupt() {
    const std::scoped_lock lock(mutex_);
    waiting_ = nullptr;
    task_stop_.request_stop();
}

void Worker::wait() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return !waiting_ && !running_; });
}

void Worker::run(const std::stop_token& ending) {
    std::unique_lock lock(mutex_);
    while (changed_.wait(lock, ending, [this] { return waiting_ != nullptr; })) {
        Task task = std::exchange(waiting_, nullptr);
        running_ = true;
        task_stop_ = {};
        const std::stop_token stop = task_stop_.get_token();
        lock.unlock();
        task(stop);
        task = nullptr;
        lock.lock();
        running_ = false;
        changed_.notify_all();
    }
}

}  // namespace tubewright
