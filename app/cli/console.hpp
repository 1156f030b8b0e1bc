#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/result.hpp"

namespace tubewright {

/// Standard output and standard error. Warnings wait for the end, so that an error is the only line on the latter.
class Console {
public:
    /// A longer list is cut short, except by `check` and in JSON.
    static constexpr std::size_t most_listed = 20;

    void print(std::string_view text);
    void print_line(std::string_view text);
    void warn(std::string message) { warnings_.push_back(std::move(message)); }
    /// Warns of the first few, and counts the rest.
    void warn_all(std::span<const std::string> messages);

    /// Prints the warnings, or the error, and returns the exit status.
    [[nodiscard]] int finish(const Result<int>& outcome);

private:
    void send();

    std::string pending_;
    std::vector<std::string> warnings_;
    int write_error_ = 0;
};

}  // namespace tubewright
