#pragma once

#include <vector>

#include "app/workbench/actions.hpp"
#include "app/workbench/workbench.hpp"

/// The files that each hold a part of the action table share these helpers.
namespace tubewright {

using Bench = Workbench;

inline constexpr Shortcut no_key;
constexpr Shortcut key(char capital) {
    return {key_of(capital)};
}
constexpr Shortcut shift(char capital) {
    return {key_of(capital), {.shift = true}};
}
constexpr Shortcut ctrl(char capital) {
    return {key_of(capital), {.ctrl = true}};
}
constexpr Shortcut ctrl_shift(char capital) {
    return {key_of(capital), {.ctrl = true, .shift = true}};
}

inline bool has_selection(const Bench& b) {
    return !b.editor.selection.empty();
}

template <Sheet sheet>
void open_sheet(Bench& b) {
    b.dialogs.sheet = sheet;
}

[[nodiscard]] std::vector<Action> file_actions();
[[nodiscard]] std::vector<Action> add_actions();
[[nodiscard]] std::vector<Action> pipework_actions();

}  // namespace tubewright
