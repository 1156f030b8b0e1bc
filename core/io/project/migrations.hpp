#pragma once

#include "core/document/document.hpp"

namespace tubewright {

/// Brings a document that was read from an older format up to the current one. It moves no node.
void migrate(Document& document, int version);

}  // namespace tubewright
