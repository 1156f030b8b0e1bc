#pragma once

#include "app/ui/widgets/style_rows.hpp"

/// Controls for stock sizes and benders. The user's own are read from their files each time that a list opens.
namespace tubewright {

/// A list to search and choose from, in which the present size can also be saved under a name.
void stock_row(Ui& ui, StyleRows& rows);
void bender_controls(Ui& ui, StyleRows& rows);
/// How sheets write lengths.
void tape_row(Ui& ui);

}  // namespace tubewright
