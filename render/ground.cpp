#include "render/ground.hpp"

namespace tubewright {
namespace {

constexpr std::array<glm::vec4, 3> axis_inks{
    {{0.86, 0.33, 0.35, 0.62}, {0.47, 0.74, 0.29, 0.62}, {0.30, 0.56, 0.95, 0.62}}};

void apply_grid(const gl::Program& program, const Frame& frame) {
    const View& view = frame.view;
    const GridScale scale = frame.options.grid.value_or(GridScale{});
    const int normal_axis = grid_normal_axis(view.camera);
    const int first = normal_axis == 0 ? 1 : 0;
    const int second = normal_axis == 2 ? 1 : 2;
    glm::dmat3 plane_from_local(0);
    plane_from_local[first][0] = plane_from_local[second][1] = plane_from_local[normal_axis][2] = 1;
    const Vec3 anchor = plane_from_local * view.projection.anchor;

    glm::dmat3 origin = plane_from_local * view.ray_origin;
    origin[2].z += anchor.z;
    program.set("origin_from_clip", glm::mat3(origin));
    program.set("direction_from_clip", glm::mat3(plane_from_local * view.ray_direction));
    program.set("world_origin", glm::vec2(-anchor));
    program.set("grid_origin", glm::vec2(-glm::mod(Vec2(anchor), scale.major)));
    program.set("cell_sizes", glm::vec2(scale.minor(), scale.major));
    program.set("first_axis_ink", axis_inks.at(first));
    program.set("second_axis_ink", axis_inks.at(second));
    program.set("line_width", frame.options.pixel_scale);

    const Viewpoint& viewpoint = view.camera.viewpoint();
    const double reach = std::max(viewpoint.distance, 2 * std::abs(view.camera.eye().z));
    program.set("fade_rate", viewpoint.orthographic ? 0 : 1 / reach);
}

}  // namespace

void draw_backdrop(Stage& stage, const Frame& frame) {
    const gl::Program& program = stage.programs.use("screen.vert", "backdrop.frag");
    frame.view.apply(program);
    apply_grid(program, frame);
    program.set("grid_strength", frame.options.grid ? 1 : 0);
    program.set("opacity", frame.options.transparent ? 0 : 1);
    stage.programs.fill_viewport();
}

void draw_ground_shade(Stage& stage, const Frame& frame) {
    const Camera& camera = frame.view.camera;
    const bool from_above = camera.viewpoint().orthographic ? camera.forward().z < 0 : camera.eye().z > 0;
    if (!stage.shadows.any() || !from_above || grid_normal_axis(camera) != 2) return;
    const gl::Program& program = stage.programs.use("ground_shade.vert", "ground_shade.frag");
    frame.view.apply(program);
    stage.shadows.apply(program, frame.view.projection.anchor);
    // An orthographic camera's depth range holds only the solids.
    const gl::Enabled any_depth(GL_DEPTH_CLAMP, camera.viewpoint().orthographic);
    const gl::Enabled above_floors(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(-1, -2);
    stage.programs.draw_strip(4);
}

}  // namespace tubewright
