#pragma once

#include "app/ui/widgets/style_rows.hpp"

/// The panels that keep no state of their own. Each draws into the current window.
namespace tubewright {

class BendsPanel;

void menu_bar(Ui& ui);
void toolbar(Ui& ui);
void status_bar(Ui& ui);

/// The tabs, and the one that is open.
void properties_panel(Ui& ui, BendsPanel& bends);
void shape_panel(Ui& ui, StyleRows& rows);
void smoothing_controls(Ui& ui, StyleRows& rows);
void hang_controls(Ui& ui, StyleRows& rows);
void rope_controls(Ui& ui, StyleRows& rows);
void bundle_controls(Ui& ui, StyleRows& rows);
void outline_controls(Ui& ui, StyleRows& rows);
void node_controls(Ui& ui, const StyleRows& rows);
void attachment_controls(Ui& ui);
void look_panel(Ui& ui, StyleRows& rows);
void fittings_panel(Ui& ui, StyleRows& rows);
void node_table(Ui& ui);
void scene_panel(Ui& ui);
void problems_panel(Ui& ui);

/// These make windows of their own over the viewport.
void view_widget(Ui& ui);

/// Nodes, guides, labels and markers, drawn behind every window.
void draw_overlay(Ui& ui);

}  // namespace tubewright
