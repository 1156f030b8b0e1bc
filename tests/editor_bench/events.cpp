// Times what the user does, from an event in the queue to ImGui's draw data. Rendering is left out.

#include <fmt/core.h>
#include <malloc.h>

#include <random>
#include <stdexcept>

#include "app/editor/view_control.hpp"
#include "app/workbench/workbench.hpp"
#include "core/io/project.hpp"
#include "tests/editor/driver.hpp"
#include "tests/editor_bench/work.hpp"

namespace tubewright {
namespace {

namespace fs = std::filesystem;
using Column = std::vector<std::pair<std::string, double>>;

double megabytes_in_use() {
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / 1e6;
}

class Session {
public:
    Session(const fs::path& folder, const Work& work) : user_(folder), editor_(user_.editor()) {
        const fs::path file = folder / ("work" + std::string(project_extension));
        const Document document = work.make();
        edited_ = document.last_path_id;
        const auto save = [&](int) {
            if (const Result<> saved = save_project(document, file); !saved)
                throw std::runtime_error(saved.error().message);
        };
        time("Save, or write a recovery copy", save, 3);
        const double memory = megabytes_in_use();
        const auto open = [&](int) {
            user_.bench().project.open(file);
            user_.run();
            user_.run();
            editor_.watcher().finish();
        };
        times.emplace_back("Open and check, on all threads", milliseconds(CLOCK_PROCESS_CPUTIME_ID, open, 1));
        times.emplace_back("Megabytes once open", megabytes_in_use() - memory);
        user_.bench().toolbox.use(select_tool);
        editor_.selection = Selection(edited_);
        user_.run();
    }

    void edit_one_path() {
        time("Hover", [&](int round) { user_.move(node() + Vec2(40, 3 * round)); });
        time("Zoom",
             [&](int round) { user_.send({.kind = InputEvent::Kind::scroll, .scroll = {0, round % 2 - 0.5}}); });
        time_drag("Drag a node, snapping", node());
        time("Undo or redo", [&](int round) { user_.key('Z', round % 2 == 0 ? with_ctrl : with_ctrl_shift); });
        time_tabs("Slowest tab");
        user_.key('D');
        time("Draw tool's hover", [&](int round) { user_.move(node() + Vec2(40, 3 * round)); });
        user_.key(Key::escape);
        user_.bench().toolbox.use(select_tool);
    }

    void edit_everything() {
        const Camera near = editor_.camera;
        editor_.selection = {};
        frame(editor_, shown_bounds(editor_));
        const Vec2 corner = user_.pixel_of_viewport({5, 60});
        const Vec2 opposite = user_.pixel_of_viewport(editor_.camera.size() * Vec2(0.5, 0.9));
        time_drag("Box round half the scene", corner, opposite - corner);
        time("Select all", [&](int) {
            editor_.selection = {};
            user_.key('A', with_ctrl);
        });
        time("Hover, all selected", [&](int round) { user_.move(opposite - Vec2(0, 15 * round)); });
        time_tabs("Slowest tab, all selected");
        editor_.camera = near;
        const std::vector<Node>& nodes = user_.path(edited_).nodes;
        time_drag("Drag all", user_.pixel(glm::mix(nodes[0].position, nodes[1].position, 0.3)));
    }

    Column times;

private:
    /// Other threads are not counted, so the search for problems is not.
    void time(std::string name, const std::function<void(int)>& act, int rounds = 21) {
        times.emplace_back(std::move(name), milliseconds(CLOCK_THREAD_CPUTIME_ID, act, rounds));
    }

    Vec2 node() { return user_.pixel(user_.path(edited_).nodes[2].position); }

    void time_drag(std::string name, Vec2 from, Vec2 by = {20, 0}) {
        // A click elsewhere keeps the press from being the second of two.
        user_.click_on("Shape tab");
        user_.move(from);
        user_.press();
        time(std::move(name), [&](int round) { user_.move(from + by + Vec2(11 * round, 0)); });
        user_.release();
    }

    void time_tabs(std::string name) {
        double slowest = 0;
        for (const char* tab : {"Look", "Fittings", "Bends", "Nodes", "Scene", "Shape"}) {
            const Vec2 place = user_.place(fmt::format("{} tab", tab));
            user_.click_at(place);
            const auto rest = [&](int round) { user_.move(place + Vec2(0, round % 2)); };
            slowest = std::max(slowest, milliseconds(CLOCK_THREAD_CPUTIME_ID, rest, 7));
        }
        times.emplace_back(std::move(name), slowest);
    }

    Driver user_;
    Editor& editor_;
    PathId edited_ = 0;
};

}  // namespace

void time_events(std::string_view only) {
    using enum Work::Kind;
    const fs::path folder = fs::temp_directory_path() / fmt::format("tubewright-bench-{}", std::random_device()());
    fs::create_directories(folder);
    std::vector<std::string> lines{"| |", "|---|"};
    for (const Work& work : {Work{plain, 1000},
                             {plain, 10'000},
                             {clashing, 10'000},
                             {dressed, 100},
                             {dressed, 1000},
                             {branches, 1000},
                             {branches, 10'000},
                             {long_path, 10'000},
                             {long_path, 100'000}}) {
        if (!work.name().contains(only)) continue;
        Session session(folder, work);
        session.edit_one_path();
        session.edit_everything();
        lines[0] += fmt::format(" {} |", work.name());
        lines[1] += "--:|";
        std::size_t line = 2;
        for (const auto& [name, time] : session.times) {
            if (line == lines.size()) lines.push_back(fmt::format("| {} |", name));
            lines[line++] += fmt::format(" {:.{}f} |", time, time < 10 ? 1 : 0);
        }
    }
    fs::remove_all(folder);
    fmt::print("Milliseconds of the interface thread's CPU for one event.\n\n");
    for (const std::string& line : lines) fmt::print("{}\n", line);
}

}  // namespace tubewright
