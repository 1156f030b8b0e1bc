#include "core/document/requirements.hpp"

#include <gtest/gtest.h>

#include "tests/support/built.hpp"

namespace tubewright {
namespace {

TEST(Requirements, EverySettingThatASmoothingNamesExists) {
    for (const SmoothingKind& kind : smoothing_kinds) {
        for (const std::string_view name : kind.parameters)
            EXPECT_TRUE(name.empty() || find_style_parameter(name) || find_node_parameter(name)) << name;
    }
}

/// Returns a value that differs from the setting's present one, or nothing for a kind that shapes no mesh.
std::optional<Value> other_value(const Parameter<Style>& parameter, const Style& style) {
    const Value now = parameter.get(style);
    if (parameter.kind == ValueKind::flag) return !std::get<bool>(now);
    if (parameter.kind == ValueKind::choice) return std::get<int>(now) == 1 ? 0 : 1;
    if (parameter.kind == ValueKind::count) return 5;
    if (parameter.kind == ValueKind::length) return 0.013;
    if (parameter.kind == ValueKind::direction) return Vec3(0, 1, 1);
    if (parameter.kind == ValueKind::outline) return std::vector<Vec2>{{0, 0}, {0.1, 0}, {0, 0.1}};
    return check_value(parameter, 7.0, Unit::m) ? std::optional<Value>(7.0) : std::nullopt;
}

std::vector<glm::vec3> vertex_positions(const Path& path) {
    std::vector<glm::vec3> positions;
    for (const Vertex& vertex : Built(path).mesh().vertices) positions.push_back(vertex.position);
    return positions;
}

TEST(Requirements, ASettingThatIsSaidToHaveNoEffectLeavesTheMeshAlone) {
    const std::vector<Vec3> points{{0, 0, 1}, {0.5, 0, 1}, {0.5, 0.5, 1.2}};
    std::vector<Path> paths;
    paths.reserve(smoothing_kinds.size() + 4);
    for (const SmoothingKind& kind : smoothing_kinds) paths.push_back(path_of(points, 0.05, kind.smoothing));
    paths.emplace_back(path_of(points, 0.05, Smoothing::spline)).style.tube.curve.closed = true;
    paths.emplace_back(path_of(points, 0.05, Smoothing::elbow)).style.tube.section.shape = SectionShape::ellipse;
    paths.emplace_back(path_of(points, 0.05, Smoothing::elbow, Construction::chain));
    paths.emplace_back(path_of(points, 0.05, Smoothing::hang)).style.bundle.count = 2;
    std::size_t tried = 0;
    for (const Path& path : paths) {
        const std::vector<glm::vec3> before = vertex_positions(path);
        for (const Parameter<Style>& parameter : style_parameters()) {
            const std::optional<Value> value = other_value(parameter, path.style);
            if (!value) continue;
            Path changed = path;
            parameter.set(changed.style, *value);
            if (!unmet_requirement(parameter, changed)) continue;
            ++tried;
            EXPECT_TRUE(vertex_positions(changed) == before) << parameter.name << " on path " << &path - paths.data();
        }
    }
    EXPECT_GT(tried, 200U);
}

}  // namespace
}  // namespace tubewright
