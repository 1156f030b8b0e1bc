#pragma once

#include "core/scenery/model.hpp"

namespace tubewright {

/// Brings attachments and valves into step with an edit, by the rules in `apply.hpp`.
void follow_hosts(const PathSet& before, Document& document, Models models);

}  // namespace tubewright
