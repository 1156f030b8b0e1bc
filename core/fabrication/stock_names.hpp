#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/document/units.hpp"

namespace tubewright {

/// What a stock size's name says, however it was spelled.
struct SizeName {
    std::vector<std::string> words;  ///< in lower case and sorted; a schedule is one word, such as "sch40"
    std::vector<double> numbers;     ///< in order
    std::optional<Unit> unit;

    explicit SizeName(std::string_view text);

    [[nodiscard]] bool means(const SizeName& other) const;
    /// The score is larger for names that are more alike.
    [[nodiscard]] double likeness(const SizeName& other) const;
};

}  // namespace tubewright
