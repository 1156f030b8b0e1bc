#include "app/platform/window.hpp"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <imgui_internal.h>

#include <cctype>
#include <cstring>
#include <utility>

namespace tubewright {
namespace {

using EventKind = InputEvent::Kind;

constexpr std::pair<int, Key> special_keys[] = {
    {GLFW_KEY_SPACE, Key::space},     {GLFW_KEY_ESCAPE, Key::escape},
    {GLFW_KEY_ENTER, Key::enter},     {GLFW_KEY_KP_ENTER, Key::enter},
    {GLFW_KEY_TAB, Key::tab},         {GLFW_KEY_BACKSPACE, Key::backspace},
    {GLFW_KEY_DELETE, Key::del},      {GLFW_KEY_LEFT, Key::left},
    {GLFW_KEY_RIGHT, Key::right},     {GLFW_KEY_UP, Key::up},
    {GLFW_KEY_DOWN, Key::down},       {GLFW_KEY_HOME, Key::home},
    {GLFW_KEY_PAGE_UP, Key::page_up}, {GLFW_KEY_PAGE_DOWN, Key::page_down},
    {GLFW_KEY_END, Key::end},         {GLFW_KEY_F1, Key::f1},
    {GLFW_KEY_F2, Key::f2},           {GLFW_KEY_F12, Key::f12},
    {GLFW_KEY_KP_ADD, key_of('+')},   {GLFW_KEY_KP_SUBTRACT, key_of('-')},
};

Key key_for(int key, int scancode) {
    for (const auto& [theirs, ours] : special_keys) {
        if (key == theirs) return ours;
    }
    if (key >= GLFW_KEY_KP_0 && key <= GLFW_KEY_KP_9) return key_of(static_cast<char>('0' + key - GLFW_KEY_KP_0));
    if (key >= GLFW_KEY_LEFT_SHIFT && key <= GLFW_KEY_RIGHT_SUPER) return Key::modifier;
    // GLFW names keys by their place on a US keyboard. Z should be the key that types a Z, where one does.
    const char* typed = key == GLFW_KEY_UNKNOWN ? nullptr : glfwGetKeyName(key, scancode);
    if (typed && std::strlen(typed) == 1 && std::isalpha(typed[0]) != 0)
        return key_of(static_cast<char>(std::toupper(typed[0])));
    return key > ' ' && key <= '`' ? static_cast<Key>(key) : Key::none;
}

Modifiers modifiers_from(int bits) {
    return {(bits & GLFW_MOD_CONTROL) != 0, (bits & GLFW_MOD_SHIFT) != 0, (bits & GLFW_MOD_ALT) != 0};
}

std::unexpected<Error> glfw_failure(const std::string& what) {
    const char* detail = nullptr;
    glfwGetError(&detail);
    Error error{what + (detail ? std::string(" (") + detail + ")" : "")};
    glfwTerminate();
    return fail(std::move(error));
}

Window& window_of(GLFWwindow* handle) {
    return *static_cast<Window*>(glfwGetWindowUserPointer(handle));
}

}  // namespace

Result<std::unique_ptr<Window>> Window::open(int width, int height) {
    if (glfwInit() == GLFW_FALSE) return glfw_failure("there is no display");
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "Tubewright");
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "tubewright");
#ifdef GLFW_WAYLAND_APP_ID
    glfwWindowHintString(GLFW_WAYLAND_APP_ID, "tubewright");
#endif
    if (GLFWmonitor* monitor = glfwGetPrimaryMonitor()) {
        glm::ivec2 room{};
        float scale = 1;
        glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &room.x, &room.y);
        glfwGetMonitorContentScale(monitor, &scale, nullptr);
        constexpr int title_bar = 30;
        width = std::clamp(static_cast<int>(static_cast<float>(room.x) / scale), 320, width);
        height = std::clamp(static_cast<int>(static_cast<float>(room.y) / scale) - title_bar, 240, height);
    }
    GLFWwindow* handle = glfwCreateWindow(width, height, "Tubewright", nullptr, nullptr);
    if (!handle) return glfw_failure("OpenGL 3.3 is not available");
    return std::make_unique<Window>(handle);
}

Window::Window(GLFWwindow* handle) : handle_(handle) {
    glfwMakeContextCurrent(handle);
    glfwSwapInterval(1);
    glfwSetWindowUserPointer(handle, this);
    listen();
}

Window::~Window() {
    glfwTerminate();
}

void Window::emit(InputEvent event) {
    event.pointer = pointer_;
    event.modifiers = modifiers_;
    event.time = now();
    on_input(std::move(event));
}

void Window::take_key(int key, int scancode, int action, int modifiers) {
    modifiers_ = modifiers_from(modifiers);
    // X11 reports the modifiers as they were before the key, even when it is one of them.
    const bool down = action != GLFW_RELEASE;
    if (key == GLFW_KEY_LEFT_SHIFT || key == GLFW_KEY_RIGHT_SHIFT) modifiers_.shift = down;
    if (key == GLFW_KEY_LEFT_CONTROL || key == GLFW_KEY_RIGHT_CONTROL) modifiers_.ctrl = down;
    if (key == GLFW_KEY_LEFT_ALT || key == GLFW_KEY_RIGHT_ALT) modifiers_.alt = down;
    emit({.kind = down ? EventKind::key_down : EventKind::key_up,
          .key = key_for(key, scancode),
          .repeat = action == GLFW_REPEAT});
}

void Window::listen() {
    glfwSetCursorPosCallback(handle_, [](GLFWwindow* handle, double x, double y) {
        Window& window = window_of(handle);
        int width = 0;
        glfwGetWindowSize(handle, &width, nullptr);
        window.pointer_ = Vec2(x, y) * (window.size().x / std::max(width, 1));
        window.emit({.kind = EventKind::move});
    });
    glfwSetMouseButtonCallback(handle_, [](GLFWwindow* handle, int button, int action, int modifiers) {
        if (button > GLFW_MOUSE_BUTTON_MIDDLE) return;
        Window& window = window_of(handle);
        window.modifiers_ = modifiers_from(modifiers);
        window.buttons_down_ =
            action == GLFW_PRESS ? window.buttons_down_ | 1 << button : window.buttons_down_ & ~(1 << button);
        window.emit({.kind = action == GLFW_PRESS ? EventKind::press : EventKind::release,
                     .button = static_cast<Button>(button)});
    });
    glfwSetScrollCallback(handle_, [](GLFWwindow* handle, double x, double y) {
        window_of(handle).emit({.kind = EventKind::scroll, .scroll = {x, y}});
    });
    glfwSetKeyCallback(handle_, [](GLFWwindow* handle, int key, int scancode, int action, int modifiers) {
        window_of(handle).take_key(key, scancode, action, modifiers);
    });
    glfwSetCharCallback(handle_, [](GLFWwindow* handle, unsigned character) {
        std::array<char, 5> bytes{};
        window_of(handle).emit({.kind = EventKind::text, .text = ImTextCharToUtf8(bytes.data(), character)});
    });
    glfwSetDropCallback(handle_, [](GLFWwindow* handle, int count, const char** files) {
        for (int i = 0; i < count; ++i) window_of(handle).emit({.kind = EventKind::drop, .text = files[i]});
    });
    glfwSetCursorEnterCallback(handle_, [](GLFWwindow* handle, int entered) {
        if (entered == GLFW_FALSE && window_of(handle).buttons_down_ == 0)
            window_of(handle).emit({.kind = EventKind::leave});
    });
    glfwSetWindowFocusCallback(handle_, [](GLFWwindow* handle, int focused) {
        if (focused == GLFW_FALSE) window_of(handle).emit({.kind = EventKind::blur});
    });
    glfwSetWindowCloseCallback(handle_, [](GLFWwindow* handle) { window_of(handle).emit({.kind = EventKind::close}); });
    glfwSetWindowRefreshCallback(handle_, [](GLFWwindow* handle) { window_of(handle).damaged_ = true; });
    glfwSetFramebufferSizeCallback(handle_, [](GLFWwindow* handle, int, int) { window_of(handle).damaged_ = true; });
    glfwSetWindowContentScaleCallback(handle_,
                                      [](GLFWwindow* handle, float, float) { window_of(handle).damaged_ = true; });
}

bool Window::wait(double seconds) {
    if (damaged_ || seconds <= 0) {
        glfwPollEvents();
    } else if (seconds == infinity) {
        glfwWaitEvents();
    } else {
        glfwWaitEventsTimeout(seconds);
    }
    return std::exchange(damaged_, false);
}

void Window::wake() {
    glfwPostEmptyEvent();
}

void Window::present() {
    glfwSwapBuffers(handle_);
}

double Window::now() {
    return glfwGetTime();
}

Vec2 Window::size() const {
    glm::ivec2 pixels{};
    glfwGetFramebufferSize(handle_, &pixels.x, &pixels.y);
    return pixels;
}

float Window::scale() const {
    float scale = 1;
    glfwGetWindowContentScale(handle_, &scale, nullptr);
    // X11 works the scale out from dots an inch, so a plain screen can come out as 1.04.
    return std::max(1.0F, std::round(scale * 4) / 4);
}

void Window::set_title(const std::string& title) {
    if (std::exchange(title_, title) != title) glfwSetWindowTitle(handle_, title.c_str());
}

void Window::set_cursor(Cursor cursor) {
    if (std::exchange(cursor_, cursor) == cursor) return;
    constexpr std::array shapes{GLFW_ARROW_CURSOR,   GLFW_IBEAM_CURSOR, GLFW_HRESIZE_CURSOR,
                                GLFW_VRESIZE_CURSOR, GLFW_HAND_CURSOR,  GLFW_CROSSHAIR_CURSOR};
    GLFWcursor*& made = cursors_[static_cast<std::size_t>(cursor)];
    if (!made) made = glfwCreateStandardCursor(shapes[static_cast<std::size_t>(cursor)]);
    glfwSetCursor(handle_, made);
}

std::string Window::clipboard() const {
    const char* text = glfwGetClipboardString(handle_);
    return text ? text : "";
}

void Window::set_clipboard(const std::string& text) {
    glfwSetClipboardString(handle_, text.c_str());
}

Window::GlFunction Window::gl_function(const char* name) {
    return glfwGetProcAddress(name);
}

}  // namespace tubewright
