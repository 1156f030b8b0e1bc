#pragma once

#include "core/checks/find_problems.hpp"
#include "core/document/node_edits.hpp"
#include "core/fabrication/job_sheet.hpp"

namespace tubewright {

inline constexpr double mm = 0.001;
inline constexpr double inch = 0.0254;

/// Elbows through the points, which like the radius are in `unit`. The tube is thin.
inline Path part(const std::vector<Vec3>& points, double radius, double unit = mm) {
    Path path{.name = "Part"};
    path.style.tube.curve.elbow.bend_radius = radius * unit;
    path.style.tube.section.radius = radius * unit / 5;
    for (const Vec3& point : points) path.nodes.emplace_back(point * unit, static_cast<NodeId>(path.nodes.size() + 1));
    return path;
}

/// Three legs of 100 mm along X, Y and Z, with a radius of 20.
inline Path corner_part(double z = 100) {
    return part({{0, 0, 0}, {100, 0, 0}, {100, 100, 0}, {100, 100, z}}, 20);
}

inline BendTable table_of(const Path& path) {
    return bend_table(path, centreline_of(path)).value();
}

inline JobSheet sheet_of(const std::vector<Path>& paths, const Tape& tape = {}) {
    Document document;
    for (const Path& path : paths) document.add(path);
    Scene scene;
    scene.update(document.paths);
    return job_sheet(scene, find_problems(scene.bodies()), tape);
}

inline BendPlan plan_of(const Path& path) {
    return sheet_of({path}).plans.at(0);
}

/// The message of the first problem that blocks the part.
inline std::string first_blocker(const Path& path) {
    return describe(plan_of(path).blockers.at(0), Unit::mm);
}

}  // namespace tubewright
