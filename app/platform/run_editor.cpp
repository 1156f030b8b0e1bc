// The frame loop. It sleeps until something changes.

#include "app/platform/run_editor.hpp"

#include <backends/imgui_impl_opengl3.h>
#include <glad/gl.h>

#include <atomic>

#include "app/picture/picture.hpp"
#include "app/platform/window.hpp"
#include "app/ui/interface.hpp"
#include "core/document/text.hpp"

namespace tubewright {
namespace {

/// A draft is replaced by the full picture once there has been no input for this many seconds, and no button is held.
constexpr double rest_time = 0.5;

class FrameLoop {
public:
    FrameLoop(Window& window, Renderer& renderer)
        : window_(window), renderer_(renderer), bench_(host()), interface_(bench_) {
        ImGui_ImplOpenGL3_Init("#version 330 core");
        interface_.on_new_fonts = [] {
            ImGui_ImplOpenGL3_NewFrame();  // makes the shaders, the first time
            ImGui_ImplOpenGL3_DestroyFontsTexture();
            ImGui_ImplOpenGL3_CreateFontsTexture();
        };
        window.on_input = [this](InputEvent event) { interface_.push(std::move(event)); };
    }
    FrameLoop(const FrameLoop&) = delete;
    FrameLoop& operator=(const FrameLoop&) = delete;

    ~FrameLoop() {
        const Vec2 nominal = window_.size() / static_cast<double>(window_.scale());
        bench_.preferences.window_width = static_cast<int>(nominal.x);
        bench_.preferences.window_height = static_cast<int>(nominal.y);
        window_.on_input = [](const InputEvent&) {};
        ImGui_ImplOpenGL3_Shutdown();
    }

    void run(StartingDocument start) {
        // The viewport gets its size first, so that the document can be framed in it.
        interface_.run(window_.size(), window_.scale(), Window::now());
        bench_.project.adopt(std::move(start.opened), start.file);
        bench_.project.offer_recovery();
        double due = 0;
        while (!bench_.project.has_quit()) {
            const bool damaged = window_.wait(due - Window::now());
            if (interface_.has_input()) last_input_ = Window::now();
            if (!woken_.exchange(false) && !damaged && !interface_.has_input() && Window::now() < due) continue;
            interface_.run(window_.size(), window_.scale(), Window::now());
            if (bench_.project.has_quit()) break;
            const bool draft = paint();
            due = std::min(interface_.ui().wake_at, draft ? last_input_ + rest_time : infinity);
        }
    }

private:
    Host host() {
        return {.folders = Folders::of_user(),
                .wake = [this] { woken_ = true, Window::wake(); },
                .read_clipboard = [this] { return window_.clipboard(); },
                .write_clipboard = [this](const std::string& words) { window_.set_clipboard(words); },
                .take_picture = std::bind_front(&FrameLoop::picture, this),
                .largest_picture_side = largest_picture_side,
                .swatch = [this](MaterialPreset preset) { return renderer_.swatch(preset); },
                .image_messages = [this] { return renderer_.image_messages(); },
                .reload_images = [this] { renderer_.reload_images(); }};
    }

    /// Brings the renderer up to date with the editor.
    void mirror() {
        Editor& editor = bench_.editor;
        mirror_scene(editor.scene(), editor.take_changed_paths(), renderer_);
        if (std::exchange(scenery_revision_, editor.scenery.revision()) != editor.scenery.revision()) {
            std::vector<SceneryMesh> meshes;
            for (const ModelPtr& model : editor.scenery.shown())
                meshes.push_back({model->origin, model->positions, model->indices, model->outward});
            renderer_.set_scenery(meshes);
        }
        const std::optional<TubeHit>& hovered = bench_.toolbox.feedback().hover.tube;
        renderer_.set_highlights(editor.selection.paths(), hovered ? std::optional(hovered->path->id) : std::nullopt);
    }

    Result<std::string> picture(const Camera& camera, const DrawOptions& options) {
        mirror();
        const glm::ivec2 size = camera.size();
        return take_picture(renderer_, {camera.viewpoint(), size.x, size.y, options}).transform([](Picture taken) {
            return std::move(taken.png);
        });
    }

    /// Tells the user, once each, of images that could not be used and of a view that could not be drawn.
    void report_failures(const FrameReport& frame) {
        std::vector<std::string> messages = renderer_.image_messages();
        if (frame.failure) messages.push_back("The view cannot be drawn: " + frame.failure->message);
        for (const std::string& message : messages) {
            if (std::ranges::count(reported_failures_, message) > 0) continue;
            bench_.editor.notify(Notice::Level::error, message);
            bench_.host.wake();
        }
        reported_failures_ = messages;
    }

    [[nodiscard]] Cursor cursor() const {
        const Feedback& feedback = bench_.toolbox.feedback();
        switch (ImGui::GetMouseCursor()) {
            case ImGuiMouseCursor_TextInput: return Cursor::text;
            case ImGuiMouseCursor_ResizeEW: return Cursor::left_right;
            case ImGuiMouseCursor_ResizeNS: return Cursor::up_down;
            default: return feedback.snap ? Cursor::crosshair : (feedback.hover.empty() ? Cursor::arrow : Cursor::hand);
        }
    }

    /// Returns true if the picture was a draft that is to be replaced when the user rests.
    bool paint() {
        const Vec2 size = window_.size();
        if (size.x < 1 || size.y < 1) return false;
        mirror();
        DrawOptions options = bench_.draw_options();
        // Where the full picture is slow, the window first shows a draft.
        options.interacting =
            !std::exchange(painted_, true) || Window::now() - last_input_ < rest_time || ImGui::IsAnyMouseDown();
        const FrameReport report = renderer_.draw(bench_.editor.camera, options);
        const Rect& viewport = interface_.ui().viewport;
        renderer_.blit_to_window(static_cast<int>(viewport.low.x), static_cast<int>(size.y - viewport.high.y));
        glDisable(GL_FRAMEBUFFER_SRGB);
        ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
        window_.present();
        window_.set_title(one_line(bench_.project.name()) + (bench_.project.unsaved() ? " *" : "") + " - Tubewright");
        window_.set_cursor(cursor());
        report_failures(report);
        return report.draft && options.interacting && !ImGui::IsAnyMouseDown();
    }

    Window& window_;
    Renderer& renderer_;
    std::atomic<bool> woken_ = false;
    Workbench bench_;
    Interface interface_;
    bool painted_ = false;
    double last_input_ = -infinity;
    std::uint64_t scenery_revision_ = 0;
    std::vector<std::string> reported_failures_;
};

}  // namespace

Unit remembered_unit() {
    return load_preferences(Folders::of_user().config).unit;
}

Result<> run_editor(StartingDocument start) {
    const Preferences remembered = load_preferences(Folders::of_user().config);
    const Result<std::unique_ptr<Window>> window = Window::open(remembered.window_width, remembered.window_height);
    if (!window) return fail(window.error());
    Result<Renderer> renderer = Renderer::create(Window::gl_function);
    if (!renderer) return fail(renderer.error());
    FrameLoop(**window, *renderer).run(std::move(start));
    return {};
}

}  // namespace tubewright
