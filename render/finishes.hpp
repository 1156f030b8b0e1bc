#pragma once

#include <array>
#include <map>
#include <memory>

#include "core/material/surface.hpp"
#include "render/gl/program.hpp"

namespace tubewright {

struct MapTexture {
    gl::Texture texture;
    glm::vec3 mean;  ///< of its stored values, from 0 to 1
};

/// A finish is a material without its tint. Parts with one finish are drawn together, whatever their tints.
struct Finish {
    SurfaceLibrary library;  ///< Each finish has its own, so that its messages and images are freed with it.
    Surface surface;
    std::array<std::shared_ptr<MapTexture>, 3> maps;  ///< null until it is first drawn
};

/// The finishes in use, and their textures.
class Finishes {
public:
    explicit Finishes(bool software) : software_(software) {}

    [[nodiscard]] std::shared_ptr<Finish> find(Material material);
    /// A draft filters its textures more cheaply.
    void set_draft(bool draft) { draft_ = draft; }
    /// Gives the finish to a program in use.
    void apply(Finish& finish, const gl::Program& program);

    /// Frees users' images that no part shows. The library's stay, since they are few and soon wanted again.
    void drop_unused();
    /// Makes `find` read users' images again.
    void forget_linked();
    [[nodiscard]] std::vector<std::string> messages() const;

private:
    std::shared_ptr<MapTexture> texture(const EncodedImage& encoded, GLint format);

    bool software_;
    bool draft_ = false;
    std::map<Material, std::shared_ptr<Finish>> finishes_;
    std::map<std::pair<std::string, GLint>, std::weak_ptr<MapTexture>> textures_;
};

}  // namespace tubewright
