#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "app/editor/worker.hpp"
#include "core/io/system/system.hpp"
#include "core/view/camera.hpp"
#include "render/draw_options.hpp"

namespace tubewright {

/// The host gives the editor what it needs from the window and the renderer. Tests leave most of it as it is.
struct Host {
    Folders folders;
    Wake wake = [] {};
    std::function<std::string()> read_clipboard = [] { return std::string(); };
    std::function<void(const std::string&)> write_clipboard = [](const std::string&) {};
    /// Returns the bytes of a PNG file.
    std::function<Result<std::string>(const Camera&, const DrawOptions&)> take_picture =
        [](const Camera&, const DrawOptions&) -> Result<std::string> { return fail("there is no renderer"); };
    int largest_picture_side = 1;  ///< pixels
    std::function<unsigned(MaterialPreset)> swatch = [](MaterialPreset) { return 0U; };
    std::function<std::vector<std::string>()> image_messages = [] { return std::vector<std::string>(); };
    std::function<void()> reload_images = [] {};
};

}  // namespace tubewright
