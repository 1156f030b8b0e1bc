#pragma once

#include <pugixml.hpp>

#include "core/io/import/drawings/svg/attributes.hpp"

namespace tubewright {

/// An element's lengths, in the user units of a viewport. It keeps the first error, and gives 0 for that length.
class SvgLengths {
public:
    SvgLengths(pugi::xml_node element, Vec2 viewport) : element_(element), viewport_(viewport) {}

    /// Returns nothing if it is missing or "auto". A percentage is of `whole`.
    std::optional<double> find(const char* name, double whole);
    Vec2 pair(const char* across, const char* down, Vec2 otherwise = {});
    /// `rx` and `ry`, each of which stands in for the other if that is missing.
    Vec2 radii();

    [[nodiscard]] const Result<>& status() const { return status_; }

private:
    pugi::xml_node element_;
    Vec2 viewport_;
    Result<> status_;
};

[[nodiscard]] bool is_svg_shape(std::string_view tag);
[[nodiscard]] Result<> draw_svg_shape(pugi::xml_node element, Vec2 viewport, Pen& pen);

/// Puts an attribute's name before an error in its value.
[[nodiscard]] inline auto in_attribute(std::string_view name) {
    return [name](const Error& error) { return Error{std::string(name) + ": " + error.message}; };
}

}  // namespace tubewright
