#include "app/ui/interface.hpp"

#include <imgui_internal.h>

#include "app/ui/imgui_input.hpp"
#include "app/ui/panels/panels.hpp"
#include "app/workbench/actions.hpp"

namespace tubewright {
namespace {

using EventKind = InputEvent::Kind;

/// ImGui takes this many frames to open, size and focus a window.
constexpr int frames_to_settle = 3;

bool is_pointer_event(const InputEvent& event) {
    return event.kind == EventKind::move || event.kind == EventKind::press || event.kind == EventKind::release ||
           event.kind == EventKind::scroll;
}

}  // namespace

Interface::Interface(Workbench& bench) : context_(ImGui::CreateContext()), ui_(bench) {
    ImGui::SetCurrentContext(context_);
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = io.LogFilename = nullptr;
    io.ConfigInputTextCursorBlink = false;
    io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
    io.ClipboardUserData = this;
    io.GetClipboardTextFn = [](void* self) {
        auto& interface = *static_cast<Interface*>(self);
        return (interface.clipboard_ = interface.ui_.bench.host.read_clipboard()).c_str();
    };
    io.SetClipboardTextFn = [](void* self, const char* words) {
        static_cast<Interface*>(self)->ui_.bench.host.write_clipboard(words);
    };
    set_up_imgui_input();
}

Interface::~Interface() {
    ImGui::DestroyContext(context_);
}

void Interface::push(InputEvent event) {
    // ImGui has to see the pointer arrive before it can tell what a press is on.
    if (is_pointer_event(event) && std::exchange(pointer_, event.pointer) != event.pointer &&
        event.kind != EventKind::move) {
        queue_.push_back({.pointer = event.pointer, .modifiers = event.modifiers, .time = event.time});
    }
    if (event.kind == EventKind::leave) pointer_.reset();
    if (event.kind == EventKind::move && !queue_.empty() && queue_.back().kind == EventKind::move) queue_.pop_back();
    queue_.push_back(std::move(event));
}

void Interface::run(Vec2 window_size, float screen_scale, double now) {
    ImGui::SetCurrentContext(context_);
    ImGui::GetIO().DisplaySize = im(window_size);
    ui_.now = now;
    ui_.screen_scale = screen_scale;
    if (ImGui::GetFrameCount() == 0) frame(nullptr);
    while (!queue_.empty() && !ui_.bench.project.has_quit()) {
        const InputEvent event = std::move(queue_.front());
        queue_.pop_front();
        frame(&event);
        if (event.kind == EventKind::move) continue;
        for (int i = 1; i < frames_to_settle; ++i) frame(nullptr);
    }
    do {
        frame(nullptr);
    } while (ui_.fonts.is_stale());
    // A window that has just opened is measured in one frame and shown in the next.
    const auto is_being_measured = [](const ImGuiWindow* window) {
        return window->Active && window->HiddenFramesCannotSkipItems > 0;
    };
    for (int i = 0; i < frames_to_settle && std::ranges::any_of(context_->Windows, is_being_measured); ++i)
        frame(nullptr);
}

bool Interface::claim_key(const InputEvent& event) {
    if (ui_.bench.dialogs.any_open()) return true;
    const bool is_down = event.kind == EventKind::key_down;
    const Action* action = is_down ? action_for(event.key, event.modifiers) : nullptr;
    if (ui_.previewing || ui_.scrub) {
        if (event.is_key(Key::escape)) {
            ui_.editor.history.cancel();
            ui_.stop_typing();
        }
        return true;
    }
    if (ImGui::GetIO().WantTextInput) {
        // Save and the like work from inside a field, which is entered first.
        if (!action || action->group != "File") return true;
        ImGui::ClearActiveID();
        return false;
    }
    if (context_->OpenPopupStack.empty()) return false;
    if (action || event.is_key(Key::escape)) ImGui::ClosePopupToLevel(0, true);
    return !action;
}

void Interface::deliver(InputEvent event, bool pointer_on_panel, bool key_claimed) {
    Workbench& bench = ui_.bench;
    if (is_pointer_event(event)) {
        const bool inside = bench.toolbox.holds_pointer() || (!pointer_on_panel && ui_.viewport.holds(event.pointer));
        if (!inside && event.kind == EventKind::press) bench.toolbox.settle();
        if (!std::exchange(pointer_in_viewport_, inside) && !inside) return;
        if (!inside) event.kind = EventKind::leave;
    } else if (key_claimed) {
        return;
    }
    event.pointer -= ui_.viewport.low;
    bench.handle(event);
}

void Interface::frame(const InputEvent* event) {
    Workbench& bench = ui_.bench;
    const float scale = ui_.screen_scale * bench.preferences.zoom;
    if (ImGui::GetFrameCount() == 0 || scale != ui_.scale) apply_theme(scale);
    bench.editor.pixel_scale = ui_.scale = scale;
    if (ui_.fonts.bake(scale)) on_new_fonts();

    const double time = std::max(frame_time_ + 1e-5, event ? event->time : (queue_.empty() ? ui_.now : 0));
    ImGui::GetIO().DeltaTime = static_cast<float>(time - std::exchange(frame_time_, time));
    feed_imgui(event);
    ImGui::NewFrame();
    ui_.wake_at = infinity;
    const bool is_key = event && (event->kind == EventKind::key_down || event->kind == EventKind::text);
    const bool key_claimed = is_key && claim_key(*event);
    const bool pointer_on_panel = ImGui::GetIO().WantCaptureMouse || bench.dialogs.any_open();
    // A key that is held down must not answer the question that it raised.
    ui_.key = key_claimed && !event->repeat ? event->key : Key::none;
    // What has been typed in a field is entered before the project can close or change under it.
    if (event && (event->kind == EventKind::close || event->kind == EventKind::drop)) ImGui::ClearActiveID();

    // Panels go first, so that a field is entered before the click that left it does anything else.
    lay_out();
    context_menu_.draw(ui_);
    modals_.draw(ui_);
    if (!ImGui::IsMouseDown(0)) {
        ui_.scrub.reset();
        if (std::exchange(ui_.previewing, false)) bench.editor.history.commit();
    }
    std::erase_if(ui_.typing, [](const auto& entry) { return entry.second.frame != ImGui::GetFrameCount(); });

    bench.editor.refresh();
    if (event) deliver(*event, pointer_on_panel, key_claimed);
    bench.update();
    draw_overlay(ui_);
    bends_.draw_overlay(ui_);
    toasts_.draw(ui_);
    ImGui::Render();
}

}  // namespace tubewright
