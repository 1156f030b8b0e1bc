#pragma once

#include <glm/gtc/color_space.hpp>

#include "core/document/path.hpp"

namespace tubewright {

[[nodiscard]] inline glm::vec3 to_linear(Colour colour) {
    return glm::convertSRGBToLinear(glm::vec3(colour.red, colour.green, colour.blue) / 255.0F);
}

}  // namespace tubewright
