#pragma once

#include "app/cli/arguments.hpp"
#include "core/fabrication/stock.hpp"
#include "core/io/files/settings.hpp"

namespace tubewright {

/// What --stock, --bender and --die-radius stand for. They are applied before the other options, which so have the
/// last word.
class ShopOptions {
public:
    /// Looks the names up among the standard sizes and the user's own.
    [[nodiscard]] static Result<ShopOptions> find(const std::vector<StyleOption>& options);

    /// If an option gives it.
    [[nodiscard]] std::optional<RotationSign> rotation_sign() const { return rotation_sign_; }

    void imply(const std::vector<Setting<Style>>& settings, Style& style) const;
    struct Implied {
        std::string_view option;
        std::string_view parameter;  ///< which a node may also have
    };
    /// The sizes that `imply` sets, each under the option that has the last word on it.
    [[nodiscard]] std::vector<Implied> implied_sizes(const std::vector<Setting<Style>>& settings) const;
    /// Returns true for the options whose text is only a name to look up.
    [[nodiscard]] static bool is_name(const ParameterInfo& parameter) {
        return parameter.name == "stock" || parameter.name == "bender";
    }

private:
    std::optional<StockSize> stock_;
    std::optional<Bender> bender_;
    std::optional<RotationSign> rotation_sign_;
};

/// Reads IN. A table of bends is read in the sign that the options give, and refuses --setback.
[[nodiscard]] Result<OpenedDocument> open_input(const Arguments& arguments);

/// A part that was read from a table of bends keeps its straights, whatever the options did to its style. It keeps
/// the radii that the table stated too, unless --bend-radius is among the settings. Other bends take the radius that
/// any option gave.
void keep_table(const Path& as_read, const BendTableFacts& facts, const std::vector<Setting<Style>>& settings,
                std::optional<double> given_radius, Path& path);

}  // namespace tubewright
