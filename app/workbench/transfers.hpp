#pragma once

#include "app/workbench/workbench.hpp"

/// Files that come into the open project, or go out of it.
namespace tubewright {

struct ImportChoices;

void ask_to_import(Workbench& bench);
/// Adds a project's paths to this one, or opens the preview of any other file.
void import_paths(Workbench& bench, const std::filesystem::path& file);
/// Reads the file again for the preview.
void show_import(Workbench& bench, const std::filesystem::path& file, const ImportChoices& choices);
/// Closes the preview, and adds its paths to the project if they are `accepted`.
void end_import(Workbench& bench, bool accepted);

/// Asks for a model, which becomes a new reference or the file of the one at an index.
void ask_for_reference(Workbench& bench, std::optional<std::size_t> replacing = {});

/// Asks for the image of a style parameter, such as "colour-image".
void ask_for_image(Workbench& bench, std::string_view parameter);

/// Opens a project, links a model, textures the selection with an image, or imports anything else.
/// An OBJ is a model unless it has lines and no faces.
void take_dropped_file(Workbench& bench, const std::filesystem::path& file);

/// Keeps the settings in the project, and asks for a file with the extension.
void ask_to_export(Workbench& bench, const ExportSettings& settings, std::string_view extension);
/// Exports with the project's settings to a file that the user has chosen, which becomes their target.
void export_mesh(Workbench& bench, const std::filesystem::path& file);
/// Repeats the project's last export, or opens the options if it has had none. It asks first unless this user chose
/// the target for this project, and nothing else has changed the file since.
void export_again(Workbench& bench);
void ask_to_save_picture(Workbench& bench, const Camera& camera, const DrawOptions& options);

}  // namespace tubewright
