#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "app/editor/editor.hpp"
#include "app/editor/input.hpp"

namespace tubewright {

class Interface;
class Workbench;
struct Feedback;

inline constexpr Modifiers with_shift{.shift = true};
inline constexpr Modifiers with_ctrl{.ctrl = true};
inline constexpr Modifiers with_ctrl_shift{.ctrl = true, .shift = true};

/// Uses the real panels and tools through the input queue, with no window. Pixels are the window's.
class Driver {
public:
    /// The editor keeps its own files, and starts its file browser, in the folder.
    explicit Driver(const std::filesystem::path& folder, Vec2 window = {1600, 900});
    Driver(const Driver&) = delete;
    Driver& operator=(const Driver&) = delete;
    ~Driver();

    std::string clipboard;
    /// Events pile up, as during a slow frame, until `run`.
    bool holding = false;

    [[nodiscard]] Workbench& bench() { return *bench_; }
    [[nodiscard]] Editor& editor();
    [[nodiscard]] const Document& document() { return editor().document(); }
    [[nodiscard]] const Feedback& feedback();
    [[nodiscard]] const Path& path(PathId id = 1);
    [[nodiscard]] std::vector<Vec3> points(PathId id = 1);
    [[nodiscard]] std::string last_notice();
    /// Of the open question; empty if there is none.
    [[nodiscard]] std::string prompt_title();
    /// Waits for the search to end.
    [[nodiscard]] std::vector<Problem> problems();

    /// Puts a path in the document and selects it, with the Select tool.
    PathId add(const std::vector<Vec3>& points, const Style& style = {});

    [[nodiscard]] Vec2 pixel(const Vec3& point);
    [[nodiscard]] Vec2 pixel_of_viewport(Vec2 pixel);
    /// Whether the control is on the screen.
    [[nodiscard]] bool shows(const std::string& landmark);
    /// A point of a control, from 0 to 1 each way. It throws if the control is not shown.
    [[nodiscard]] Vec2 place(const std::string& landmark, Vec2 fraction = {0.5, 0.5});
    [[nodiscard]] std::vector<std::string> landmarks();

    void send(InputEvent event);
    /// Runs the queue, and waits for any job.
    void run();

    void move(Vec2 to, Modifiers modifiers = {});
    void press(Button button = Button::left, Modifiers modifiers = {});
    void release(Button button = Button::left, Modifiers modifiers = {});
    void click_at(Vec2 pixel, Modifiers modifiers = {}, Button button = Button::left);
    void click(const Vec3& point, Modifiers modifiers = {}) { click_at(pixel(point), modifiers); }
    void click_on(const std::string& landmark, Modifiers modifiers = {}) { click_at(place(landmark), modifiers); }
    void double_click(Vec2 pixel);
    void drag(Vec2 from, Vec2 to, Modifiers modifiers = {}, Button button = Button::left);
    void key(Key key, Modifiers modifiers = {});
    void key(char capital, Modifiers modifiers = {});
    void type(std::string_view text);
    /// Types into whatever has the keyboard, and presses Enter.
    void enter(std::string_view text);
    void drop(const std::filesystem::path& file);
    /// Types into a field and enters it.
    void fill(const std::string& landmark, std::string_view text);
    void choose(const std::string& menu, const std::string& item);

private:
    Vec2 window_;
    Vec2 pointer_{};
    double time_ = 0;
    std::unique_ptr<Workbench> bench_;
    std::unique_ptr<Interface> interface_;
};

}  // namespace tubewright
