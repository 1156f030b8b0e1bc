#include "render/finishes.hpp"

#include <set>

namespace tubewright {
namespace {

bool links_files(const Material& material) {
    return material != Material{material.preset};
}

}  // namespace

std::shared_ptr<Finish> Finishes::find(Material material) {
    material.colour.reset();
    std::shared_ptr<Finish>& finish = finishes_[material];
    if (!finish) {
        finish = std::make_shared<Finish>();
        finish->surface = finish->library.resolve(material);
    }
    return finish;
}

std::shared_ptr<gl::Texture> Finishes::texture(const EncodedImage& encoded, GLint format) {
    std::weak_ptr<gl::Texture>& cached = textures_[{encoded.key, format}];
    if (!cached.expired()) return cached.lock();
    auto texture = std::make_shared<gl::Texture>();
    cached = texture;
    const Image image = decode_image(encoded.bytes, 4).value();
    glBindTexture(GL_TEXTURE_2D, *texture);
    glTexImage2D(GL_TEXTURE_2D, 0, format, image.width, image.height, 0, GL_RGBA, GL_UNSIGNED_BYTE, image.bytes.data());
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    if (anisotropic_) {
        GLfloat most = 1;
        glGetFloatv(GL_MAX_TEXTURE_MAX_ANISOTROPY_EXT, &most);
        glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_MAX_ANISOTROPY_EXT, most);
    }
    return texture;
}

void Finishes::apply(Finish& finish, const gl::Program& program) {
    const Surface& surface = finish.surface;
    if (!finish.maps[0]) {
        finish.maps = {texture(surface.colour_map, GL_SRGB8_ALPHA8), texture(surface.normal_map, GL_RGBA8),
                       texture(surface.metallic_roughness_map, GL_RGBA8)};
    }
    program.set_texture("colour_map", *finish.maps[0]);
    program.set_texture("normal_map", *finish.maps[1]);
    program.set_texture("metallic_roughness_map", *finish.maps[2]);
    program.set("metallic_factor", surface.metallic);
    program.set("roughness_factor", surface.roughness);
}

void Finishes::drop_unused() {
    std::erase_if(finishes_,
                  [](const auto& entry) { return entry.second.use_count() == 1 && links_files(entry.first); });
    std::erase_if(textures_, [](const auto& entry) { return entry.second.expired(); });
}

void Finishes::forget_linked() {
    std::erase_if(finishes_, [](const auto& entry) { return links_files(entry.first); });
}

std::vector<std::string> Finishes::messages() const {
    std::set<std::string> distinct;
    for (const auto& [material, finish] : finishes_) {
        const std::vector<std::string>& lines = finish->library.messages();
        if (finish.use_count() > 1) distinct.insert(lines.begin(), lines.end());
    }
    return {distinct.begin(), distinct.end()};
}

}  // namespace tubewright
