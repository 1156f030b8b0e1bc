#pragma once

#include <array>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

#include "app/editor/editor.hpp"
#include "app/editor/linked_model.hpp"
#include "app/editor/worker.hpp"

namespace tubewright {

/// Watches a project's reference models and images on a thread of its own, and reloads the models that change.
/// It compares stamps and does not wait for the system's events, which network drives do not send.
class LinkWatcher {
public:
    /// What has happened since it was last taken.
    struct News {
        std::vector<LinkedModel> reloaded;
        bool images_changed = false;
    };

    explicit LinkWatcher(Wake wake);

    /// From now on it watches the files of the editor's models, and the images of its paths. The call costs nothing
    /// if neither has changed.
    void watch(const Editor& editor);
    [[nodiscard]] News take_news();
    /// Lists the references whose files have changed, and whose new models have not been taken yet.
    [[nodiscard]] std::vector<Reference> stale() const;

private:
    void run(const std::stop_token& stop);
    void check_images();
    void check_models(const std::stop_token& stop);

    Wake wake_;
    std::optional<std::array<std::uint64_t, 3>> watched_state_;  ///< of the editor, at the last call of `watch`

    mutable std::mutex mutex_;  // guards these four
    std::vector<LinkedModel> models_;
    std::optional<PathSet> new_paths_;
    std::vector<Reference> reloading_;
    News news_;

    FileStamps images_;  ///< the thread's own, as they were at the last look
    bool images_are_changing_ = false;
    std::jthread thread_;
};

}  // namespace tubewright
