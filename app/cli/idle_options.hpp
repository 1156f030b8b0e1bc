#pragma once

#include "app/cli/arguments.hpp"

namespace tubewright {

/// Adds a warning for each option that makes no difference, because it applies to no path or because the command's
/// output does not show it. The options must have been applied to the document, whose paths were `before`.
void warn_of_idle_options(const Arguments& arguments, const PathSet& before, OpenedDocument& opened);

}  // namespace tubewright
