#include "core/io/files/files.hpp"

#include <fmt/core.h>
#include <utf8.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>

#include "core/document/file_names.hpp"
#include "core/document/text.hpp"
#include "core/document/units.hpp"
#include "core/io/system/system.hpp"

namespace tubewright {

namespace fs = std::filesystem;

Error in_file(const fs::path& file, const Error& error) {
    return {one_line(file.string()) + ": " + error.message};
}

std::string extension_of(const fs::path& file) {
    return lower_case(file.extension().string());
}

fs::path link_target(fs::path file) {
    constexpr int most_links = 40;
    for (int link = 0; link < most_links; ++link) {
        std::error_code not_a_link;
        const fs::path next = fs::read_symlink(file, not_a_link);
        if (not_a_link) break;
        file = file.parent_path() / next;
    }
    return file;
}

fs::path real_name(const fs::path& file) {
    const fs::path name = absolute_name(link_target(file));
    std::error_code unreadable;
    const fs::path real = fs::weakly_canonical(name, unreadable);
    return unreadable ? name : real;
}

bool same_file(const fs::path& a, const fs::path& b) {
    std::error_code missing;
    return fs::equivalent(a, b, missing) || real_name(a) == real_name(b);
}

Result<std::string> read_file(const fs::path& file) {
    const auto too_large = [] { return fail("is larger than the limit of 1 GiB"); };
    const auto close = [](std::FILE* open) { std::fclose(open); };
    const std::unique_ptr<std::FILE, decltype(close)> stream(std::fopen(file.c_str(), "rb"), close);
    if (!stream) return fail("cannot be read: " + system_message(errno));

    std::string bytes;
    std::error_code no_size;
    if (const std::uintmax_t size = fs::file_size(file, no_size); !no_size) {
        if (size > largest_input_bytes) return too_large();
        bytes.reserve(size);
    }
    std::array<char, 1 << 16> block;
    while (const std::size_t count = std::fread(block.data(), 1, block.size(), stream.get())) {
        if (bytes.size() + count > largest_input_bytes) return too_large();
        bytes.append(block.data(), count);
    }
    if (std::ferror(stream.get()) != 0) return fail("cannot be read: " + system_message(errno));
    return bytes;
}

std::string decode_text(std::string_view bytes) {
    constexpr std::string_view byte_order_mark = "\ufeff";
    if (bytes.starts_with(byte_order_mark)) bytes.remove_prefix(byte_order_mark.size());
    // Nearly every file is valid, and one copy is much quicker than rebuilding it a byte at a time.
    return utf8::is_valid(bytes) ? std::string(bytes) : utf8::replace_invalid(bytes);
}

Result<std::string> read_text(const fs::path& file) {
    const Result<std::string> bytes = read_file(file);
    if (bytes && bytes->contains('\0'))
        return fail("is not UTF-8 text: save it as UTF-8, or from a spreadsheet as CSV UTF-8");
    return bytes.transform(decode_text);
}

std::string format_bytes(std::uintmax_t bytes) {
    if (bytes < 1000) return format_count(bytes, "byte");
    constexpr std::array names{"kB", "MB", "GB"};
    double amount = static_cast<double>(bytes) / 1000;
    std::size_t name = 0;
    for (; amount >= 999.5 && name + 1 < names.size(); ++name) amount /= 1000;
    return fmt::format("{} {}", format_number(amount, 3), names[name]);
}

}  // namespace tubewright
