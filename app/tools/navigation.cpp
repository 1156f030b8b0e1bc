#include "app/tools/navigation.hpp"

#include "app/editor/view_control.hpp"

namespace tubewright {
namespace {

// In nominal pixels.
constexpr double key_step = 15 / degrees_per_pixel;
constexpr double scroll_step = 30;

}  // namespace

void Navigation::stop() {
    grip_.reset();
    space_ = false;
}

void Navigation::shift_view(const Vec3& pivot, Vec2 drag, Modifiers modifiers) {
    modifiers.shift ? pan(editor_, pivot, drag) : orbit(editor_, pivot, drag);
}

bool Navigation::handle_key(const InputEvent& event) {
    const bool down = event.kind == InputEvent::Kind::key_down;
    if (event.key == Key::space) space_ = down;
    if (!down || event.key < Key::left || event.key > Key::down) return event.key == Key::space;
    constexpr std::array<Vec2, 4> ways{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};
    const Vec2 way = ways[static_cast<std::size_t>(event.key) - static_cast<std::size_t>(Key::left)];
    shift_view(editor_.camera.viewpoint().target, way * (key_step * editor_.pixel_scale), event.modifiers);
    return true;
}

Navigation::Outcome Navigation::handle(const InputEvent& event, bool typing) {
    using Kind = InputEvent::Kind;
    if (event.kind == Kind::scroll) {
        const Vec3 pivot = pivot_at(editor_, event.pointer);
        if (event.modifiers.shift) {
            pan(editor_, pivot, event.scroll * (scroll_step * editor_.pixel_scale));
        } else {
            zoom(editor_, pivot, event.scroll.y);
        }
    } else if (event.kind == Kind::press && (event.button != Button::left || space_ || grip_)) {
        if (!grip_) grip_ = {event.button, event.pointer, pivot_at(editor_, event.pointer)};
    } else if (event.kind == Kind::move && grip_) {
        grip_->moved = grip_->moved || glm::distance(event.pointer, grip_->last) > drag_threshold * editor_.pixel_scale;
        if (grip_->moved)
            shift_view(grip_->pivot, event.pointer - std::exchange(grip_->last, event.pointer), event.modifiers);
    } else if (grip_ && event.is_release(grip_->button)) {
        const bool clicked = !grip_->moved && grip_->button == Button::right;
        grip_.reset();
        if (clicked) return Outcome::right_click;
    } else if (event.kind == Kind::key_up || (event.kind == Kind::key_down && !typing)) {
        if (!handle_key(event)) return Outcome::ignored;
    } else {
        return Outcome::ignored;
    }
    return Outcome::used;
}

}  // namespace tubewright
