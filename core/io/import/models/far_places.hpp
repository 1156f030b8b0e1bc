#pragma once

#include <glm/mat4x4.hpp>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/vec.hpp"

struct aiNode;

/// assimp reads floats, which are half a metre apart at survey coordinates. These get the large numbers past it.
namespace tubewright {

/// In a file's own units.
inline constexpr double far_out = 1000;

/// For a text file whose vertices are lines that start with the keyword. If the first is far out, this rewrites them
/// all from there, and returns that place.
[[nodiscard]] Vec3 move_vertices_near_origin(std::string& text, std::string_view keyword);

/// The transforms of nodes, exactly as their file has them.
using ExactTransforms = std::map<const aiNode*, glm::dmat4>;

/// Of all the nodes of a .gltf or a .glb that assimp has read, if any of them is far out.
[[nodiscard]] ExactTransforms exact_gltf_transforms(std::string_view file, const aiNode& root);

/// Takes the far translations out of a binary FBX, and leaves tokens that pass through floats unchanged.
class FbxTranslations {
public:
    FbxTranslations() = default;
    explicit FbxTranslations(std::string& file);

    /// Nothing unless the translation is a token.
    [[nodiscard]] std::optional<Vec3> redeem(const Vec3& translation) const;

private:
    std::vector<Vec3> taken_;
};

}  // namespace tubewright
