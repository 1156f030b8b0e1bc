#pragma once

#include <algorithm>
#include <bit>
#include <cstring>
#include <optional>
#include <string_view>

#include "core/base/vec.hpp"

/// The readers of reference models share these, to take numbers and words out of a file.
namespace tubewright {

/// Reads a little-endian number. It is 0 if it would reach past the end.
template <class Number>
[[nodiscard]] Number number_at(std::string_view bytes, std::size_t offset) {
    static_assert(std::endian::native == std::endian::little);
    Number number{};
    if (offset <= bytes.size() && sizeof number <= bytes.size() - offset)
        std::memcpy(&number, bytes.data() + offset, sizeof number);
    return number;
}

/// Takes the first word off the text. The word is empty if only white space is left.
[[nodiscard]] std::string_view take_model_word(std::string_view& text);

/// Takes three numbers off the text. They need not be finite, and may have decimal commas.
[[nodiscard]] std::optional<Vec3> take_model_vertex(std::string_view& text);

}  // namespace tubewright
