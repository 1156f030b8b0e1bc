#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>

#include "core/io/files/atomic_file.hpp"

namespace tubewright {

/// A file that belongs to one export, such as an OBJ's .mtl or a glTF's .bin. Its first line is a checksum of the main
/// file's name and the rest of its bytes, by which a later export knows that it may replace the file. The line is a
/// comment in an .mtl, and keeps the floats of a .bin aligned.
class SideFile {
public:
    enum class State {
        as_written,  ///< An export to this main file wrote it, and nothing has changed it since.
        changed,     ///< An export wrote it, but it has been edited or belongs to another main file.
        unrelated,
    };
    [[nodiscard]] static State state_of(const std::filesystem::path& file, const std::filesystem::path& main_file);

    SideFile(std::filesystem::path file, const std::filesystem::path& main_file);

    void write(std::string_view bytes);
    /// Fills in the first line. Nothing more may be written.
    void seal();

    [[nodiscard]] AtomicFile& output() { return output_; }

private:
    AtomicFile output_;
    std::uint32_t checksum_;
};

}  // namespace tubewright
