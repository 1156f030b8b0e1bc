#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/material/image.hpp"
#include "core/sweep/skeleton.hpp"
#include "render/draw_options.hpp"
#include "render/object_part.hpp"
#include "render/scenery_mesh.hpp"

namespace tubewright {

/// A report says what a call of `Renderer::draw` did.
struct FrameReport {
    bool drawn = false;  ///< false if the last picture still stood
    bool draft = false;  ///< the picture lacks effects: draw again when no longer `interacting`
    std::size_t draw_calls = 0;
    std::size_t triangles = 0;       ///< of the objects that had to be drawn
    std::size_t uploaded_bytes = 0;  ///< of meshes, since the last picture
    bool shadows_drawn = false;      ///< false if they were kept
    std::optional<Error> failure;    ///< why the driver could not draw the picture
};

/// Keeps meshes on the GPU and draws them into a picture of its own. Every call, the destructor too, needs the same
/// OpenGL 3.3 core context to be current. Calls set the GL state that they need, and do not restore it.
class Renderer {
public:
    using GlFunction = void (*)();
    using GlLoader = GlFunction (*)(const char* name);

    /// Loads OpenGL through `glfwGetProcAddress` or the like; afterwards <glad/gl.h> works for the caller too.
    [[nodiscard]] static Result<Renderer> create(GlLoader loader);
    Renderer(Renderer&&) noexcept;
    Renderer& operator=(Renderer&&) noexcept;
    ~Renderer();

    /// Adds or replaces an object. The skeleton tells of its bends, its thickness and its ends.
    void set_object(ObjectId id, std::span<const ObjectPart> parts, const Skeleton& skeleton);
    void remove_object(ObjectId id);
    /// Outlines these objects. Ids that name no object are ignored.
    void set_highlights(std::span<const ObjectId> selected, std::optional<ObjectId> hovered);
    /// Replaces all the scenery, which is copied.
    void set_scenery(std::span<const SceneryMesh> meshes);

    /// Brings the picture, which has the camera's size, up to date. It costs nothing if nothing has changed.
    FrameReport draw(const Camera& camera, const DrawOptions& options);
    /// Copies the picture into the window's framebuffer, which must not be multisampled, and leaves that bound.
    /// The place is that of its bottom left corner, in pixels from the window's bottom left.
    void blit_to_window(int left, int bottom);
    /// Returns the picture as `draw` left it, in RGBA.
    [[nodiscard]] Image read_picture();
    /// Returns a picture of any size, without outlines, drawn in tiles: RGB, or RGBA if `transparent`.
    [[nodiscard]] Result<Image> snapshot(const Camera& camera, const DrawOptions& options);

    /// Returns a GL texture that shows a length of pipe, `swatch_size` pixels square with straight alpha, and top row
    /// first as ImGui expects. It is loaded on first use, and lives as long as the renderer.
    [[nodiscard]] unsigned swatch(MaterialPreset preset);
    static constexpr int swatch_size = 96;

    /// Returns one line for each image of the present objects that could not be used.
    [[nodiscard]] std::vector<std::string> image_messages() const;
    /// Reads the users' images from their files again.
    void reload_images();

private:
    struct State;
    explicit Renderer(std::unique_ptr<State> state);

    FrameReport draw_or_throw(const Camera& camera, const DrawOptions& options);
    Image snapshot_or_throw(const Camera& camera, const DrawOptions& options);

    std::unique_ptr<State> state_;
};

}  // namespace tubewright
