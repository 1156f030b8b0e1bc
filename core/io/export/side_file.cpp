#include "core/io/export/side_file.hpp"

#include <fmt/core.h>
#include <zlib.h>

#include <fstream>
#include <string>
#include <utility>

namespace tubewright {
namespace {

constexpr std::string_view seal_start = "# Tubewright side file ";
constexpr std::size_t seal_bytes = seal_start.size() + 8 + 1;
static_assert(seal_bytes % 4 == 0);

std::string seal_line(std::uint32_t checksum) {
    return fmt::format("{}{:08x}\n", seal_start, checksum);
}

std::uint32_t extend_checksum(std::uint32_t checksum, std::string_view bytes) {
    // zlib starts again if it is given a null pointer, which an empty view may hold.
    if (bytes.empty()) return checksum;
    return static_cast<std::uint32_t>(crc32_z(checksum, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
}

std::uint32_t starting_checksum(const std::filesystem::path& main_file) {
    return extend_checksum(0, main_file.filename().string());
}

}  // namespace

SideFile::State SideFile::state_of(const std::filesystem::path& file, const std::filesystem::path& main_file) {
    std::error_code ignored;
    // Writing through a symbolic link would change a file somewhere that the user did not choose.
    if (!std::filesystem::is_regular_file(std::filesystem::symlink_status(file, ignored))) return State::unrelated;
    std::ifstream stream(file, std::ios::binary);
    std::string seal(seal_bytes, '\0');
    if (!stream.read(seal.data(), std::ssize(seal)) || !seal.starts_with(seal_start)) return State::unrelated;

    std::uint32_t checksum = starting_checksum(main_file);
    std::string block(1 << 16, '\0');
    while (stream.read(block.data(), std::ssize(block)).gcount() > 0)
        checksum = extend_checksum(checksum, {block.data(), static_cast<std::size_t>(stream.gcount())});
    return seal == seal_line(checksum) ? State::as_written : State::changed;
}

SideFile::SideFile(std::filesystem::path file, const std::filesystem::path& main_file)
    : output_(std::move(file)), checksum_(starting_checksum(main_file)) {
    output_.write(seal_line(0));
}

void SideFile::write(std::string_view bytes) {
    checksum_ = extend_checksum(checksum_, bytes);
    output_.write(bytes);
}

void SideFile::seal() {
    output_.overwrite(0, seal_line(checksum_));
}

}  // namespace tubewright
