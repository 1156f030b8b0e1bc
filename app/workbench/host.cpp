#include "app/workbench/host.hpp"

#include <cstdlib>

namespace tubewright {
namespace {

/// The rules say to ignore a relative path.
std::filesystem::path from_environment(const char* variable, const std::filesystem::path& otherwise) {
    const char* value = std::getenv(variable);
    return value && std::filesystem::path(value).is_absolute() ? value : otherwise;
}

}  // namespace

std::filesystem::path Folders::home() {
    return from_environment("HOME", "/");
}

Folders Folders::of_user() {
    return {from_environment("XDG_CONFIG_HOME", home() / ".config") / "tubewright",
            from_environment("XDG_STATE_HOME", home() / ".local/state") / "tubewright",
            from_environment("XDG_DATA_HOME", home() / ".local/share") / "tubewright"};
}

}  // namespace tubewright
