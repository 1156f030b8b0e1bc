#pragma once

#include "core/base/result.hpp"
#include "core/document/units.hpp"

namespace tubewright {

/// Returns the error for a file with too many of something, which `noun` names in the singular.
[[nodiscard]] inline Error over_limit(std::size_t limit, std::string_view noun) {
    return {"has more than the limit of " + format_count(limit, noun)};
}

}  // namespace tubewright
