#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/document/path.hpp"
#include "core/document/units.hpp"

namespace tubewright {

/// What a reader found in a file: paths in metres, in the file's own axes, with no ids and the default size.
struct Drawing {
    std::vector<Path> paths;
    Unit unit = Unit::m;  ///< the unit that the file was written in
    std::vector<std::string> warnings;
    bool states_unit = false;
};

/// Nodes that hold their own spans, before they become a path.
struct Stroke {
    std::string name;
    std::vector<Node> nodes;  ///< a loop repeats its first node's position
};

/// What a reader left out, counted by kind.
class Skipped {
public:
    void add(const std::string& kind, std::size_t count = 1);
    /// Such as "2 TEXT, 1 HATCH"; empty if nothing was skipped.
    [[nodiscard]] std::string list() const;

private:
    std::map<std::string, std::size_t> counts_;
};

/// Makes drawn paths with distinct names, and a warning of what was skipped. It fails if there are none, or too many.
[[nodiscard]] Result<Drawing> drawing_of(std::vector<Stroke> strokes, Unit unit, const Skipped& skipped);

}  // namespace tubewright
