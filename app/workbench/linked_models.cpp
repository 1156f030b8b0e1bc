#include "app/workbench/linked_models.hpp"

#include "app/editor/view_control.hpp"
#include "app/workbench/workbench.hpp"
#include "core/document/model_name.hpp"

namespace tubewright {
namespace {

void take_model(Workbench& bench, const LinkedModel& linked) {
    Editor& editor = bench.editor;
    const bool is_reload = editor.scenery.find(linked.reference) != nullptr;
    editor.scenery.store(linked);
    editor.refresh();
    const Result<ModelPtr>& model = linked.model;
    if (!model) return editor.notify(Notice::Level::error, "A reference model is left out: " + model.error().message);
    if (is_reload) return editor.notify(Notice::Level::done, "Reloaded " + model_name(linked.reference));
    for (const std::string& warning : (*model)->warnings) editor.notify(Notice::Level::warning, warning);
    if (std::exchange(bench.wants_scenery_shown, false)) {
        frame(editor, (*model)->bounds);
        bench.panel = Panel::scene;
    }
}

/// It returns false if there is nothing to load.
bool load_next_reference(Workbench& bench) {
    const std::optional<Reference> next =
        bench.editor.scenery.next_to_load(bench.editor.history.committed().references);
    if (!next) return false;
    bench.dialogs.start(
        "Loading " + model_name(*next), [&bench, reference = *next](const Progress& progress) -> Job::Ending {
            return [&bench, linked = load_linked_model(reference, progress)] { take_model(bench, linked); };
        });
    return true;
}

}  // namespace

void update_linked_files(Workbench& bench) {
    Editor& editor = bench.editor;
    // A model does not change under a drag.
    if (!editor.history.editing()) {
        const LinkWatcher::News news = bench.links.take_news();
        if (news.images_changed) bench.host.reload_images();
        for (const LinkedModel& linked : news.reloaded) {
            // The reference may have gone meanwhile, or an export may have reloaded it first.
            const auto is_superseded = [&](const LinkedModel& old) {
                return loads_alike(old.reference, linked.reference) && old.stamps != linked.stamps;
            };
            if (std::ranges::any_of(editor.scenery.loaded(), is_superseded)) take_model(bench, linked);
        }
        while (!bench.dialogs.any_open() && load_next_reference(bench)) editor.refresh();
        bench.links.watch(editor);
    }
    editor.scenery.set_stale(bench.links.stale());
}

void with_current_models(Workbench& bench, const std::function<void()>& then) {
    bench.editor.refresh();
    const ScenerySet& scenery = bench.editor.scenery;
    const std::optional<Reference> untried = scenery.next_to_load(bench.editor.history.committed().references);
    const auto stale = std::ranges::find_if(scenery.loaded(), &LinkedModel::is_stale);
    if (!untried && stale == scenery.loaded().end()) return then();
    const LinkedModel old = untried ? LinkedModel{*untried} : *stale;
    bench.dialogs.start(
        "Loading " + model_name(old.reference), [&bench, old, then](const Progress& progress) -> Job::Ending {
            const LinkedModel linked =
                old.stamps.empty() ? load_linked_model(old.reference, progress) : reload_linked_model(old, progress);
            if (progress.stop.stop_requested()) return [] {};
            return [&bench, linked, then] {
                take_model(bench, linked);
                with_current_models(bench, then);
            };
        });
}

}  // namespace tubewright
