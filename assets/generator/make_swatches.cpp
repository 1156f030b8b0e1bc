// Renders a swatch of each material into a folder: tubewright_make_swatches FOLDER

#include <fmt/core.h>

#include <fstream>

#include "app/picture/picture.hpp"
#include "core/material/presets.hpp"

namespace tubewright {
namespace {

/// A bend that runs out of the picture at both ends, high enough to leave no shadow in it.
Result<Picture> swatch_of(MaterialPreset preset) {
    constexpr double height = 100;
    Path path;
    path.style.material.preset = preset;
    path.style.tube.section.sides = 48;
    for (const Vec3& point : {Vec3(-0.07, 0, -0.4), Vec3(-0.07, 0, 0.07), Vec3(0.4, 0, 0.07)}) {
        path.nodes.emplace_back(point + z_axis * height);
    }
    Document document;
    document.add(std::move(path));
    Scene scene;
    scene.update(document.paths);
    const Viewpoint viewpoint{{-0.016, 0, height + 0.016}, 0.33, 0, 12};
    return take_picture(scene, {}, {viewpoint, Renderer::swatch_size, Renderer::swatch_size, {.transparent = true}});
}

Result<> write_swatches(std::string_view folder) {
    for (const PresetInfo& preset : material_presets()) {
        const Result<Picture> picture = swatch_of(preset.preset);
        if (!picture) return fail(picture.error());
        const std::string file = fmt::format("{}/{}.png", folder, preset.stem);
        if (!(std::ofstream(file, std::ios::binary) << picture->png << std::flush)) return fail("cannot write " + file);
    }
    return {};
}

}  // namespace
}  // namespace tubewright

int main(int count, char** arguments) {  // NOLINT(bugprone-exception-escape)
    using namespace tubewright;
    const Result<> done = count == 2 ? write_swatches(arguments[1]) : fail("usage: tubewright_make_swatches FOLDER");
    if (!done) fmt::print(stderr, "{}\n", done.error().message);
    return done ? 0 : 2;
}
