#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/result.hpp"
#include "core/document/path.hpp"
#include "core/document/units.hpp"

namespace tubewright {

/// A size that round tube or pipe is sold in.
struct StockSize {
    std::string name;
    std::string family;  ///< such as "Steel pipe"
    double diameter = 0;
    double wall = 0;
    double bend_radius = 0;
    std::vector<std::string> other_names;

    /// Returns true for its name or one of the others, exactly as they are written.
    [[nodiscard]] bool is_called(std::string_view text) const;
    bool operator==(const StockSize&) const = default;
};

/// Lists every size in the tables under assets/stock.
[[nodiscard]] std::span<const StockSize> standard_stock();

/// Looks among the user's `own` sizes first. Case, spacing and the spelling of numbers do not matter, so
/// "nps 1-1/4 Sch40" and "NPS 1.25 schedule 40" are one size. The error lists the nearest names.
[[nodiscard]] Result<StockSize> find_stock(std::string_view name, std::span<const StockSize> own = {});

/// Whether each word and number that was typed starts one in the size's name or family.
[[nodiscard]] bool matches_search(const StockSize& size, std::string_view typed);

/// Sets the section and the bend radius. A die that has been chosen keeps its radius.
void apply_stock(Style& style, const StockSize& size);

/// The name is empty if the section was not taken from a stock size, or no longer has that size.
[[nodiscard]] std::string_view stock_name(const Style& style);

}  // namespace tubewright
