#pragma once

#include <string>
#include <tl/expected.hpp>
#include <utility>

namespace tubewright {

/// Why something was refused: one line that a user can act on, with no capital or full stop of its own.
struct Error {
    std::string message;
};

template <class Value = void>
using Result = tl::expected<Value, Error>;

[[nodiscard]] inline tl::unexpected<Error> fail(std::string message) {
    return tl::unexpected(Error{std::move(message)});
}

[[nodiscard]] inline tl::unexpected<Error> fail(Error error) {
    return tl::unexpected(std::move(error));
}

}  // namespace tubewright
