#include "core/io/project.hpp"

#include "core/io/files/atomic_file.hpp"
#include "core/io/files/files.hpp"

namespace tubewright {
namespace {

std::filesystem::path folder_of(const std::filesystem::path& file) {
    std::error_code ignored;
    return std::filesystem::absolute(link_target(file), ignored).lexically_normal().parent_path();
}

}  // namespace

Result<> save_project(const Document& document, const std::filesystem::path& file, const Progress& progress) {
    const Result<std::string> text = project_to_text(document, folder_of(file), progress);
    if (!text) return fail(in_file(file, text.error()));
    return write_file(file, *text, Flush::to_disk);
}

Result<Document> load_project(const std::filesystem::path& file, const Progress& progress) {
    return read_file(file)
        .and_then([&](const std::string& text) { return project_from_text(text, folder_of(file), progress); })
        .transform_error([&](const Error& error) { return in_file(file, error); });
}

}  // namespace tubewright
