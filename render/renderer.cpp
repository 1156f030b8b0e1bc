#include "render/renderer.hpp"

#include "render/frame_timer.hpp"
#include "render/gl/limits.hpp"
#include "render/outlines.hpp"
#include "render/pictures.hpp"
#include "render/scene_pass.hpp"

namespace tubewright {
namespace {

/// Snapshots are drawn in tiles up to this size, which every OpenGL 3.3 driver can hold.
constexpr int tile_size = 1024;
/// Snapshots of up to this many pixels are drawn at twice their size, for sharper textures and smoother edges.
constexpr double most_supersampled_pixels = 1920 * 1200;
/// With more than this in view, a software renderer's full frame would stall the editor for over half a second.
constexpr std::size_t most_software_triangles = 750'000;

bool is_software_renderer() {
    const std::string_view name = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    return std::ranges::any_of(std::array{"llvmpipe", "softpipe", "SwiftShader", "Software", "Basic Render"},
                               [&](const char* word) { return name.contains(word); });
}

/// Sets the state that every pass starts from, whatever else has used the context.
void reset_gl_state() {
    for (const GLenum capability : {GL_BLEND, GL_CULL_FACE, GL_DEPTH_TEST, GL_SCISSOR_TEST, GL_STENCIL_TEST}) {
        glDisable(capability);
    }
    glActiveTexture(GL_TEXTURE0);
    glBlendEquation(GL_FUNC_ADD);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glDepthFunc(GL_LEQUAL);
    glClearColor(0, 0, 0, 0);
}

/// A driver that has no room for a mesh or a texture only sets a flag, and draws without it.
void check_gl_memory() {
    if (glGetError() == GL_OUT_OF_MEMORY) throw gl::DriverError("the OpenGL driver has run out of memory");
}

/// Copies a rectangle of the image from the bound target, turning it top row first and its alpha straight.
void read_tile(PixelRect rect, Image& image) {
    const glm::ivec2 size = glm::min(rect.size, glm::ivec2(image.width, image.height) - rect.corner);
    Image tile(size.x, size.y, 4);
    glReadPixels(0, 0, size.x, size.y, GL_RGBA, GL_UNSIGNED_BYTE, tile.bytes.data());
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            std::uint8_t* pixel = tile.pixel(x, y);
            const int alpha = pixel[3];
            for (int channel = 0; channel < 3 && alpha != 0 && alpha != 255; ++channel) {
                pixel[channel] = static_cast<std::uint8_t>(std::min(255, (pixel[channel] * 255 + alpha / 2) / alpha));
            }
            std::copy_n(pixel, image.channels, image.pixel(rect.corner.x + x, image.height - 1 - rect.corner.y - y));
        }
    }
}

}  // namespace

struct Renderer::State {
    [[nodiscard]] Frame frame_for(const Camera& camera, PixelRect rect, const DrawOptions& options) const {
        Box bounds = stage.objects.bounds();
        for (const SceneryModel& model : stage.scenery) bounds.add(model.bounds());
        return {View(camera, rect, bounds, options), options};
    }

    void draw_scene(const Frame& frame, FrameReport& report) {
        stage.finishes.drop_unused();
        if (too_many_triangles) stage.shadows.clear();
        report.shadows_drawn = !too_many_triangles && stage.shadows.update(stage.objects, stage.programs, frame.view,
                                                                           frame.draft(), !stage.scenery.empty());
        report.triangles = scene.draw(frame, changed);
        changed.clear();
    }

    /// Whether the scene pass has already drawn this view. A full frame will do in place of a draft.
    [[nodiscard]] bool already_shows(const Camera& camera, DrawOptions options) const {
        if (!shown || !changed.empty()) return false;
        options.interacting = shown->draft() && (options.interacting || too_many_triangles);
        return shown->view.camera == camera && shown->options == options;
    }

    void draw_again(const Camera& camera, const DrawOptions& options, FrameReport& report) {
        shown = frame_for(camera, {{0, 0}, camera.size()}, options);
        too_many_triangles = software && stage.objects.list(shown->view.projection).triangles > most_software_triangles;
        shown->options.interacting |= too_many_triangles;
        if (shown->draft()) return draw_scene(*shown, report);
        timer.time([&] { draw_scene(*shown, report); });
    }

    [[nodiscard]] bool can_improve() const { return shown->draft() && !too_many_triangles; }

    void forget_picture() {
        shown.reset();
        too_many_triangles = false;
        scene.forget();
    }

    void forget_failed_frame() {
        forget_picture();
        stage.shadows.clear();
    }

    bool software = is_software_renderer();
    Stage stage{software};
    ScenePass scene{stage};
    Outlines outlines;
    gl::Target picture;
    FrameTimer timer;
    std::map<MaterialPreset, gl::Texture> swatches;

    Highlights highlights;
    std::set<ObjectId> changed;  ///< since the last picture
    std::optional<Frame> shown;
    bool too_many_triangles = false;  ///< If so, the view stays a draft with no shadows.
    Highlights shown_highlights;
};

Result<Renderer> Renderer::create(GlLoader loader) {
    if (gladLoadGL(loader) < GLAD_MAKE_VERSION(3, 3)) return fail("the graphics driver does not offer OpenGL 3.3");
    return Renderer(std::make_unique<State>());
}

Renderer::Renderer(std::unique_ptr<State> state) : state_(std::move(state)) {}
Renderer::Renderer(Renderer&&) noexcept = default;
Renderer& Renderer::operator=(Renderer&&) noexcept = default;
Renderer::~Renderer() = default;

void Renderer::set_object(ObjectId id, std::span<const ObjectPart> parts, const Skeleton& skeleton) {
    if (state_->stage.objects.set(id, parts, skeleton)) state_->changed.insert(id);
}

void Renderer::remove_object(ObjectId id) {
    if (state_->stage.objects.remove(id)) state_->changed.insert(id);
}

void Renderer::set_highlights(std::span<const ObjectId> selected, std::optional<ObjectId> hovered) {
    state_->highlights = {{selected.begin(), selected.end()}, hovered};
    std::ranges::sort(state_->highlights.selected);
}

void Renderer::set_scenery(std::span<const SceneryMesh> meshes) {
    state_->stage.scenery.clear();
    for (const SceneryMesh& mesh : meshes) state_->stage.scenery.emplace_back(mesh);
    state_->forget_picture();
}

FrameReport Renderer::draw(const Camera& camera, const DrawOptions& options) {
    try {
        return draw_or_throw(camera, options);
    } catch (const gl::DriverError& error) {
        state_->forget_failed_frame();
        return {.failure = Error{error.what()}};
    }
}

FrameReport Renderer::draw_or_throw(const Camera& camera, const DrawOptions& options) {
    State& state = *state_;
    DrawOptions wanted = options;
    wanted.interacting = options.interacting && (state.software || state.timer.slow());
    const bool is_up_to_date = state.already_shows(camera, wanted);
    if (is_up_to_date && state.highlights == state.shown_highlights) return {.draft = state.can_improve()};

    reset_gl_state();
    FrameReport report{.drawn = true};
    if (!is_up_to_date) state.draw_again(camera, wanted, report);
    state.scene.picture().copy_to(state.picture, GL_COLOR_BUFFER_BIT);
    state.outlines.draw(state.stage, *state.shown, state.highlights, state.picture);
    state.shown_highlights = state.highlights;
    check_gl_memory();

    const ObjectStore::Counts counts = state.stage.objects.take_counts();
    report.draw_calls = counts.draw_calls;
    report.uploaded_bytes = counts.uploaded_bytes;
    report.draft = state.can_improve();
    return report;
}

void Renderer::blit_to_window(int left, int bottom) {
    glDisable(GL_SCISSOR_TEST);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    state_->picture.copy_to({left, bottom}, GL_COLOR_BUFFER_BIT);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

Image Renderer::read_picture() {
    const glm::ivec2 size = state_->picture.size();
    Image image(size.x, size.y, 4);
    state_->picture.bind(size);
    read_tile({{0, 0}, size}, image);
    return image;
}

Result<Image> Renderer::snapshot(const Camera& camera, const DrawOptions& options) {
    try {
        return snapshot_or_throw(camera, options);
    } catch (const gl::DriverError& error) {
        state_->forget_failed_frame();
        return fail(error.what());
    }
}

Image Renderer::snapshot_or_throw(const Camera& camera, const DrawOptions& options) {
    const glm::ivec2 size(camera.size());
    const int scale = camera.size().x * camera.size().y <= most_supersampled_pixels ? 2 : 1;
    const Camera enlarged(camera.viewpoint(), size * scale);
    DrawOptions full = options;
    full.interacting = false;
    full.pixel_scale *= static_cast<float>(scale);

    const glm::ivec2 tiles = (size * scale + tile_size - 1) / tile_size;
    // An even step keeps the pairs of pixels that derivatives are taken over the same as in one piece.
    const glm::ivec2 step = (size + 2 * tiles - 1) / (2 * tiles) * 2;
    Image image(size.x, size.y, options.transparent ? 4 : 3);
    gl::Target half_size;
    state_->forget_picture();
    reset_gl_state();
    for (glm::ivec2 corner(0); corner.y < size.y; corner.y += step.y) {
        for (corner.x = 0; corner.x < size.x; corner.x += step.x) {
            FrameReport unused;
            state_->draw_scene(state_->frame_for(enlarged, {corner * scale, step * scale}, full), unused);
            state_->scene.picture().bind(step * scale);
            if (scale == 2) state_->scene.picture().halve_into(half_size);
            read_tile({corner, step}, image);
            check_gl_memory();
        }
    }
    return image;
}

unsigned Renderer::swatch(MaterialPreset preset) {
    if (!state_->swatches.contains(preset)) state_->swatches.emplace(preset, load_swatch(preset));
    return state_->swatches.at(preset);
}

std::vector<std::string> Renderer::image_messages() const {
    return state_->stage.finishes.messages();
}

void Renderer::reload_images() {
    state_->stage.finishes.forget_linked();
    state_->stage.objects.find_finishes_again();
    state_->forget_picture();
}

}  // namespace tubewright
