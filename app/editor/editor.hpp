#pragma once

#include <functional>
#include <string>

#include "app/editor/memo.hpp"
#include "app/editor/picking.hpp"
#include "app/editor/problem_watcher.hpp"
#include "app/editor/scenery_set.hpp"
#include "app/editor/selection_facts.hpp"
#include "core/document/history.hpp"
#include "core/edit/apply.hpp"
#include "core/view/grid_scale.hpp"

namespace tubewright {

/// How the user likes to place and see things. These are remembered between runs, and are no part of a project.
struct Aids {
    bool snap_to_grid = true;
    bool snap_to_nodes = true;
    double angle_step = 15;     ///< degrees; 0 for none
    double surface_gap = 0.02;  ///< metres between a tube and the scenery that it is placed on
    bool show_grid = true;
    bool show_dimensions = true;
    bool show_drop_lines = true;
    bool show_smoothing = true;

    bool operator==(const Aids&) const = default;
};

/// Something to tell the user.
struct Notice {
    enum class Level { done, warning, error };
    Level level;
    std::string text;
};

/// The unit that diameters and other small sizes are shown in, for a document's unit.
[[nodiscard]] Unit size_unit(Unit unit);

struct Handle;

/// One open document with all that follows from it, and the user's view of it. It knows no window.
class Editor {
public:
    explicit Editor(Wake wake) : watcher_(std::move(wake)) {}

    History history;
    Selection selection;
    Camera camera;
    Aids aids;
    ScenerySet scenery;
    double pixel_scale = 1;       ///< screen pixels to each nominal one
    std::vector<Notice> notices;  ///< for the interface to take

    [[nodiscard]] const Document& document() const { return history.document(); }
    /// Returns null if there is no such path.
    [[nodiscard]] const PathPtr& path(PathId id) const { return document().paths.find(id); }
    [[nodiscard]] GridScale grid() const { return grid_scale(camera, document().unit); }

    /// Shows an edit of the last committed document, in place of any that is being shown.
    void preview(std::string label, const Edit& change);
    /// Makes one undo step, after ending any in progress.
    void edit(std::string label, const Edit& change);
    /// Shows a path in place of the document's path of that id, without editing anything.
    void set_sketch(std::optional<Path> path);
    /// Starts afresh on another document.
    void open(Document document);

    /// Returns a document with its nodes where the models that are loaded put them.
    [[nodiscard]] Document following_models(const Document& document) const;
    /// Brings the scene, the picker and the selection up to date with the document.
    void refresh();
    /// The paths whose meshes changed since the last call.
    [[nodiscard]] std::vector<PathId> take_changed_paths();

    /// What is shown, the sketch included.
    [[nodiscard]] const Scene& scene() const { return scene_; }
    [[nodiscard]] const Picker& picker() const { return picker_; }
    [[nodiscard]] ProblemWatcher& watcher() { return watcher_; }
    [[nodiscard]] const std::vector<Problem>& problems() const { return watcher_.problems(); }
    /// It is gathered once for each state of the selection and the document.
    [[nodiscard]] std::shared_ptr<const SelectionFacts> selected() const;
    /// The paths that could not be built.
    [[nodiscard]] const std::set<PathId>& failed_paths() const { return failed_; }
    /// Goes up whenever the scene changes.
    [[nodiscard]] std::uint64_t scene_revision() const { return scene_revision_; }

    void look_from(const Viewpoint& viewpoint) { camera = Camera(viewpoint, camera.size()); }
    void notify(Notice::Level level, std::string text) { notices.push_back({level, std::move(text)}); }

private:
    friend std::vector<Handle> handles_of(const Editor& editor);

    /// Differs whenever the selection, the document or the scene does.
    using State = std::tuple<Selection::Stamp, std::uint64_t, std::uint64_t>;
    [[nodiscard]] State state() const { return {selection.stamp(), history.revision(), scene_revision_}; }

    Memo<State, SelectionFacts> selected_;
    Memo<std::tuple<State, Camera, Aids, double>, std::vector<Handle>> handles_;
    /// The nodes that the edit being shown has pulled off their hosts. The user is told if it becomes this revision.
    struct {
        std::uint64_t revision = 0;
        std::size_t count = 0;
    } freed_;
    Scene scene_;
    Picker picker_;
    std::optional<Path> sketch_;
    PathPtr sketched_over_;  ///< the sketch lapses when this is edited
    bool sketch_changed_ = false;
    std::uint64_t refreshed_revision_ = 0;
    std::uint64_t followed_revision_ = 0;  ///< of the committed document, when its nodes last followed the models
    std::uint64_t scene_revision_ = 0;
    std::set<PathId> changed_;
    std::set<PathId> failed_;
    ProblemWatcher watcher_;
};

}  // namespace tubewright
