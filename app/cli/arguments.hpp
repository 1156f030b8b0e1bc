#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "core/document/parameters.hpp"
#include "core/io/import.hpp"
#include "core/pipework/dressings.hpp"
#include "render/draw_options.hpp"

namespace tubewright {

enum class Command { edit, export_file, info, check, bends, render, print };

/// A style option as it was typed. It cannot be read until the document's unit is known.
struct StyleOption {
    const Parameter<Style>* parameter;
    std::string text;
};

struct ExportOption {
    const Parameter<ExportSettings>* parameter;
    Value value;
};

struct Arguments {
    Command command = Command::edit;
    std::string text;  ///< for `print`: the help or the version
    std::optional<std::filesystem::path> input;
    std::filesystem::path output;

    ImportOptions import;
    std::string simplify = "0";  ///< a length, as it was typed
    std::vector<StyleOption> style;
    std::vector<std::string> references;  ///< names of files
    std::optional<Unit> reference_unit;
    std::optional<UpAxis> reference_up;
    std::optional<Solids> reference_solids;
    std::optional<Dressing> dressing;
    std::optional<std::string> valves;  ///< lengths, as they were typed
    bool branches = false;

    std::vector<ExportOption> export_options;
    std::vector<std::string> only;  ///< names of paths

    bool json = false;
    bool detail = false;
    std::optional<std::size_t> tape;  ///< an index into `tape_choices`

    std::string size = "1280x720";
    std::string view;  ///< empty for the saved camera if there is one, and otherwise iso
    std::string cut;   ///< a section plane, as it was typed
    bool grid = false;
    DrawOptions draw;
};

[[nodiscard]] Result<Arguments> parse_arguments(int count, const char* const* words);

}  // namespace tubewright
