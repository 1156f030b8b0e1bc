#pragma once

#include <functional>

#include "core/fabrication/bend_table.hpp"
#include "core/fabrication/tape.hpp"

/// Bend tables, sheets, and the user's own stock sizes and benders, as the editor works with them.
namespace tubewright {

class Editor;
class Workbench;

/// Makes one step of a change to the selected path's table. With nothing selected, the table is that of a new part.
void edit_bends(Editor& editor, std::string label, const std::function<void(BendTable&)>& change);
/// Replaces the table with rows from a spreadsheet.
void paste_bends(Editor& editor, std::string_view text);
/// Writes the rows as `paste_bends` takes them.
[[nodiscard]] std::string copy_bends(const BendTable& table, Unit unit);
/// Gives the selected path's style, or the one that a new part gets.
[[nodiscard]] Style part_style(const Editor& editor);

/// Gives the tape that the user chose, or else the one that suits the project's unit.
[[nodiscard]] Tape sheet_tape(const Workbench& bench);
/// Asks for a file, and saves the sheet there. If a part cannot be made, it says so instead.
void ask_to_save_sheet(Workbench& bench, bool selection_only);

}  // namespace tubewright
