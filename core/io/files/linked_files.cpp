#include "core/io/files/linked_files.hpp"

#include <algorithm>
#include <utility>

#include "core/document/text.hpp"
#include "core/io/files/files.hpp"
#include "core/io/files/needed_files.hpp"

namespace tubewright {
namespace {

namespace fs = std::filesystem;

/// The style of the next path counts too, since whatever is drawn takes it.
std::set<LinkedFile> distinct_images(const Document& document) {
    std::set<LinkedFile> images;
    const auto add = [&](const Style& style) {
        const Material& material = style.material;
        for (const LinkedFile* link : {&material.colour_image, &material.normal_image, &material.roughness_image}) {
            if (!link->path.empty()) images.insert(*link);
        }
    };
    add(document.next_style);
    for (const PathPtr& path : document.paths.list()) add(path->style);
    return images;
}

}  // namespace

std::vector<ProtectedFile> protected_files(const Document& document) {
    std::vector<ProtectedFile> files;
    for (const Reference& reference : document.references) {
        const fs::path model = reference.file.path;
        files.push_back({model, "a reference model of the project"});
        const std::string role = "needed by the reference model " + one_line(model.filename().string());
        for (fs::path& needed : files_needed_by(model)) files.push_back({std::move(needed), role});
    }
    for (const auto& [image] : distinct_images(document)) files.push_back({image, "an image of the project"});
    return files;
}

const ProtectedFile* find_protected(const fs::path& output, std::span<const ProtectedFile> files) {
    const auto found =
        std::ranges::find_if(files, [&](const ProtectedFile& each) { return same_file(each.file, output); });
    return found == files.end() ? nullptr : &*found;
}

Result<> check_not_protected(const fs::path& output, std::span<const ProtectedFile> files) {
    const ProtectedFile* needed = find_protected(output, files);
    if (!needed) return {};
    return fail(in_file(output, {"is " + needed->role + ", and would be lost: write to another file"}));
}

Result<> keep_linked_files(const Document& document, const fs::path& output) {
    // Listing what the models need reads them, which is wasted if there is nothing to lose.
    if (std::error_code ignored; !fs::exists(output, ignored)) return {};
    return check_not_protected(output, protected_files(document));
}

bool is_inside(const fs::path& file, const fs::path& folder) {
    if (folder.empty()) return false;
    const fs::path relative = real_name(file).lexically_relative(real_name(folder));
    return !relative.empty() && *relative.begin() != "..";
}

std::string describe_outside_images(const std::set<fs::path>& images) {
    std::string text = format_count(images.size(), "image") + " from outside the project's folder";
    const char* separator = ": ";
    for (const fs::path& image : images) text += std::exchange(separator, ", ") + one_line(image.string());
    return text;
}

std::optional<std::string> outside_images_warning(const Document& document, const fs::path& folder) {
    std::set<fs::path> outside;
    for (const auto& [image] : distinct_images(document)) {
        std::error_code ignored;
        if (fs::exists(image, ignored) && !is_inside(image, folder)) outside.insert(real_name(image));
    }
    if (outside.empty()) return std::nullopt;
    return "an export will include " + describe_outside_images(outside);
}

}  // namespace tubewright
