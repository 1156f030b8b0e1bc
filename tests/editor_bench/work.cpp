#include "tests/editor_bench/work.hpp"

#include <fmt/core.h>

#include "core/edit/attaching.hpp"
#include "core/pipework/dressings.hpp"

namespace tubewright {
namespace {

Path zigzag(const Vec3& start, int count) {
    Path path;
    for (int i = 0; i < count; ++i) path.nodes.emplace_back(start + Vec3((i + 1) >> 1, (i >> 1) & 1, 0));
    return path;
}

/// The one that is numbered `i`, of those that are not edited.
Path other_path(Work::Kind kind, int i) {
    const int row = i / 100;
    if (kind == Work::Kind::diagonal) {
        const Vec3 start = Vec3(0.3, -0.3, 0) * static_cast<double>(i % 100) + Vec3(0, 3, 2 + 0.4 * row);
        return {.nodes = {start, start + Vec3(300)}};
    }
    if (kind == Work::Kind::cables) {
        const Vec3 start(4 * (i % 100), 3 + 3 * row, 2);
        return {.style = {.tube = {.curve = {.smoothing = Smoothing::hang}}}, .nodes = {start, start + x_axis * 3.0}};
    }
    // Every tenth lies across the one before.
    const double shift = kind == Work::Kind::clashing && i % 10 == 9 ? -1.5 : 0;
    return zigzag({4 * (i % 100) + shift, 3 + 3 * row, 1}, 6);
}

}  // namespace

std::string Work::name() const {
    constexpr std::array names{"plain pipes",    "dressed pipes",     "clashing pipes",   "diagonal pipes",
                               "hanging cables", "nodes of a parent", "nodes of one path"};
    return fmt::format("{} {}", size, names[static_cast<std::size_t>(kind)]);
}

Document Work::make() const {
    Document document;
    document.camera = Viewpoint{.distance = 7, .yaw = 25, .pitch = 34};
    const bool is_long = kind == Kind::branches || kind == Kind::long_path;
    const auto add = [&](Path path) {
        if (kind == Kind::dressed) apply_dressing(path.style, Dressing::industrial);
        document.add(std::move(path));
    };
    Path edited = zigzag({-1, -1, 1}, is_long ? size : 6);
    const int others = kind == Kind::branches ? size / 10 : (is_long ? 9 : size - 1);
    for (int i = 0; i < others; ++i) {
        if (kind == Kind::branches) {
            const Vec3 joint = (edited.nodes[10 * i].position + edited.nodes[10 * i + 1].position) / 2.0;
            add({.nodes = {Node(joint, 1), Node(joint + z_axis, 2)},
                 .attachments = {{1, OnPath{static_cast<PathId>(others + 1)}}}});
        } else {
            add(other_path(kind, i));
        }
    }
    add(std::move(edited));
    seat_in_place(document);
    return document;
}

double milliseconds(clockid_t clock, const std::function<void(int)>& act, int most_rounds) {
    const auto now = [clock] {
        timespec time{};
        clock_gettime(clock, &time);
        return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
    };
    std::vector<double> times;
    const double deadline = now() + 500;
    for (int round = 0; round < most_rounds && (round < 3 || now() < deadline); ++round) {
        const double start = now();
        act(round);
        times.push_back(now() - start);
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
}

}  // namespace tubewright
