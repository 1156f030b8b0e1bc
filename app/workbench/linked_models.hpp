#pragma once

#include <functional>

namespace tubewright {

class Workbench;

/// Takes up the models and images that have changed on disk, and starts loading any model that is new to the project.
void update_linked_files(Workbench& bench);

/// Calls `then` once every reference model is as its file is now. It is not called if the user cancels the wait.
/// Whatever writes a result goes through this, since the watcher may not have seen a change yet.
void with_current_models(Workbench& bench, const std::function<void()>& then);

}  // namespace tubewright
