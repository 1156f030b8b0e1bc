#pragma once

#include "app/cli/arguments.hpp"

namespace tubewright {

/// Returns the warning for an option that makes no difference. `purpose` completes "it is for ...".
[[nodiscard]] std::string no_effect(std::string_view option, std::string_view purpose);

/// Adds a warning for each setting among the options that applies to no path, or that the command's output does not
/// show. The options must have been applied to the document.
void warn_of_idle_settings(const Arguments& arguments, OpenedDocument& opened);

}  // namespace tubewright
