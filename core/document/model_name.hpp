#pragma once

#include <filesystem>
#include <string>

#include "core/document/document.hpp"
#include "core/document/text.hpp"

namespace tubewright {

/// Messages call a reference model by its file's name, without the folder.
[[nodiscard]] inline std::string model_name(const Reference& reference) {
    return one_line(std::filesystem::path(reference.file.path).filename().string());
}

}  // namespace tubewright
