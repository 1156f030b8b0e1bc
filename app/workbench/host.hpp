#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "app/editor/worker.hpp"
#include "app/picture/picture.hpp"

namespace tubewright {

/// Where the editor keeps its own files.
struct Folders {
    std::filesystem::path config;  ///< remembered settings
    std::filesystem::path state;   ///< recovery copies
    std::filesystem::path data;    ///< unpacked examples

    /// By the XDG base directory rules.
    [[nodiscard]] static Folders of_user();
    [[nodiscard]] static std::filesystem::path home();
};

/// What the editor needs from the window and the renderer. Tests leave most of it as it is.
struct Host {
    Folders folders;
    Wake wake = [] {};
    std::function<std::string()> read_clipboard = [] { return std::string(); };
    std::function<void(const std::string&)> write_clipboard = [](const std::string&) {};
    std::function<Result<Picture>(const PictureOptions&)> take_picture = [](const PictureOptions&) -> Result<Picture> {
        return fail("there is no renderer");
    };
    std::function<unsigned(MaterialPreset)> swatch = [](MaterialPreset) { return 0U; };
    std::function<std::vector<std::string>()> image_messages = [] { return std::vector<std::string>(); };
    std::function<void()> reload_images = [] {};
};

}  // namespace tubewright
