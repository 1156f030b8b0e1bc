#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "app/editor/editor.hpp"

namespace tubewright {

/// These settings are remembered between runs. Sizes are nominal pixels.
struct Preferences {
    Aids aids;
    Unit unit = Unit::m;  ///< of a new project
    std::vector<std::string> recent_files;
    int window_width = 1440;
    int window_height = 840;
    float left_panel = 250;
    float right_panel = 320;
    float problems_share = 0.45F;  ///< of the left panel's height
    float zoom = 1;                ///< of the whole interface, on top of the screen's own scale

    [[nodiscard]] static float allowed_zoom(float wanted) { return std::clamp(wanted, 0.75F, 3.0F); }
    /// Puts the file first among the recent ones.
    void remember(const std::filesystem::path& file);
};

/// Returns the defaults if the file is missing or damaged.
[[nodiscard]] Preferences load_preferences(const std::filesystem::path& folder);
[[nodiscard]] Result<> save_preferences(const Preferences& preferences, const std::filesystem::path& folder);

}  // namespace tubewright
