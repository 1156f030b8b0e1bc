#pragma once

#include <array>
#include <map>
#include <optional>
#include <string_view>

#include "core/base/vec.hpp"

namespace tubewright {

/// The translations of a binary FBX's nodes, in doubles. assimp rounds them to floats, which are half a metre apart at
/// survey coordinates.
class FbxTranslations {
public:
    /// The bytes must outlive this object. A text FBX has no translations here.
    explicit FbxTranslations(std::string_view bytes);

    /// Finds the translation that assimp rounded, by that and the name of its node. It returns nothing if there is
    /// none, or if two nodes that it cannot tell apart have different ones.
    [[nodiscard]] std::optional<Vec3> find(std::string_view node_name, const glm::vec3& rounded) const;

private:
    using Key = std::pair<std::string_view, std::array<float, 3>>;
    std::map<Key, std::optional<Vec3>> exact_;
};

}  // namespace tubewright
