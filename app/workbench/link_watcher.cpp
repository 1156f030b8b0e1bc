#include "app/workbench/link_watcher.hpp"

#include <utility>

namespace tubewright {
namespace {

/// An image that is new to the watch keeps its stamp only if it is old. Otherwise it may have been written after the
/// renderer read it, so it gets a stamp that no file has.
FileStamps image_stamps(const PathSet& paths, const FileStamps& known) {
    const auto recently = std::filesystem::file_time_type::clock::now() - 10 * file_settling_time;
    FileStamps stamps;
    for (const PathPtr& path : paths.list()) {
        const Material& material = path->style.material;
        for (const LinkedFile* image : {&material.colour_image, &material.normal_image, &material.roughness_image}) {
            if (image->path.empty() || stamps.contains(image->path)) continue;
            const FileStamp now = stamp_of(image->path);
            const auto earlier = known.find(image->path);
            stamps[image->path] =
                earlier != known.end() ? earlier->second : (now.written < recently ? now : FileStamp());
        }
    }
    return stamps;
}

}  // namespace

LinkWatcher::LinkWatcher(Wake wake)
    : wake_(std::move(wake)), thread_([this](const std::stop_token& stop) { run(stop); }) {}

void LinkWatcher::watch(const Editor& editor) {
    const std::array<std::uint64_t, 3> state{editor.history.committed_revision(), editor.scenery.revision(),
                                             editor.scenery.loaded().size()};
    if (std::exchange(watched_state_, state) == state) return;
    const std::scoped_lock lock(mutex_);
    models_ = editor.scenery.loaded();
    new_paths_ = editor.history.committed().paths;
}

LinkWatcher::News LinkWatcher::take_news() {
    const std::scoped_lock lock(mutex_);
    // The old models are dropped, or they would be reloaded again before the next call of `watch`.
    if (!news_.reloaded.empty()) {
        models_.clear();
        watched_state_.reset();
    }
    return std::exchange(news_, {});
}

std::vector<Reference> LinkWatcher::stale() const {
    const std::scoped_lock lock(mutex_);
    std::vector<Reference> stale = reloading_;
    for (const LinkedModel& linked : news_.reloaded) stale.push_back(linked.reference);
    return stale;
}

void LinkWatcher::run(const std::stop_token& stop) {
    for (; !stop.stop_requested(); sleep_unless_stopped(file_settling_time, stop)) {
        check_images();
        check_models(stop);
    }
}

void LinkWatcher::check_images() {
    std::unique_lock lock(mutex_);
    const std::optional<PathSet> paths = std::exchange(new_paths_, std::nullopt);
    lock.unlock();
    if (paths) images_ = image_stamps(*paths, images_);
    const FileStamps before = std::exchange(images_, restamped(images_));
    const bool were_changing = std::exchange(images_are_changing_, images_ != before);
    if (!were_changing || images_are_changing_) return;
    lock.lock();
    news_.images_changed = true;
    wake_();
}

void LinkWatcher::check_models(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    if (!news_.reloaded.empty()) return;
    std::vector<LinkedModel> changed = models_;
    lock.unlock();
    std::erase_if(changed, [](const LinkedModel& linked) { return !linked.is_stale(); });
    if (changed.empty()) return;

    lock.lock();
    for (const LinkedModel& linked : changed) reloading_.push_back(linked.reference);
    lock.unlock();
    wake_();
    for (LinkedModel& linked : changed) linked = reload_linked_model(std::move(linked), {.stop = stop});
    lock.lock();
    reloading_.clear();
    news_.reloaded = std::move(changed);
    wake_();
}

}  // namespace tubewright
