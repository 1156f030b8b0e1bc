#include "core/io/project.hpp"

#include "core/document/file_names.hpp"
#include "core/io/files/atomic_file.hpp"
#include "core/io/files/files.hpp"

namespace tubewright {

std::filesystem::path project_folder(const std::filesystem::path& file) {
    return absolute_name(link_target(file)).parent_path();
}

Result<> save_project(const Document& document, const std::filesystem::path& file, const Progress& progress) {
    const Result<std::string> text = project_to_text(document, project_folder(file), progress);
    if (!text) return fail(in_file(file, text.error()));
    return write_file(file, *text, Flush::to_disk);
}

Result<Document> load_project(const std::filesystem::path& file, const Progress& progress) {
    return read_file(file)
        .and_then([&](const std::string& text) { return project_from_text(text, project_folder(file), progress); })
        .transform_error([&](const Error& error) { return in_file(file, error); });
}

}  // namespace tubewright
