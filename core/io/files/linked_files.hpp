#pragma once

#include <filesystem>

#include "core/document/document.hpp"

namespace tubewright {

/// Fails, naming the file, if writing it would replace one of the document's reference models or images.
[[nodiscard]] Result<> keep_linked_files(const Document& document, const std::filesystem::path& output);

}  // namespace tubewright
