#pragma once

#include <filesystem>

namespace tubewright {

/// By name, or through any link.
[[nodiscard]] inline bool same_file(const std::filesystem::path& a, const std::filesystem::path& b) {
    std::error_code missing;
    return a == b || std::filesystem::equivalent(a, b, missing);
}

}  // namespace tubewright
