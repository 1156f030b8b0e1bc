#include "app/cli/console.hpp"

#include <cerrno>
#include <cstdio>

#include "core/document/text.hpp"
#include "core/document/units.hpp"
#include "core/io/system/system.hpp"

namespace tubewright {
namespace {

void complain(const std::string& message) {
    std::fprintf(stderr, "tubewright: %s\n", one_line(message).c_str());
}

}  // namespace

void Console::print(std::string_view text) {
    pending_ += text;
    if (pending_.size() > 1 << 16) send();
}

void Console::print_line(std::string_view text) {
    print(text);
    print("\n");
}

void Console::send() {
    const bool sent = std::fwrite(pending_.data(), 1, pending_.size(), stdout) == pending_.size();
    if (!sent || std::fflush(stdout) != 0) write_error_ = errno;
    pending_.clear();
}

void Console::warn_all(std::span<const std::string> messages) {
    for (const std::string& message : messages.first(std::min(messages.size(), most_listed))) warn(message);
    if (messages.size() > most_listed) warn("and " + format_count(messages.size() - most_listed, "more warning"));
}

int Console::finish(const Result<int>& outcome) {
    send();
    if (!outcome || write_error_ != 0) {
        complain(outcome ? "standard output: " + system_message(write_error_) : outcome.error().message);
        return 2;
    }
    for (const std::string& warning : warnings_) complain("warning: " + warning);
    return *outcome;
}

}  // namespace tubewright
