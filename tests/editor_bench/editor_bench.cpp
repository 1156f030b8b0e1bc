// Times what the user does, from an event in the queue to ImGui's draw data. Rendering is left out.

#include <fmt/core.h>

#include <ctime>
#include <functional>

#include "tests/editor/driver.hpp"

namespace tubewright {
namespace {

/// The median CPU time of this thread, so the search for problems, which has its own, is not counted.
double milliseconds(const std::function<void(int)>& act) {
    const auto now = [] {
        timespec time{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
        return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
    };
    std::vector<double> times;
    for (int round = 0; round < 21; ++round) {
        const double start = now();
        act(round);
        times.push_back(now() - start);
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
}

std::vector<Vec3> zigzag(const Vec3& start, int count) {
    std::vector<Vec3> points(static_cast<std::size_t>(count));
    for (int i = 0; i < count; ++i) points[static_cast<std::size_t>(i)] = start + Vec3((i + 1) >> 1, (i >> 1) & 1, 0);
    return points;
}

void measure(const std::filesystem::path& folder, int paths, int nodes) {
    Driver user(folder);
    user.editor().edit("Add", [&](Document& document) {
        for (int i = 1; i < paths; ++i) {
            const int row = i / 100;
            const std::vector<Vec3> points = zigzag({4 * (i % 100), 3 + 3 * row, 0}, 6);
            document.add({.nodes = {points.begin(), points.end()}});
        }
    });
    const PathId id = user.add(zigzag({-1, -1, 0}, nodes));
    user.click_on("Nodes tab");
    const Vec2 node = user.pixel(user.points(id)[2]);
    const double hover = milliseconds([&](int round) { user.move(node + Vec2(40, 3 * round)); });
    user.move(node);
    user.press();
    const double drag = milliseconds([&](int round) { user.move(node + Vec2(20 + 9 * round, 0), with_ctrl); });
    user.release();
    const double undo = milliseconds([&](int round) { user.key('Z', round % 2 == 0 ? with_ctrl : with_ctrl_shift); });
    user.move(user.place("Paste rows") + Vec2(0, 200));
    const double scroll = milliseconds([&](int) { user.send({.kind = InputEvent::Kind::scroll, .scroll = {0, -1}}); });
    user.key('A', with_ctrl);
    user.key('A');
    user.click_on("Shape tab");
    const double all = milliseconds([&](int round) { user.move(node + Vec2(40, 3 * round)); });
    fmt::print("{:>7} {:>7} {:>8.2f} {:>8.2f} {:>8.2f} {:>8.2f} {:>14.2f}\n", paths, nodes, hover, drag, undo, scroll,
               all);
}

}  // namespace
}  // namespace tubewright

int main() {  // NOLINT(bugprone-exception-escape): a benchmark that fails may as well abort
    const std::filesystem::path folder = std::filesystem::temp_directory_path() / "tubewright-editor-bench";
    std::filesystem::create_directories(folder);
    fmt::print(
        "Milliseconds of CPU for one event\n  paths   nodes    hover     drag     undo   scroll  hover, all "
        "selected\n");
    for (const auto& [paths, nodes] :
         {std::pair(10, 6), std::pair(10'000, 6), std::pair(10, 10'000), std::pair(10, 100'000)}) {
        tubewright::measure(folder, paths, nodes);
    }
    std::filesystem::remove_all(folder);
}
