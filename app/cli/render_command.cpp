#include <fmt/format.h>

#include "app/cli/commands.hpp"
#include "app/cli/report.hpp"
#include "app/picture/picture.hpp"
#include "core/document/text.hpp"
#include "core/io/files/atomic_file.hpp"
#include "core/io/files/files.hpp"
#include "core/view/camera.hpp"

namespace tubewright {
namespace {

Result<glm::ivec2> parse_size(const std::string& text) {
    const ParameterInfo side{.kind = ValueKind::count, .min = 1, .max = largest_picture_side};
    const std::string lower = lower_case(text);
    const std::vector<std::string_view> parts = split(lower, 'x');
    const Result<Value> width = parse_value(side, parts.front(), Unit::m);
    const Result<Value> height = parse_value(side, parts.back(), Unit::m);
    if (parts.size() == 2 && width && height) return glm::ivec2(std::get<int>(*width), std::get<int>(*height));
    return fail(fmt::format("--size: {} is not a size such as 1280x720, with each side from 1 to {}", in_quotes(text),
                            largest_picture_side));
}

Result<Viewpoint> choose_viewpoint(const std::string& view, const Input& input, Vec2 size) {
    Box box = input.scene.bounds();
    for (const ModelPtr& model : input.models) box.add(model->bounds);
    if (box.empty()) return fail("there is nothing to draw: no path that is shown has two distinct nodes");
    if (input.document.camera && (view.empty() || view == "saved")) return *input.document.camera;
    if (view == "saved") return fail("--view: the input has no saved camera");
    const auto* const name = std::ranges::find(named_view_names, view.empty() ? "iso" : view);
    if (name == named_view_names.end()) {
        return fail(fmt::format("--view: must be one of {}, saved", fmt::join(named_view_names, ", ")));
    }
    return Camera(turned_to(static_cast<NamedView>(name - named_view_names.begin())), size).framing(box);
}

Result<DrawOptions> draw_options(const Arguments& arguments, const Camera& camera, Unit unit) {
    DrawOptions options = arguments.draw;
    if (arguments.grid) options.grid = grid_scale(camera, unit);
    if (arguments.cut.empty()) return options;
    const std::string lower = lower_case(arguments.cut);
    const std::vector<std::string_view> parts = split(lower, '=');
    const Result<double> place = parse_length(parts.back(), unit);
    if (parts.size() != 2 || !place || (parts[0] != "x" && parts[0] != "y" && parts[0] != "z")) {
        return fail(fmt::format("--cut: {} is not a plane such as z=1.2 or x=300mm", in_quotes(arguments.cut)));
    }
    const int axis = parts[0].front() - 'x';
    options.section = {Vec3(0), Vec3(0)};
    options.section->point[axis] = *place;
    options.section->normal[axis] = camera.forward()[axis] > 0 ? -1 : 1;
    return options;
}

}  // namespace

Result<int> run_render(const Arguments& arguments, Console& console) {
    const std::filesystem::path& file = arguments.output;
    if (extension_of(file) != ".png") return fail(in_file(file, {"the name must end in .png"}));
    const Result<glm::ivec2> size = parse_size(arguments.size);
    if (!size) return fail(size.error());
    const Result<Input> input = read_input(arguments, console);
    if (!input) return fail(input.error());
    const Result<Viewpoint> viewpoint = choose_viewpoint(lower_case(arguments.view), *input, *size);
    if (!viewpoint) return fail(in_file(*arguments.input, viewpoint.error()));
    const Result<DrawOptions> draw = draw_options(arguments, Camera(*viewpoint, *size), input->document.unit);
    if (!draw) return fail(draw.error());

    std::vector<SceneryMesh> scenery;
    scenery.reserve(input->models.size());
    for (const ModelPtr& model : input->models) {
        scenery.push_back({model->origin, model->positions, model->indices, model->outward});
    }
    const Result<Picture> picture = take_picture(input->scene, scenery, {*viewpoint, size->x, size->y, *draw});
    if (!picture) return fail(in_file(file, picture.error()));
    if (const Result<> written = write_file(file, picture->png); !written) return fail(written.error());
    warn_of_problems(*input, console);
    console.warn_all(picture->warnings);
    console.print_line(fmt::format("Wrote {}: {}x{}, {}", one_line(file.string()), size->x, size->y,
                                   format_bytes(picture->png.size())));
    return 0;
}

}  // namespace tubewright
