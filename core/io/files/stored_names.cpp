#include "core/io/files/stored_names.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <charconv>

#include "core/document/file_names.hpp"
#include "core/io/files/files.hpp"

namespace tubewright {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view encoded_prefix = "percent-encoded:";

std::ptrdiff_t steps_up(const fs::path& link) {
    return std::count(link.begin(), link.end(), fs::path(".."));
}

}  // namespace

std::string percent_encoded(std::string_view name) {
    std::string encoded;
    for (const char byte : name) {
        const auto code = static_cast<unsigned char>(byte);
        const bool plain = (code < 128 && std::isalnum(code) != 0) || std::string_view("-_./").contains(byte);
        encoded += plain ? std::string(1, byte) : fmt::format("%{:02X}", code);
    }
    return encoded;
}

std::string percent_decoded(std::string_view encoded) {
    std::string name;
    while (!encoded.empty()) {
        unsigned char code = 0;
        const bool is_escape = encoded.size() >= 3 && encoded[0] == '%' &&
                               std::from_chars(&encoded[1], encoded.data() + 3, code, 16).ptr == encoded.data() + 3;
        name += is_escape ? static_cast<char>(code) : encoded[0];
        encoded.remove_prefix(is_escape ? 3 : 1);
    }
    return name;
}

std::string name_to_text(const fs::path& file) {
    const std::string name = file.generic_string();
    const bool is_plain = decode_text(name) == name && !name.starts_with(encoded_prefix);
    return is_plain ? name : std::string(encoded_prefix) + percent_encoded(name);
}

fs::path name_from_text(std::string_view text) {
    if (!text.starts_with(encoded_prefix)) return text;
    return percent_decoded(text.substr(encoded_prefix.size()));
}

fs::path relative_link(const fs::path& file, const fs::path& folder) {
    const fs::path name = absolute_name(file);
    const fs::path real_folder = real_name(folder);
    // Each candidate resolves the symbolic links in one more folder of the file's name.
    fs::path best;
    fs::path ancestor;
    for (const fs::path& part : name.parent_path()) {
        ancestor /= part;
        const fs::path link = (real_name(ancestor) / name.lexically_relative(ancestor)).lexically_relative(real_folder);
        if (!link.empty() && (best.empty() || steps_up(link) < steps_up(best))) best = link;
    }
    return best.empty() ? name : best;
}

fs::path follow_link(const fs::path& link, const fs::path& folder) {
    const fs::path file = absolute_name(folder / link);
    // A version 1 project that was saved through a symbolic link counted its ".." from the link's name.
    std::error_code ignored;
    const fs::path by_name = fs::absolute(folder / link, ignored).lexically_normal();
    return file != by_name && !fs::exists(file, ignored) && fs::exists(by_name, ignored) ? by_name : file;
}

}  // namespace tubewright
