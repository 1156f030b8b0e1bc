#include "app/workbench/job.hpp"

namespace tubewright {

Job::Job(std::string title, Work work, const Wake& wake) : title_(std::move(title)) {
    std::packaged_task<Ending(const Progress&)> task(std::move(work));
    ending_ = task.get_future();
    thread_ = std::jthread([this, wake, task = std::move(task)](const std::stop_token& stop) mutable {
        task({[this](double fraction) { fraction_ = fraction; }, stop});
        wake();
    });
}

}  // namespace tubewright
