#pragma once

#include <algorithm>
#include <span>
#include <string_view>

namespace tubewright {

/// A file compiled into the program by `tubewright_embed` (cmake/Embed.cmake).
struct EmbeddedFile {
    std::string_view name;
    std::string_view bytes;
};

/// The bytes of the named file; empty if there is none.
[[nodiscard]] inline std::string_view embedded_bytes(std::span<const EmbeddedFile> files, std::string_view name) {
    const auto found = std::ranges::find(files, name, &EmbeddedFile::name);
    return found == files.end() ? std::string_view{} : found->bytes;
}

}  // namespace tubewright
