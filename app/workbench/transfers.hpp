#pragma once

#include "app/workbench/workbench.hpp"

/// Files that come into the open project, or go out of it.
namespace tubewright {

void ask_to_import(Workbench& bench);
/// Adds a file's paths to the project.
void import_paths(Workbench& bench, const std::filesystem::path& file);

/// Asks for a model, which becomes a new reference or the file of the one at an index.
void ask_for_reference(Workbench& bench, std::optional<std::size_t> replacing = {});
/// Starts to load a reference that has not been tried. False if there is none.
bool load_next_reference(Workbench& bench);

/// Asks for the image of a style parameter, such as "colour-image".
void ask_for_image(Workbench& bench, std::string_view parameter);

/// Opens a project, links a model, textures the selection with an image, or imports anything else.
void take_dropped_file(Workbench& bench, const std::filesystem::path& file);

void ask_to_export(Workbench& bench);
void export_mesh(Workbench& bench, const std::filesystem::path& file);
void ask_to_save_picture(Workbench& bench, const PictureOptions& options);

}  // namespace tubewright
