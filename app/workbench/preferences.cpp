#include "app/workbench/preferences.hpp"

#include <nlohmann/json.hpp>

#include "core/io/files/atomic_file.hpp"
#include "core/io/files/files.hpp"
#include "core/io/files/stored_names.hpp"

namespace tubewright {

NLOHMANN_JSON_SERIALIZE_ENUM(Unit,
                             {{Unit::m, "m"}, {Unit::cm, "cm"}, {Unit::mm, "mm"}, {Unit::in, "in"}, {Unit::ft, "ft"}})
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Aids, snap_to_grid, snap_to_nodes, angle_step, surface_gap, show_grid,
                                                show_dimensions, show_drop_lines, show_smoothing)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Preferences, aids, unit, recent_files, window_width, window_height,
                                                left_panel, right_panel, problems_share, zoom)

namespace {

constexpr const char* preferences_file = "settings.json";
constexpr std::size_t most_recent_files = 10;

}  // namespace

void Preferences::remember(const std::filesystem::path& file) {
    std::erase(recent_files, file.string());
    recent_files.insert(recent_files.begin(), file.string());
    recent_files.resize(std::min(recent_files.size(), most_recent_files));
}

Preferences load_preferences(const std::filesystem::path& folder) {
    try {
        auto read = nlohmann::json::parse(read_file(folder / preferences_file).value_or("{}")).get<Preferences>();
        read.aids.angle_step = std::clamp(read.aids.angle_step, 0.0, 90.0);
        read.aids.surface_gap = std::clamp(read.aids.surface_gap, 0.0, limits::largest_length);
        read.window_width = std::clamp(read.window_width, 800, 16384);
        read.window_height = std::clamp(read.window_height, 500, 16384);
        for (std::string& file : read.recent_files) file = name_from_text(file).string();
        read.zoom = Preferences::allowed_zoom(read.zoom);
        return read;
    } catch (const nlohmann::json::exception&) {
        return {};
    }
}

Result<> save_preferences(const Preferences& preferences, const std::filesystem::path& folder) {
    std::error_code ignored;  // The write says what is wrong.
    std::filesystem::create_directories(folder, ignored);
    Preferences stored = preferences;
    for (std::string& file : stored.recent_files) file = name_to_text(file);
    return write_file(folder / preferences_file, nlohmann::json(stored).dump(2) + "\n");
}

}  // namespace tubewright
