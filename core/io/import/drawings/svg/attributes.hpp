#pragma once

#include <optional>
#include <string_view>

#include "core/io/import/drawings/pen.hpp"

/// The small languages in an SVG's attributes.
namespace tubewright {

/// Reads numbers that are separated by spaces, commas or nothing but their own signs and points.
class SvgScanner {
public:
    explicit SvgScanner(std::string_view text) : rest_(text) { skip_separators(); }

    /// Each takes nothing if what it wants is not next.
    std::optional<double> number();
    std::optional<bool> flag();
    bool take(char wanted);
    /// Takes letters and percent signs, up to a limit.
    std::string_view word(std::size_t longest = std::string_view::npos);

    [[nodiscard]] std::string_view rest() const { return rest_; }
    /// Says that what is next is not what was wanted.
    [[nodiscard]] std::unexpected<Error> expected(std::string_view wanted) const;

private:
    void skip_separators();

    std::string_view rest_;
};

/// Returns the length in px. A percentage is of `whole`.
[[nodiscard]] Result<double> svg_length(std::string_view text, double whole);

[[nodiscard]] Result<Transform> svg_transform(std::string_view text);

struct ViewBox {
    Vec2 corner;
    Vec2 size;
};

[[nodiscard]] Result<ViewBox> svg_view_box(std::string_view text);

/// Puts the box into a viewport at the origin, as a `preserveAspectRatio` says.
[[nodiscard]] Transform fit_view_box(const ViewBox& box, Vec2 viewport, std::string_view aspect);

/// Draws the `d` of a path.
[[nodiscard]] Result<> draw_path_data(std::string_view data, Pen& pen);

}  // namespace tubewright
