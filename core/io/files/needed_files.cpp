#include "core/io/files/needed_files.hpp"

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <fstream>
#include <nlohmann/json.hpp>
#include <set>

#include "core/document/text.hpp"
#include "core/io/files/files.hpp"
#include "core/io/files/stored_names.hpp"

namespace tubewright {
namespace {

namespace fs = std::filesystem;
using FileSet = std::set<fs::path>;

/// A name may point at a device or a pipe, which would never end.
std::string contents_or_nothing(const fs::path& file) {
    std::error_code missing;
    return fs::is_regular_file(file, missing) ? read_file(file).value_or("") : "";
}

/// Models that were made on Windows separate their folders with backslashes.
fs::path named_beside(const fs::path& file, std::string name) {
    std::ranges::replace(name, '\\', '/');
    return file.parent_path() / name;
}

/// Only the JSON of a GLB is read, since its geometry may be hundreds of megabytes.
std::string gltf_json_text(const fs::path& gltf) {
    struct {
        std::uint32_t magic, version, file_bytes, json_bytes, chunk_type;
    } header{};
    std::error_code missing;
    const std::uintmax_t size = fs::file_size(gltf, missing);
    if (missing) return "";
    std::ifstream stream(gltf, std::ios::binary);
    stream.read(reinterpret_cast<char*>(&header), sizeof header);
    if (std::memcmp(&header.magic, "glTF", 4) != 0) return contents_or_nothing(gltf);
    std::string text(std::min<std::uintmax_t>({header.json_bytes, size, largest_input_bytes}), ' ');
    stream.read(text.data(), std::ssize(text));
    return text;
}

void add_gltf_needs(const fs::path& gltf, FileSet& needed) {
    const nlohmann::json root = nlohmann::json::parse(gltf_json_text(gltf), nullptr, false);
    for (const char* list : {"buffers", "images"}) {
        if (!root.contains(list)) continue;
        for (const nlohmann::json& entry : root[list]) {
            if (!entry.contains("uri") || !entry["uri"].is_string()) continue;
            const auto& uri = entry["uri"].get_ref<const std::string&>();
            if (!uri.starts_with("data:")) needed.insert(file_at_uri(gltf, uri));
        }
    }
}

/// A name may hold spaces, and spaces also separate names and options, so a statement can be read in several ways.
/// This returns every run of words that names a file that exists, or else just `fallback`.
FileSet files_in_statement(const fs::path& file, std::string_view words, std::string_view fallback) {
    constexpr std::size_t most_words = 32;
    const std::vector<std::string_view> list = split(words, ' ');
    FileSet found;
    for (std::size_t first = 0; first < std::min(list.size(), most_words); ++first) {
        for (std::size_t last = first; last < std::min(list.size(), most_words); ++last) {
            if (list[first].empty() || list[last].empty()) continue;
            const fs::path candidate = named_beside(file, {list[first].begin(), list[last].end()});
            if (std::error_code missing; fs::is_regular_file(candidate, missing)) found.insert(candidate);
        }
    }
    if (found.empty() && !fallback.empty()) found.insert(named_beside(file, std::string(fallback)));
    return found;
}

void add_material_maps(const fs::path& library, FileSet& needed) {
    const std::string text = contents_or_nothing(library);
    for (const std::string_view line : split(text, '\n')) {
        const std::string keyword = lower_case(line.substr(0, line.find_first_of(" \t")));
        const bool names_a_map = keyword.starts_with("map_") || keyword == "bump" || keyword == "norm" ||
                                 keyword == "disp" || keyword == "decal" || keyword == "refl";
        if (!names_a_map) continue;
        const std::string_view words = trimmed(line.substr(keyword.size()));
        needed.merge(files_in_statement(library, words, words.substr(words.rfind(' ') + 1)));
    }
}

/// Calls `visit` with the text that follows each occurrence of the marker.
template <class Visit>
void after_each(std::string_view text, std::string_view marker, const Visit& visit) {
    for (std::size_t at = 0; (at = text.find(marker, at)) != std::string_view::npos;)
        visit(text.substr(at += marker.size()));
}

void add_obj_needs(const fs::path& obj, FileSet& needed) {
    FileSet libraries;
    after_each(contents_or_nothing(obj), "mtllib", [&](std::string_view rest) {
        const std::string_view words = trimmed(rest.substr(0, rest.find_first_of("\r\n")));
        libraries.merge(files_in_statement(obj, words, words));
    });
    for (const fs::path& library : libraries) add_material_maps(library, needed);
    needed.merge(libraries);
}

void add_fbx_needs(const fs::path& fbx, FileSet& needed) {
    after_each(contents_or_nothing(fbx), "RelativeFilename", [&](std::string_view rest) {
        // A binary file has an "S" and a length before the name, and a text file has it in quotes.
        std::string_view name;
        if (std::uint32_t length = 0; rest.starts_with('S') && rest.size() > sizeof length) {
            std::memcpy(&length, rest.data() + 1, sizeof length);
            name = rest.substr(1 + sizeof length, length);
        } else if (rest.starts_with(": \"")) {
            name = rest.substr(3, rest.find('"', 3) - 3);
        }
        constexpr std::size_t longest_name = 4096;
        if (!name.empty() && name.size() <= longest_name) needed.insert(named_beside(fbx, std::string(name)));
    });
}

}  // namespace

fs::path file_at_uri(const fs::path& gltf, std::string_view uri) {
    return named_beside(gltf, percent_decoded(uri));
}

std::vector<fs::path> files_needed_by(const fs::path& model) {
    const std::string extension = extension_of(model);
    FileSet needed;
    if (extension == ".gltf" || extension == ".glb") add_gltf_needs(model, needed);
    if (extension == ".obj") add_obj_needs(model, needed);
    if (extension == ".fbx") add_fbx_needs(model, needed);
    return {needed.begin(), needed.end()};
}

}  // namespace tubewright
