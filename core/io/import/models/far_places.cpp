#include "core/io/import/models/far_places.hpp"

#include <assimp/scene.h>
#include <fmt/core.h>

#include <cstring>
#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <nlohmann/json.hpp>
#include <span>

#include "core/document/text.hpp"
#include "core/document/units.hpp"

namespace tubewright {
namespace {

using namespace std::string_view_literals;
using nlohmann::json;

/// The y and z of a token, whose x is its number. No real translation is so large.
constexpr double token_mark = 0x1p60;
/// Floats hold every whole number below this.
constexpr std::size_t most_tokens = 1 << 24;

std::optional<Vec3> vertex_in(std::string_view line, std::string_view keyword) {
    if (line.substr(0, line.find_first_of(" \t")) != keyword) return std::nullopt;
    Vec3 point;
    for (int axis = 0; axis < 3; ++axis) {
        line = trimmed(line.substr(std::min(line.find_first_of(" \t"), line.size())));
        const Result<double> number = parse_number(line.substr(0, line.find_first_of(" \t")));
        if (!number) return std::nullopt;
        point[axis] = *number;
    }
    return point;
}

/// Zero past the end.
std::size_t word_at(std::string_view bytes, std::size_t at) {
    std::uint32_t word = 0;
    if (at + sizeof word <= bytes.size()) std::memcpy(&word, &bytes[at], sizeof word);
    return word;
}

bool has_far_node(const aiNode& root) {
    for (std::vector<const aiNode*> pending{&root}; !pending.empty();) {
        const aiNode& node = *pending.back();
        pending.pop_back();
        const aiMatrix4x4& m = node.mTransformation;
        if (largest_part({m.a4, m.b4, m.c4}) >= far_out) return true;
        pending.insert(pending.end(), node.mChildren, node.mChildren + node.mNumChildren);
    }
    return false;
}

glm::dmat4 transform_of(const json& node) {
    if (node.contains("matrix")) return glm::make_mat4(node["matrix"].get<std::array<double, 16>>().data());
    const auto move = node.value("translation", std::array{0.0, 0.0, 0.0});
    const auto turn = node.value("rotation", std::array{0.0, 0.0, 0.0, 1.0});
    const auto scale = node.value("scale", std::array{1.0, 1.0, 1.0});
    const glm::dmat4 turned = glm::mat4_cast(glm::normalize(glm::dquat(turn[3], turn[0], turn[1], turn[2])));
    return glm::scale(glm::translate(glm::dmat4(1), glm::make_vec3(move.data())) * turned,
                      glm::make_vec3(scale.data()));
}

/// assimp keeps the order of children, and adds a root of its own unless the scene has just one.
ExactTransforms match_nodes(const json& gltf, const aiNode& root) {
    ExactTransforms exact;
    std::vector<std::pair<const aiNode*, std::size_t>> pending;
    const auto add_children = [&](const aiNode& parent, const json& children) {
        if (children.size() != parent.mNumChildren) return;
        for (std::size_t i = 0; i < children.size(); ++i) pending.emplace_back(parent.mChildren[i], children.at(i));
    };
    const json& roots = gltf.at("scenes").at(gltf.value("scene", std::size_t{0})).at("nodes");
    if (roots.size() == 1) {
        pending.emplace_back(&root, roots.at(0));
    } else {
        add_children(root, roots);
    }
    while (!pending.empty()) {
        const auto [theirs, index] = pending.back();
        pending.pop_back();
        const json& node = gltf.at("nodes").at(index);
        exact[theirs] = transform_of(node);
        if (node.contains("children")) add_children(*theirs, node["children"]);
    }
    return exact;
}

}  // namespace

Vec3 move_vertices_near_origin(std::string& text, std::string_view keyword) {
    std::optional<Vec3> origin;
    std::string moved;
    for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
        end = std::min(text.find('\n', start), text.size());
        const std::string_view line = std::string_view(text).substr(start, end - start);
        if (const std::optional<Vec3> vertex = vertex_in(trimmed(line), keyword)) {
            if (!origin && largest_part(*vertex) < far_out) return {};
            if (!origin) origin = glm::round(*vertex);
            const glm::vec3 near = *vertex - *origin;
            fmt::format_to(std::back_inserter(moved), "{} {} {} {}\n", keyword, near.x, near.y, near.z);
        } else {
            moved.append(line) += '\n';
        }
    }
    if (origin) text = std::move(moved);
    return origin.value_or(Vec3());
}

ExactTransforms exact_gltf_transforms(std::string_view file, const aiNode& root) {
    if (!has_far_node(root)) return {};
    constexpr std::size_t glb_header_bytes = 20;
    if (file.starts_with("glTF") && file.size() > glb_header_bytes)
        file = file.substr(glb_header_bytes, word_at(file, 12));
    try {
        return match_nodes(json::parse(file), root);
    } catch (const json::exception&) {
        // assimp takes more than the standard allows. Its floats then stand, with their warning.
        return {};
    }
}

// The property is four strings, which are its name, its type, a label and flags, and then three doubles.
FbxTranslations::FbxTranslations(std::string& file) {
    constexpr auto start = "S\x0f\0\0\0Lcl TranslationS\x0f\0\0\0Lcl Translation"sv;
    constexpr std::size_t value_bytes = 1 + sizeof(double);
    for (std::size_t found = 0;
         (found = file.find(start, found)) != std::string::npos && taken_.size() < most_tokens;) {
        std::size_t at = found += start.size();
        for (int skipped = 0; skipped < 2; ++skipped) at += 5 + word_at(file, at + 1);
        if (at + 3 * value_bytes > file.size()) continue;
        const std::array values{&file[at], &file[at + value_bytes], &file[at + 2 * value_bytes]};
        if (std::ranges::any_of(values, [](const char* value) { return *value != 'D'; })) continue;
        Vec3 translation;
        for (int axis = 0; axis < 3; ++axis) std::memcpy(&translation[axis], values[axis] + 1, sizeof(double));
        if (largest_part(translation) < far_out) continue;
        const Vec3 token(taken_.size(), token_mark, token_mark);
        for (int axis = 0; axis < 3; ++axis) std::memcpy(values[axis] + 1, &token[axis], sizeof(double));
        taken_.push_back(translation);
    }
}

std::optional<Vec3> FbxTranslations::redeem(const Vec3& translation) const {
    const bool is_token = translation.y == token_mark && translation.z == token_mark && translation.x >= 0 &&
                          translation.x < static_cast<double>(taken_.size());
    return is_token ? std::optional(taken_[static_cast<std::size_t>(translation.x)]) : std::nullopt;
}

}  // namespace tubewright
