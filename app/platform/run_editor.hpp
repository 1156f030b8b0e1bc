#pragma once

#include <filesystem>

#include "core/io/import.hpp"

namespace tubewright {

/// A document to start with, and the file that it came from or is to be saved to.
struct StartingDocument {
    OpenedDocument opened;
    std::filesystem::path file;  ///< absolute, or empty for none
};

/// The unit that the user last chose, which a new project starts in.
[[nodiscard]] Unit remembered_unit();

/// Opens the window, and returns when the user quits. It fails if there is no display or no OpenGL 3.3.
[[nodiscard]] Result<> run_editor(StartingDocument start);

}  // namespace tubewright
