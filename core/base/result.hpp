#pragma once

#include <expected>
#include <string>
#include <utility>
#include <vector>

namespace tubewright {

/// A length that a message quotes, for callers that would show it in another unit.
struct QuotedLength {
    std::string text;  ///< as it stands in the message
    double metres = 0;
    int digits = 6;
    bool is_least = false;  ///< it may be rounded up, but not down
};

/// Why something was refused: one line that a user can act on, with no capital or full stop of its own.
struct Error {
    std::string message;
    std::vector<QuotedLength> lengths{};  ///< in the order that they are quoted
};

template <class Value = void>
using Result = std::expected<Value, Error>;

[[nodiscard]] inline std::unexpected<Error> fail(std::string message) {
    return std::unexpected(Error{std::move(message)});
}

[[nodiscard]] inline std::unexpected<Error> fail(Error error) {
    return std::unexpected(std::move(error));
}

}  // namespace tubewright
