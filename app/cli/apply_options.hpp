#pragma once

#include "app/cli/arguments.hpp"

namespace tubewright {

/// Gives every path, and the next that is drawn, the style options, and adds the references.
[[nodiscard]] Result<> apply_options(const Arguments& arguments, OpenedDocument& opened);

}  // namespace tubewright
