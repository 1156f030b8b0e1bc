#pragma once

#include <string>
#include <string_view>

namespace tubewright {

/// Returns the name of a layer or a block as its author saw it. A DXF writes a letter that its code page lacks as
/// `\U+XXXX`, where XXXX is a UTF-16 code unit in hexadecimal.
[[nodiscard]] std::string unescaped_name(std::string_view name);

}  // namespace tubewright
