#pragma once

#include <array>
#include <functional>
#include <memory>
#include <string>

#include "app/editor/input.hpp"
#include "core/base/result.hpp"

struct GLFWwindow;
struct GLFWcursor;

namespace tubewright {

enum class Cursor { arrow, text, left_right, up_down, hand, crosshair };

/// The one window, with an OpenGL 3.3 core context. Sizes and positions are the framebuffer's pixels.
class Window {
public:
    /// The size is in nominal pixels, and shrinks to fit the screen. The error says what is missing.
    [[nodiscard]] static Result<std::unique_ptr<Window>> open(int width, int height);
    explicit Window(GLFWwindow* handle);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    /// Gets every event, in order.
    std::function<void(InputEvent)> on_input = [](const InputEvent&) {};

    /// Waits up to so many seconds for something to happen. It returns true if the window needs painting whatever the
    /// input.
    bool wait(double seconds);
    /// Ends a wait, from any thread.
    static void wake();
    void present();

    [[nodiscard]] static double now();
    [[nodiscard]] Vec2 size() const;
    /// Pixels to a nominal one.
    [[nodiscard]] float scale() const;

    void set_title(const std::string& title);
    void set_cursor(Cursor cursor);
    [[nodiscard]] std::string clipboard() const;
    void set_clipboard(const std::string& text);

    using GlFunction = void (*)();
    [[nodiscard]] static GlFunction gl_function(const char* name);

private:
    void listen();
    void emit(InputEvent event);
    void take_key(int key, int scancode, int action, int modifiers);

    GLFWwindow* handle_;
    std::array<GLFWcursor*, 6> cursors_{};
    Cursor cursor_ = Cursor::arrow;
    std::string title_;
    Vec2 pointer_{};
    Modifiers modifiers_;
    int buttons_down_ = 0;
    bool damaged_ = true;
};

}  // namespace tubewright
