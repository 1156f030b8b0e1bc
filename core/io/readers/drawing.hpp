#pragma once

#include <string>
#include <vector>

#include "core/document/path.hpp"
#include "core/document/units.hpp"

namespace tubewright {

/// What a reader found in a file: paths in metres, in the file's own axes, with no ids and the default size.
struct Drawing {
    std::vector<Path> paths;
    Unit unit = Unit::m;  ///< that the file was written in
    std::vector<std::string> warnings;
};

}  // namespace tubewright
