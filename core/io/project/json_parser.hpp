#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/result.hpp"

namespace tubewright {

/// A JSON value that knows where it was written.
struct Json {
    enum class Type { null, flag, number, text, list, object };

    Type type = Type::null;
    std::size_t offset = 0;  ///< into the source, on the line where the value starts
    std::string key;         ///< of a member of an object
    double number = 0;       ///< 1 or 0 for a flag
    std::string text;
    std::vector<Json> children;

    /// Returns null if there is no such member.
    [[nodiscard]] const Json* find(std::string_view name) const;
};

/// Sees each list or object as it ends, with those that are still open round it, outermost first. If it returns
/// true the value is dropped, so a long list can be read without ever being held. An error ends the parsing.
using JsonTaker = std::function<Result<bool>(std::span<const Json> parents, const Json& value)>;

/// Errors name the line. Refuses deep nesting, and more values held at once than a project has any use for.
[[nodiscard]] Result<Json> parse_json(std::string_view source, const JsonTaker& take);

}  // namespace tubewright
