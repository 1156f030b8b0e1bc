// The timings that need OpenGL.

#include <fmt/core.h>
#include <glad/gl.h>

#include "app/editor/editor.hpp"
#include "app/editor/view_control.hpp"
#include "app/picture/headless_context.hpp"
#include "app/picture/picture.hpp"
#include "tests/editor_bench/work.hpp"

namespace tubewright {
namespace {

using enum Work::Kind;

class Shown {
public:
    explicit Shown(const Work& work) {
        editor.camera = Camera({}, {1600, 900});
        editor.open(work.make());
        editor.watcher().finish();
        mirror();
    }

    void move_node(PathId id, int round) {
        editor.edit("Move", [&](Document& document) {
            change_path(document, id, [&](Path& path) { path.nodes[1].position.z = 1.5 + 0.002 * round; });
        });
        mirror();
    }

    FrameReport draw(bool interacting) {
        const FrameReport report = renderer.draw(editor.camera, {.grid = editor.grid(), .interacting = interacting});
        glFinish();
        return report;
    }

    Editor editor{[] {}};
    Renderer renderer = Renderer::create(HeadlessContext::find_function).value();

private:
    void mirror() { mirror_scene(editor.scene(), editor.take_changed_paths(), renderer); }
};

/// `choose` gives the path for each round.
double time_move(Shown& shown, const std::function<PathId(int)>& choose) {
    const auto move = [&](int round) {
        shown.move_node(choose(round), round);
        glFinish();
        shown.editor.watcher().finish();
    };
    return milliseconds(CLOCK_PROCESS_CPUTIME_ID, move, 201);
}

}  // namespace

void time_moves(std::string_view only) {
    const HeadlessContext context = HeadlessContext::create().value();
    fmt::print("Move one node: edit, undo record, mesh, problems and upload. Milliseconds of CPU on all threads.\n\n");
    fmt::print("| Scene | Problems | First move | The same path | A new path each time |\n|---|--:|--:|--:|--:|\n");
    std::map<int, double> plain_times;
    for (const Work& work : {Work{plain, 10},
                             {plain, 10'000},
                             {diagonal, 10'000},
                             {clashing, 10'000},
                             {cables, 10'000},
                             {dressed, 10},
                             {dressed, 1000},
                             {branches, 1000},
                             {branches, 10'000},
                             {long_path, 10'000},
                             {long_path, 100'000}}) {
        if (!work.name().contains(only)) continue;
        Shown shown(work);
        // The table of parts is on the GPU only after a frame.
        shown.draw(true);
        const PathId last = shown.editor.document().last_path_id;
        const auto move_once = [&](int) {
            shown.move_node(last, -1);
            shown.editor.watcher().finish();
        };
        const std::size_t problems = shown.editor.problems().size();
        const double first = milliseconds(CLOCK_PROCESS_CPUTIME_ID, move_once, 1);
        const double same = time_move(shown, [&](int) { return last; });
        const double other =
            time_move(shown, [&](int round) { return 1 + static_cast<PathId>(round) * 37 % (last - 1); });
        fmt::print("| {} | {} | {:.3g} | {:.3g} | {:.3g} |\n", work.name(), problems, first, same, other);
        if (work.kind == plain) plain_times[work.size] = same;
    }
    if (plain_times.size() < 2) return;
    const double ratio = plain_times[10'000] / plain_times[10];
    fmt::print("\nAmong 10,000 paths: {:.3g} ms, and {:.2f}x as long as among 10. The target of 2 ms and 2x is {}.\n\n",
               plain_times[10'000], ratio, plain_times[10'000] < 2 && ratio <= 2 ? "met" : "MISSED");
}

void time_frames(std::string_view only) {
    const HeadlessContext context = HeadlessContext::create().value();
    bool headed = false;
    for (const Work& work : {Work{plain, 1000}, {plain, 10'000}, {dressed, 100}, {dressed, 1000}}) {
        if (!work.name().contains(only)) continue;
        Shown shown(work);
        if (!std::exchange(headed, true)) {
            fmt::print("Frames of the whole scene at 1600x900 on {}. Milliseconds of CPU on all threads.\n\n",
                       reinterpret_cast<const char*>(glGetString(GL_RENDERER)));
            fmt::print("| Scene | Triangles | Draw calls | Orbit | Drag a node | Orbit, all selected |\n");
            fmt::print("|---|--:|--:|--:|--:|--:|\n");
        }
        Editor& editor = shown.editor;
        frame(editor, shown_bounds(editor));
        shown.draw(false);
        FrameReport report;
        const auto turn = [&](int) {
            orbit(editor, editor.camera.viewpoint().target, {0.5, 0});
            report = shown.draw(true);
        };
        const double turning = milliseconds(CLOCK_PROCESS_CPUTIME_ID, turn);
        const std::size_t calls = report.draw_calls;
        const double dragging = milliseconds(CLOCK_PROCESS_CPUTIME_ID, [&](int round) {
            shown.move_node(editor.document().last_path_id, round);
            shown.draw(true);
        });
        std::vector<ObjectId> all;
        for (const auto& [id, item] : editor.scene().items()) all.push_back(id);
        shown.renderer.set_highlights(all, std::nullopt);
        fmt::print("| {} | {} | {} | {:.3g} | {:.3g} | {:.3g} |\n", work.name(), editor.scene().triangle_count(), calls,
                   turning, dragging, milliseconds(CLOCK_PROCESS_CPUTIME_ID, turn));
    }
}

}  // namespace tubewright
