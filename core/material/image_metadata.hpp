#pragma once

#include <string>
#include <string_view>

#include "core/base/result.hpp"

namespace tubewright {

/// Returns a PNG or JPEG file with only the parts that its pixels are decoded from. Comments, EXIF data with its place
/// and thumbnail, colour profiles, and whatever follows the image's end are gone. Nothing is compressed again, so
/// no pixel changes. It fails for any other format, and for a file that stops early.
[[nodiscard]] Result<std::string> without_metadata(std::string_view file);

}  // namespace tubewright
