#include "tests/core/properties/cases.hpp"

#include <gtest/gtest.h>

namespace tubewright {
namespace {

std::optional<int> environment_number(const char* name) {
    const char* text = std::getenv(name);
    return text ? std::optional(std::stoi(text)) : std::nullopt;
}

void scale_all(std::initializer_list<std::optional<double>*> lengths, double factor) {
    for (std::optional<double>* length : lengths) {
        if (*length) **length *= factor;
    }
}

}  // namespace

void check_on_random_paths(int rounds, double least_share, const Property& property) {
    const std::optional<int> only = environment_number("TUBEWRIGHT_SEED");
    const int count = only ? 1 : rounds * TubeKind::count * environment_number("TUBEWRIGHT_ROUNDS").value_or(1);
    int applied = 0;
    int failed = 0;
    for (int i = 0; i < count && failed < 20; ++i) {
        const int seed = only.value_or(i);
        const Numbers numbers = seed / TubeKind::count % 2 == 0 ? Numbers::scattered : Numbers::grid;
        Dice dice(seed);
        const std::optional<std::string> wrong = property(random_path(TubeKind::numbered(seed), numbers, dice), dice);
        applied += wrong ? 1 : 0;
        if (!wrong || wrong->empty()) continue;
        ADD_FAILURE() << "TUBEWRIGHT_SEED=" << seed << ": " << *wrong;
        ++failed;
    }
    EXPECT_GE(applied, least_share * count);
}

Path moved(Path path, const Vec3& axis, double radians, double scale, const Vec3& shift) {
    const auto move_all = [&](std::initializer_list<std::optional<Vec3>*> offsets) {
        for (std::optional<Vec3>* offset : offsets) {
            if (*offset) *offset = rotated(**offset, axis, radians) * scale;
        }
    };
    for (Node& node : path.nodes) {
        NodeSettings own = node.settings();
        move_all({&own.control, &own.second_control, &own.handle_in, &own.handle_out});
        scale_all({&own.bend_radius, &own.setback}, scale);
        node.set_settings(own);
        node.position = rotated(node.position, axis, radians) * scale + shift;
    }
    TubeOptions& tube = path.style.tube;
    move_all({&tube.curve.start_direction, &tube.curve.end_direction});
    scale_all({&tube.curve.elbow.bend_radius, &tube.curve.elbow.setback, &tube.texture.tile, &tube.tolerance}, scale);
    tube.twist /= scale;
    return thickened(std::move(path), scale);
}

Path thickened(Path path, double factor) {
    for (Node& node : path.nodes) {
        NodeSettings own = node.settings();
        scale_all({&own.radius, &own.radius_after}, factor);
        node.set_settings(own);
    }
    SectionOptions& section = path.style.tube.section;
    section.radius *= factor;
    section.wall *= factor;
    scale_all({&section.height, &section.corner_radius}, factor);
    for (Vec2& point : section.outline) point *= factor;
    return path;
}

}  // namespace tubewright
