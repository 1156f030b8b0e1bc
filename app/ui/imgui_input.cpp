#include "app/ui/imgui_input.hpp"

#include <imgui.h>

namespace tubewright {
namespace {

struct KeyPair {
    Key ours;
    int theirs;
};

/// The keys that text fields use.
constexpr KeyPair keys[] = {
    {Key::tab, ImGuiKey_Tab},          {Key::left, ImGuiKey_LeftArrow},
    {Key::right, ImGuiKey_RightArrow}, {Key::up, ImGuiKey_UpArrow},
    {Key::home, ImGuiKey_Home},        {Key::down, ImGuiKey_DownArrow},
    {Key::page_up, ImGuiKey_PageUp},   {Key::end, ImGuiKey_End},
    {Key::del, ImGuiKey_Delete},       {Key::page_down, ImGuiKey_PageDown},
    {Key::enter, ImGuiKey_Enter},      {Key::escape, ImGuiKey_Escape},
    {key_of('A'), ImGuiKey_A},         {Key::backspace, ImGuiKey_Backspace},
    {key_of('C'), ImGuiKey_C},         {key_of('V'), ImGuiKey_V},
    {key_of('X'), ImGuiKey_X},         {key_of('Y'), ImGuiKey_Y},
    {key_of('Z'), ImGuiKey_Z},
};

#if IMGUI_VERSION_NUM < 18700

void set_key(ImGuiIO& io, const KeyPair& key, bool down) {
    io.KeysDown[static_cast<int>(key.ours)] = down;
}
void set_pointer(ImGuiIO& io, ImVec2 position) {
    io.MousePos = position;
}
void set_button(ImGuiIO& io, int button, bool down) {
    io.MouseDown[button] = down;
}

void scroll(ImGuiIO& io, ImVec2 notches) {
    io.MouseWheelH = notches.x;
    io.MouseWheel = notches.y;
}

void set_modifiers(ImGuiIO& io, Modifiers modifiers) {
    io.KeyCtrl = modifiers.ctrl;
    io.KeyShift = modifiers.shift;
    io.KeyAlt = modifiers.alt;
}

void set_up(ImGuiIO& io) {
    for (const KeyPair& key : keys) io.KeyMap[key.theirs] = static_cast<int>(key.ours);
}

#else

void set_key(ImGuiIO& io, const KeyPair& key, bool down) {
    io.AddKeyEvent(static_cast<ImGuiKey>(key.theirs), down);
}
void set_pointer(ImGuiIO& io, ImVec2 position) {
    io.AddMousePosEvent(position.x, position.y);
}
void set_button(ImGuiIO& io, int button, bool down) {
    io.AddMouseButtonEvent(button, down);
}
void scroll(ImGuiIO& io, ImVec2 notches) {
    io.AddMouseWheelEvent(notches.x, notches.y);
}

void set_modifiers(ImGuiIO& io, Modifiers modifiers) {
    io.AddKeyEvent(ImGuiMod_Ctrl, modifiers.ctrl);
    io.AddKeyEvent(ImGuiMod_Shift, modifiers.shift);
    io.AddKeyEvent(ImGuiMod_Alt, modifiers.alt);
}

void set_up(ImGuiIO& io) {
    io.ConfigInputTrickleEventQueue = false;
}

#endif

}  // namespace

void set_up_imgui_input() {
    set_up(ImGui::GetIO());
}

void feed_imgui(const InputEvent* event) {
    using Kind = InputEvent::Kind;
    ImGuiIO& io = ImGui::GetIO();
    for (const KeyPair& key : keys) set_key(io, key, event && event->is_key(key.ours));
    if (!event) return;
    set_modifiers(io, event->modifiers);
    const ImVec2 pointer(static_cast<float>(event->pointer.x), static_cast<float>(event->pointer.y));
    switch (event->kind) {
        case Kind::move: return set_pointer(io, pointer);
        case Kind::leave: return set_pointer(io, {-FLT_MAX, -FLT_MAX});
        case Kind::press:
        case Kind::release: return set_button(io, static_cast<int>(event->button), event->kind == Kind::press);
        case Kind::scroll:
            return scroll(io, {static_cast<float>(event->scroll.x), static_cast<float>(event->scroll.y)});
        case Kind::text: return io.AddInputCharactersUTF8(event->text.c_str());
        default: return;
    }
}

}  // namespace tubewright
