#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "app/editor/input.hpp"

/// The one table of things that the user can ask for, which the menus, the toolbar, the keys and the help all read.
namespace tubewright {

class Workbench;

struct Shortcut {
    Key key = Key::none;
    Modifiers modifiers;

    /// Returns text such as "Ctrl+Shift+Z", which is empty if there is no shortcut.
    [[nodiscard]] std::string text() const;
    bool operator==(const Shortcut&) const = default;
};

struct Action {
    std::string_view name;
    std::string_view label;
    Shortcut shortcut;
    std::function<void(Workbench&)> run;
    bool (*enabled)(const Workbench&) = nullptr;    ///< always, if null
    std::function<bool(const Workbench&)> checked;  ///< for one that is a switch or a choice
    Shortcut second_shortcut;
    bool repeats = false;  ///< while its key is held
    std::string_view group;

    [[nodiscard]] bool is_enabled(const Workbench& bench) const { return !enabled || enabled(bench); }
    [[nodiscard]] bool is_checked(const Workbench& bench) const { return checked && checked(bench); }
};

[[nodiscard]] std::span<const Action> actions();
/// Returns the action of this name, which must exist.
[[nodiscard]] const Action& action_named(std::string_view name);
/// Returns null if the keys are no shortcut.
[[nodiscard]] const Action* action_for(Key key, Modifiers modifiers);

}  // namespace tubewright
