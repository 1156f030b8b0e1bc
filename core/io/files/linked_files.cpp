#include "core/io/files/linked_files.hpp"

#include "core/io/files/files.hpp"

namespace tubewright {

Result<> keep_linked_files(const Document& document, const std::filesystem::path& output) {
    const auto is_output = [&](const LinkedFile& link) { return !link.path.empty() && same_file(link.path, output); };
    const auto refusal = [&](const std::string& what) {
        return fail(in_file(output, {"is " + what + " of the project, and would be lost: write to another file"}));
    };
    if (std::ranges::any_of(document.references, is_output, &Reference::file)) return refusal("a reference model");
    for (const PathPtr& path : document.paths.list()) {
        const Material& material = path->style.material;
        if (is_output(material.colour_image) || is_output(material.normal_image) || is_output(material.roughness_image))
            return refusal("an image");
    }
    return {};
}

}  // namespace tubewright
