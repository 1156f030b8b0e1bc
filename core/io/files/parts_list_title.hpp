#pragma once

#include <string_view>

namespace tubewright {

/// This title heads the parts list of every sheet. In a CSV it also ends the bend tables, for the reader.
inline constexpr std::string_view parts_list_title = "Parts list";

}  // namespace tubewright
