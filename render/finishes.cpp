#include "render/finishes.hpp"

#include <set>

#include "render/gl/limits.hpp"

namespace tubewright {
namespace {

bool links_files(const Material& material) {
    return material != Material{material.preset};
}

glm::vec3 mean_of(const Image& image) {
    glm::u64vec3 sum(0);
    for (std::size_t at = 0; at < image.bytes.size(); at += 4) {
        sum += glm::u64vec3(image.bytes[at], image.bytes[at + 1], image.bytes[at + 2]);
    }
    return Vec3(sum) / (255.0 * image.width * image.height);
}

/// Sets the filter of the bound texture. A driver lowers a value that is above its own limit.
void set_anisotropy(float most) {
    if (GLAD_GL_EXT_texture_filter_anisotropic) glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_MAX_ANISOTROPY_EXT, most);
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

std::shared_ptr<MapTexture> Finishes::texture(const EncodedImage& encoded, GLint format) {
    std::weak_ptr<MapTexture>& cached = textures_[{encoded.key, format}];
    if (!cached.expired()) return cached.lock();
    Image image = decode_image(encoded.bytes, 4).value();
    while (std::max(image.width, image.height) > gl::limit(GL_MAX_TEXTURE_SIZE)) image = halved(image);
    auto map = std::make_shared<MapTexture>(MapTexture{{}, mean_of(image)});
    cached = map;
    glBindTexture(GL_TEXTURE_2D, map->texture);
    glTexImage2D(GL_TEXTURE_2D, 0, format, image.width, image.height, 0, GL_RGBA, GL_UNSIGNED_BYTE, image.bytes.data());
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    // Anisotropic filtering costs a software renderer five times as much, so there only colour gets it.
    if (!software_) set_anisotropy(16);
    return map;
}

void Finishes::apply(Finish& finish, const gl::Program& program) {
    const Surface& surface = finish.surface;
    if (!finish.maps[0]) {
        finish.maps = {texture(surface.colour_map, GL_SRGB8_ALPHA8), texture(surface.normal_map, GL_RGBA8),
                       texture(surface.metallic_roughness_map, GL_RGBA8)};
    }
    const auto& [colour, normal, metallic_roughness] = finish.maps;
    glBindTexture(GL_TEXTURE_2D, colour->texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, draft_ ? GL_LINEAR_MIPMAP_NEAREST : GL_LINEAR_MIPMAP_LINEAR);
    set_anisotropy(draft_ ? 1 : 16);
    program.set_texture("colour_map", colour->texture);
    program.set_texture("normal_map", normal->texture);
    program.set_texture("metallic_roughness_map", metallic_roughness->texture);

    const glm::vec2 factors(surface.roughness, surface.metallic);
    const glm::vec2 mean = factors * glm::vec2(metallic_roughness->mean.g, metallic_roughness->mean.b);
    const float bumpiness = std::max(1 - glm::length(normal->mean * 2.0F - 1.0F), 0.0F);
    program.set("finish_factors", factors);
    program.set("mean_finish", glm::vec2(std::min(std::sqrt(mean.x * mean.x + bumpiness), 1.0F), mean.y));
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
