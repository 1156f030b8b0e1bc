#pragma once

#include <deque>

#include "app/workbench/link_watcher.hpp"
#include "app/workbench/session.hpp"
#include "core/fabrication/stock.hpp"
#include "render/draw_options.hpp"

namespace tubewright {

struct Action;

/// These settings say how the viewport draws.
struct ViewSettings {
    ViewMode mode = ViewMode::shaded;
    std::optional<SectionPlane> section;
};

/// The user's own stock sizes and benders as they were last read, and what has been typed in their lists.
struct Shelf {
    std::vector<StockSize> stock;
    std::vector<Bender> benders;
    std::string search;
    std::string new_name;
};

/// The whole editor, less its window and its panels.
class Workbench {
public:
    explicit Workbench(Host from);
    Workbench(const Workbench&) = delete;
    Workbench& operator=(const Workbench&) = delete;
    /// Remembers the settings.
    ~Workbench();

    Host host;
    Preferences preferences;
    Editor editor;
    Toolbox toolbox;
    Dialogs dialogs;
    ProjectSession project;
    LinkWatcher links;
    ViewSettings view;
    Shelf shelf;
    std::optional<std::size_t> chosen_tape;  ///< an index into `tape_choices`
    Panel panel = Panel::shape;
    bool wants_rename = false;         ///< The outliner clears this when it starts to rename.
    bool wants_scenery_shown = false;  ///< the next model to load is framed, with its size and unit in view

    /// Takes an event that no panel wanted.
    void handle(const InputEvent& event);
    void run(const Action& action);
    /// Call after anything may have changed. It also ends finished jobs, and keeps linked files up to date.
    void update();

    [[nodiscard]] DrawOptions draw_options() const;

private:
    std::deque<std::filesystem::path> dropped_;  ///< on the window, and waiting for any dialog to end
};

}  // namespace tubewright
