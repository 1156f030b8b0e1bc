#include "core/document/file_names.hpp"

namespace tubewright {

std::filesystem::path absolute_name(const std::filesystem::path& file) {
    std::error_code ignored;
    std::filesystem::path name;
    for (const std::filesystem::path& part : std::filesystem::absolute(file, ignored)) {
        if (part.empty() || part == ".") continue;
        if (part != "..") {
            name /= part;
            continue;
        }
        if (std::filesystem::is_symlink(name, ignored) && std::filesystem::exists(name, ignored))
            name = std::filesystem::canonical(name, ignored);
        name = name.parent_path();
    }
    return name;
}

}  // namespace tubewright
