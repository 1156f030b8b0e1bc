#pragma once

#include <glm/vec3.hpp>
#include <vector>

namespace tubewright::generator {

/// The pixels of the lighting, laid out as render/studio.hpp describes.
[[nodiscard]] std::vector<glm::vec3> studio_layers();

}  // namespace tubewright::generator
