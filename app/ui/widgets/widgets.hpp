#pragma once

#include <span>
#include <string_view>

#include "app/ui/widgets/ui.hpp"

/// The small controls that every panel is made of. Each is a landmark under its name, or else its label.
namespace tubewright {

/// A window that fills a rectangle and cannot be moved. Call `ImGui::End` after it.
void begin_fixed(const char* name, const Rect& place, ImGuiWindowFlags flags = 0);

/// Any text, the user's included, is shown as it is.
void text(Ui& ui, std::string_view words, ImU32 in = colour::text);
void wrapped_text(Ui& ui, std::string_view words, ImU32 in = colour::dim);
void bold_text(Ui& ui, std::string_view words);
/// Draws text into a box of the window, cut short with an ellipsis if it does not fit.
void text_in(Ui& ui, const Rect& box, std::string_view words, ImU32 in = colour::text);

/// Shows a tip for the last control, once the pointer has rested on it.
void tooltip(Ui& ui, std::string_view words);

/// A heading that folds what follows it. It returns true while that is open.
bool section(Ui& ui, const char* title);

/// Starts a row with a label, and leaves the cursor where its control goes, with the rest of the width.
void row_label(Ui& ui, std::string_view label, std::string_view help);

/// A width of 0 fits the label, and a negative one fills the row.
bool button(Ui& ui, const std::string& label, float width = 0, bool primary = false);
/// No frame until it is hovered, or `on`.
bool flat_button(Ui& ui, std::string_view name, const std::string& label, bool on = false, ImU32 in = colour::text);
/// A row of choices. Returns the one that was clicked.
std::optional<int> segmented(Ui& ui, std::span<const std::string_view> labels, int current);
std::optional<int> combo(Ui& ui, const char* name, std::span<const std::string_view> labels, int current);

/// The buttons that end a dialog. Escape takes the last. Enter takes the first, if `enter_accepts` and it is not
/// entering a field.
std::optional<std::size_t> answer_buttons(Ui& ui, const std::vector<std::string>& labels, bool enter_accepts = true);

/// These run an action of the table, and show its label, keys and state.
void action_items(Ui& ui, std::initializer_list<std::string_view> names);  ///< an empty name is a separator
void action_button(Ui& ui, std::string_view name, const std::string& label);

}  // namespace tubewright
