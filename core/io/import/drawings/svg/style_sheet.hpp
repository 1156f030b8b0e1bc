#pragma once

#include <map>
#include <pugixml.hpp>
#include <string_view>

namespace tubewright {

/// Returns an element's tag without its namespace prefix.
[[nodiscard]] std::string_view local_name(pugi::xml_node element);

/// The properties that decide whether and where an element is drawn. Each is empty if it is not set.
struct SvgStyle {
    std::string_view display, visibility, opacity, fill, stroke, transform, transform_origin, transform_box, clip_path,
        mask;
};

/// An SVG's CSS rules, as far as their selectors are `tag`, `.class`, `tag.class` or `#id`.
class StyleSheet {
public:
    /// The text must outlive the sheet.
    void add(std::string_view css);
    /// Reads the element's attributes, then the rules, and last its own `style`.
    [[nodiscard]] SvgStyle style_of(pugi::xml_node element) const;
    /// The first selector of any other kind whose rule would hide or move something. Empty if there is none.
    [[nodiscard]] std::string_view unapplied_selector() const;

private:
    std::map<std::string_view, SvgStyle> rules_;
};

}  // namespace tubewright
