#include "render/pictures.hpp"

#include <stb_image.h>

#include "core/base/embedded.hpp"
#include "core/material/image.hpp"
#include "core/material/presets.hpp"
#include "render/studio.hpp"

namespace tubewright {
namespace embedded {
std::span<const EmbeddedFile> pictures();
}

gl::Texture load_studio() {
    const std::string_view file = embedded_bytes(embedded::pictures(), "studio.hdr");
    glm::ivec2 size{};
    float* pixels = stbi_loadf_from_memory(reinterpret_cast<const stbi_uc*>(file.data()), static_cast<int>(file.size()),
                                           &size.x, &size.y, nullptr, 4);
    gl::Texture texture;
    gl::bind_plain_texture(GL_TEXTURE_3D, texture, GL_LINEAR);
    glTexImage3D(GL_TEXTURE_3D, 0, GL_RGBA16F, size.x, size.y / studio::layers, studio::layers, 0, GL_RGBA, GL_FLOAT,
                 pixels);
    stbi_image_free(pixels);
    return texture;
}

gl::Texture load_swatch(MaterialPreset preset) {
    const std::string name = std::string(preset_info(preset).stem) + ".png";
    const Image image = decode_image(embedded_bytes(embedded::pictures(), name), 4).value();
    gl::Texture texture;
    gl::bind_plain_texture(GL_TEXTURE_2D, texture, GL_LINEAR);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image.width, image.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 image.bytes.data());
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    return texture;
}

}  // namespace tubewright
