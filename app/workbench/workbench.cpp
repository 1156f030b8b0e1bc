#include "app/workbench/workbench.hpp"

#include "app/workbench/actions.hpp"
#include "app/workbench/linked_models.hpp"
#include "app/workbench/transfers.hpp"

namespace tubewright {

Workbench::Workbench(Host from)
    : host(std::move(from)),
      preferences(load_preferences(host.folders.config)),
      editor(host.wake),
      toolbox(editor),
      dialogs(host.wake),
      project(host, preferences, editor, toolbox, dialogs),
      links(host.wake) {
    editor.aids = preferences.aids;
}

// NOLINTNEXTLINE(bugprone-exception-escape): the JSON is built as an object, and its text is valid UTF-8
Workbench::~Workbench() {
    dialogs.job.reset();
    preferences.aids = editor.aids;
    // Losing a panel's width is not worth stopping the user for, on the way out.
    std::ignore = save_preferences(preferences, host.folders.config);
}

void Workbench::handle(const InputEvent& event) {
    if (event.kind == InputEvent::Kind::close) {
        if (dialogs.job) return dialogs.job->cancel();
        dialogs.prompt.reset();
        dialogs.file_request.reset();
        dialogs.sheet = Sheet::none;
        run(action_named("quit"));
    } else if (event.kind == InputEvent::Kind::drop) {
        toolbox.settle();
        dropped_.emplace_back(event.text);
    } else if (!toolbox.handle(event) && event.kind == InputEvent::Kind::key_down) {
        const Action* action = action_for(event.key, event.modifiers);
        if (action && (action->repeats || !event.repeat)) run(*action);
    }
}

void Workbench::run(const Action& action) {
    // Undo in the middle of a drag takes back the drag.
    if (action.name == "undo" && toolbox.cancel_drag()) return update();
    toolbox.settle();
    editor.history.commit();
    editor.refresh();
    if (action.is_enabled(*this)) action.run(*this);
    update();
}

void Workbench::update() {
    dialogs.poll();
    for (; !dropped_.empty() && !dialogs.any_open(); dropped_.pop_front()) take_dropped_file(*this, dropped_.front());
    toolbox.update();
    update_linked_files(*this);
    project.update();
}

DrawOptions Workbench::draw_options() const {
    return {.mode = view.mode,
            .section = view.section,
            .grid = editor.aids.show_grid ? std::optional(editor.grid()) : std::nullopt,
            .pixel_scale = static_cast<float>(editor.pixel_scale)};
}

}  // namespace tubewright
