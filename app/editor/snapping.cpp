#include "app/editor/snapping.hpp"

#include "core/document/attachments.hpp"
#include "core/document/centreline_search.hpp"
#include "core/edit/model_seats.hpp"
#include "core/scenery/queries.hpp"

namespace tubewright {
namespace {

// In nominal pixels.
constexpr double node_reach = 11;
constexpr double axis_reach = 10;
constexpr double tube_reach = 4;
constexpr double line_up_reach = 6;
constexpr double angle_reach = 4;
constexpr double shortest_inferred_leg = 18;

constexpr std::size_t most_nodes_to_line_up_with = 2000;

std::optional<int> axis_of(const Vec3& direction) {
    for (int axis = 0; axis < 3; ++axis) {
        if (std::abs(direction[axis]) > 1 - 1e-9) return axis;
    }
    return std::nullopt;
}

class Snapper {
public:
    Snapper(const Editor& editor, const SnapQuery& query)
        : editor_(editor),
          camera_(editor.camera),
          query_(query),
          ray_(camera_.ray_through(query.pixel)),
          plane_(work_plane()) {
        snap_.work_plane = plane_;
        if (query.snapping && !query.locked_axis) snap_.axes_from = query.anchor;
    }

    Snap find() {
        if (query_.snapping && editor_.aids.snap_to_nodes) {
            snap_.node = editor_.picker().node_at(camera_, query_.pixel, pixels(node_reach), query_.can_snap_to);
        }
        if (query_.locked_axis) {
            place_along(*query_.locked_axis);
        } else if (snap_.node && !query_.locked_plane) {
            snap_.point = snap_.node->node().position;
            snap_.reason = snap_.node->is_end() ? "On path end" : "On node";
        } else if (const std::optional<int> axis = inferred_axis()) {
            place_along(*axis);
        } else if (!place_on_tube() && !place_on_scenery()) {
            place_in_plane();
        }
        const bool on_node = snap_.node && snap_.point == snap_.node->node().position;
        if (snap_.parent == 0 && !(on_node && snap_.node->is_end())) attach_if_inside();
        if (!on_node) snap_.node.reset();
        snap_.point = glm::clamp(snap_.point, -limits::coordinate, limits::coordinate) + 0.0;
        return std::move(snap_);
    }

private:
    [[nodiscard]] double pixels(double nominal) const { return nominal * editor_.pixel_scale; }

    [[nodiscard]] double pixels_between(const Vec3& point, Vec2 pixel) const {
        const std::optional<Vec2> seen = camera_.project(point);
        return seen ? glm::distance(*seen, pixel) : infinity;
    }

    /// Level, unless the view is level too, or the pointer is above the horizon: then it faces the camera.
    [[nodiscard]] Plane work_plane() const {
        if (query_.locked_plane) return {*query_.anchor, axis_vector(*query_.locked_plane)};
        const Plane level{query_.anchor.value_or(Vec3(0, 0, query_.rest_height))};
        if (grid_normal_axis(camera_) == 2 && level.hit(ray_)) return level;
        const int facing = std::abs(camera_.forward().x) > std::abs(camera_.forward().y) ? 0 : 1;
        return {query_.anchor.value_or(on_grid(camera_.viewpoint().target, facing)), axis_vector(facing)};
    }

    [[nodiscard]] Vec3 on_grid(Vec3 point, int axis) const {
        if (!query_.snapping || !editor_.aids.snap_to_grid) return point;
        // Dividing last gives 0.3, where multiplying by the cell would give 0.30000000000000004.
        const GridScale grid = editor_.grid();
        point[axis] = std::round(point[axis] / grid.minor()) * grid.major / grid.subdivisions;
        return point;
    }

    [[nodiscard]] std::optional<int> inferred_axis() const {
        if (!query_.anchor || !query_.snapping) return std::nullopt;
        const Vec3& anchor = *query_.anchor;
        if (pixels_between(anchor, query_.pixel) < pixels(shortest_inferred_leg)) return std::nullopt;
        std::optional<int> best;
        double least = pixels(axis_reach);
        for (int axis = 0; axis < 3; ++axis) {
            const bool in_plane = plane_.normal[axis] == 0;
            const std::optional<double> along = along_line(anchor, axis_vector(axis), ray_);
            if (!along || !(in_plane || (axis == 2 && query_.infers_vertical && !query_.locked_plane))) continue;
            const Vec3 point = anchor + axis_vector(axis) * *along;
            // Pointing below a pipe on the ground means the ground in front of it, not a hole.
            const bool underground = !in_plane && point.z < -1e-9 && anchor.z >= 0 && editor_.scenery.shown().empty();
            const double miss = pixels_between(point, query_.pixel) + (in_plane ? 0 : pixels(1));
            if (underground || miss >= least) continue;
            best = axis;
            least = miss;
        }
        return best;
    }

    /// Moves the point along an axis to be level with a node, if one is nearly level with it already.
    bool line_up(int axis) {
        if (!query_.snapping || !editor_.aids.snap_to_nodes) return false;
        const double reach = pixels(line_up_reach) * camera_.metres_per_pixel(snap_.point);
        std::optional<Vec3> best;
        std::size_t budget = most_nodes_to_line_up_with;
        const auto consider = [&](const Path& path) {
            const std::size_t count = std::min(path.nodes.size(), budget);
            for (const Node& node : std::span(path.nodes).last(count)) {
                const Vec3 offset = node.position - snap_.point;
                const bool nearer = !best || length_squared(offset) < length_squared(*best - snap_.point);
                if (std::abs(offset[axis]) <= reach && nearer && query_.can_line_up_with(path, node))
                    best = node.position;
            }
            return (budget -= count) > 0;
        };
        if (const PathPtr& own = editor_.path(query_.path)) consider(*own);
        editor_.picker().for_each_path([&](const Path& path) { return path.id == query_.path || consider(path); });
        if (!best) return false;
        snap_.point[axis] = (*best)[axis];
        line_ups_.push_back(*best);
        return true;
    }

    void settle(int axis) {
        if (!line_up(axis)) snap_.point = on_grid(snap_.point, axis);
    }

    void add_line_up_guides() {
        for (const Vec3& node : line_ups_) {
            snap_.guides.push_back({node, snap_.point, axis_of(unit_or(node - snap_.point, Vec3(0)))});
            if (snap_.reason.empty()) snap_.reason = "In line with a node";
        }
    }

    /// Holds the point back from a surface that the leg would run into, or from the ground.
    void stop_at_surface(int axis) {
        const Vec3& anchor = *query_.anchor;
        const double wanted = snap_.point[axis] - anchor[axis];
        const Vec3 way = axis_vector(axis) * (wanted < 0 ? -1.0 : 1.0);
        const double reach = pixels(axis_reach) * camera_.metres_per_pixel(snap_.point);
        // Starting a little way out keeps a node that has landed on a surface from finding that surface.
        const double start = 1e-3 * query_.stand_off;
        std::optional<double> room;
        const std::optional<SceneryHit> hit = raycast(editor_.scenery.shown(), {anchor + way * start, way});
        if (hit) {
            room = start + hit->distance - query_.stand_off / std::max(0.2, std::abs(glm::dot(hit->normal, way)));
        } else if (way == -z_axis && std::abs(snap_.point.z - query_.rest_height) < reach + query_.rest_height) {
            room = anchor.z - query_.rest_height;
        }
        if (!room || *room <= start || std::abs(wanted) < *room - reach) return;
        // A model's floats put its 2.7 m ceiling at 2.70000005.
        snap_.point[axis] = std::round((anchor[axis] + way[axis] * *room) * 1e6) / 1e6;
        snap_.surface = hit;
        snap_.reason = "At the surface";
        line_ups_.clear();
    }

    /// Not the path itself, nor one that would move as its end did.
    [[nodiscard]] bool can_be_parent(const Path& path) const {
        return path.id != query_.path && (query_.path == 0 || std::ranges::count(hosts_of(path), query_.path) == 0);
    }

    /// For a point that a node, the grid or a surface has put inside a pipe that the pointer is not on.
    void attach_if_inside() {
        const std::optional<Vec2> seen = camera_.project(snap_.point);
        const std::optional<TubeHit> tube = seen ? tube_at(*seen) : std::nullopt;
        if (!tube || snap_.point == query_.anchor) return;
        const Centreline& centreline = editor_.scene().find(tube->path->id)->body.skeleton->centreline;
        if (CentrelineSearch(centreline).inside(snap_.point)) snap_.parent = tube->path->id;
    }

    [[nodiscard]] std::optional<TubeHit> tube_at(Vec2 pixel) const {
        if (!query_.lands_on_tubes || !query_.snapping || !editor_.aids.snap_to_nodes) return std::nullopt;
        const std::optional<TubeHit> tube = visible_tube_at(editor_, pixel, tube_reach, query_.path);
        return tube && can_be_parent(*tube->path) ? tube : std::nullopt;
    }

    /// The direction of the straight that was hit; nothing on a bend.
    static std::optional<Vec3> way_of(const TubeHit& tube) {
        if (!tube.straight) return std::nullopt;
        const std::vector<Node>& nodes = tube.path->nodes;
        return unit_or(nodes[(tube.leg + 1) % nodes.size()].position - nodes[tube.leg].position, x_axis);
    }

    /// Ends a leg along an axis on the pipe under the pointer, if the leg runs into it.
    bool stop_at_tube(int axis) {
        const std::optional<TubeHit> tube = tube_at(query_.pixel);
        if (!tube) return false;
        const Vec3& anchor = *query_.anchor;
        const Vec3 way = way_of(*tube).value_or(Vec3(0));
        const Vec3 across = square_to(way, axis_vector(axis));
        const double slide =
            length_squared(across) > 0.01 ? glm::dot(anchor - tube->centre, across) / length_squared(across) : 0;
        const Vec3 crossing = tube->centre + way * slide;
        Vec3 point = anchor;
        point[axis] = crossing[axis];
        const double radius = nominal_radius(tube->path->style.tube.section);
        const bool near_pointer = std::abs(slide) < radius + pixels(2 * axis_reach) * camera_.metres_per_pixel(point);
        if (glm::distance(point, crossing) > radius || glm::distance(point, anchor) < radius || !near_pointer)
            return false;
        // A leg that only grazes the centreline has to tilt to reach it.
        const bool tilts = glm::distance(point, crossing) > 1e-6 * radius;
        if (tilts) snap_.axis.reset();
        snap_.point = tilts ? crossing : point;
        snap_.parent = tube->path->id;
        snap_.reason = "On the pipe";
        line_ups_.clear();
        return true;
    }

    bool place_on_tube() {
        const std::optional<TubeHit> tube = query_.locked_plane ? std::nullopt : tube_at(query_.pixel);
        if (!tube) return false;
        snap_.point = tube->centre;
        snap_.parent = tube->path->id;
        snap_.reason = "On the pipe";
        if (const std::optional<Vec3> way = way_of(*tube)) {
            // From a node, so that the point has none of the rounding of the rings.
            const Vec3& start = tube->path->nodes[tube->leg].position;
            const auto level_with = [&](const Vec3& point) { return start + *way * glm::dot(point - start, *way); };
            snap_.point = level_with(tube->centre);
            if (query_.anchor && pixels_between(level_with(*query_.anchor), query_.pixel) < pixels(2 * axis_reach)) {
                snap_.point = level_with(*query_.anchor);
            } else if (const std::optional<int> axis = axis_of(*way)) {
                settle(*axis);
            }
        }
        snap_.work_plane.point = snap_.point;
        add_line_up_guides();
        return true;
    }

    void place_along(int axis) {
        const Vec3& anchor = *query_.anchor;
        snap_.axis = axis;
        snap_.point = anchor;
        if (snap_.node && query_.locked_axis) {
            snap_.point[axis] = snap_.node->node().position[axis];
            line_ups_.push_back(snap_.node->node().position);
        } else {
            // An axis seen end on follows the pointer up and down the screen.
            const Vec2 seen = camera_.project(anchor).value_or(query_.pixel);
            snap_.point[axis] += along_line(anchor, axis_vector(axis), ray_)
                                     .value_or((seen.y - query_.pixel.y) * camera_.metres_per_pixel(anchor));
            settle(axis);
            if (query_.snapping && !stop_at_tube(axis)) stop_at_surface(axis);
        }
        snap_.work_plane.point = snap_.point;
        snap_.guides.push_back({anchor, snap_.point, axis});
        add_line_up_guides();
    }

    /// A ceiling is cut away from above, so a run that has reached it keeps to it and does not fall to the floor.
    [[nodiscard]] bool runs_under_ceiling(double distance_to_surface) const {
        const auto is_under = [&](const Vec3& point) {
            return raycast(editor_.scenery.shown(), {point, z_axis}, 1.01 * query_.stand_off).has_value();
        };
        const std::optional<Vec3> in_plane = query_.anchor && plane_.normal == z_axis ? plane_.hit(ray_) : std::nullopt;
        return in_plane && glm::distance(*in_plane, ray_.origin) < distance_to_surface && is_under(*query_.anchor) &&
               is_under(*in_plane);
    }

    bool place_on_scenery() {
        const Models models = editor_.scenery.shown();
        const bool wanted = query_.lands_on_scenery && (query_.snapping || !query_.anchor);
        std::optional<SceneryHit> hit = wanted ? raycast(models, ray_, camera_) : std::nullopt;
        if (!hit || runs_under_ceiling(hit->distance)) return false;
        snap_.point = hit->point;
        for (int axis = 0; axis < 3; ++axis) {
            if (std::abs(hit->normal[axis]) < 1e-6) settle(axis);
        }
        // The grid must not carry the point off the surface's edge, or through the next wall.
        const Vec3 lift = hit->normal * (1e-3 * query_.stand_off);
        const Vec3 slide = snap_.point - hit->point;
        const bool blocked =
            raycast(models, {hit->point + lift, unit_or(slide, hit->normal)}, glm::length(slide) + glm::length(lift))
                .has_value();
        if (!blocked && raycast(models, {snap_.point + lift, -hit->normal}, 2 * glm::length(lift)))
            hit->point = snap_.point;
        snap_.point = stand_off(models, *hit, query_.stand_off);
        snap_.work_plane = {hit->point, hit->normal};
        snap_.surface = hit;
        snap_.reason = "On the surface";
        snap_.guides.push_back({hit->point, snap_.point});
        add_line_up_guides();
        return true;
    }

    /// Turns the leg to a whole number of angle steps from the plane's first axis, if it is nearly there.
    bool step_angle(int first, int second) {
        if (!query_.anchor || !query_.snapping || editor_.aids.angle_step <= 0) return false;
        const Vec3 leg = snap_.point - *query_.anchor;
        const double step = to_radians(editor_.aids.angle_step);
        const double angle = std::round(std::atan2(leg[second], leg[first]) / step) * step;
        const Vec3 way = axis_vector(first) * std::cos(angle) + axis_vector(second) * std::sin(angle);
        const Vec3 on_line = way * glm::dot(leg, way);
        const bool long_enough = pixels_between(*query_.anchor, query_.pixel) > pixels(3 * shortest_inferred_leg);
        if (!long_enough || pixels_between(*query_.anchor + on_line, query_.pixel) > pixels(angle_reach)) return false;
        snap_.point = *query_.anchor + way * on_grid(Vec3(glm::length(on_line)), 0).x;
        snap_.guides.push_back({*query_.anchor, snap_.point});
        snap_.reason = "On an angle step";
        return true;
    }

    void place_in_plane() {
        const int normal = *axis_of(plane_.normal);
        const int first = normal == 0 ? 1 : 0;
        const int second = normal == 2 ? 1 : 2;
        snap_.point = plane_.hit(ray_).value_or(plane_.point);
        snap_.point[normal] = plane_.point[normal];
        const Vec3 free = snap_.point;
        settle(first);
        settle(second);
        if (line_ups_.empty()) {
            const Vec3 settled = std::exchange(snap_.point, free);
            if (!step_angle(first, second)) snap_.point = settled;
        }
        snap_.work_plane.point = snap_.point;
        add_line_up_guides();
    }

    const Editor& editor_;
    const Camera& camera_;
    const SnapQuery& query_;
    Ray ray_;
    Plane plane_;
    std::vector<Vec3> line_ups_;
    Snap snap_;
};

}  // namespace

std::optional<Vec3> Plane::hit(const Ray& ray) const {
    const double approach = glm::dot(ray.direction, normal);
    const double distance = glm::dot(point - ray.origin, normal) / approach;
    return std::abs(approach) > 0.03 && distance > 0 ? std::optional(ray.at(distance)) : std::nullopt;
}

Vec3 axis_vector(int axis) {
    return std::array{x_axis, y_axis, z_axis}[static_cast<std::size_t>(axis)];
}

std::optional<double> along_line(const Vec3& origin, const Vec3& direction, const Ray& ray) {
    const Vec3 across = square_to(direction, ray.direction);
    if (length_squared(across) < 0.005) return std::nullopt;
    const double along = glm::dot(ray.origin - origin, across) / length_squared(across);
    return glm::dot(origin + direction * along - ray.origin, ray.direction) > 0 ? std::optional(along) : std::nullopt;
}

std::optional<TubeHit> visible_tube_at(const Editor& editor, Vec2 pixel, double reach, PathId passed) {
    const Camera& camera = editor.camera;
    const std::optional<TubeHit> tube = editor.picker().tube_at(camera, pixel, reach * editor.pixel_scale, passed);
    const std::optional<SceneryHit> wall =
        tube ? raycast(editor.scenery.shown(), camera.ray_through(pixel), camera) : std::nullopt;
    return wall && wall->distance < tube->distance ? std::nullopt : tube;
}

Snap snap(const Editor& editor, const SnapQuery& query) {
    return Snapper(editor, query).find();
}

void attach_as_snapped(Path& path, NodeIndex node, const Snap& snap) {
    const NodeId id = path.nodes[node].id;
    const PathId host = snap.parent == 0 && snap.node ? snap.node->path->id : snap.parent;
    const bool is_end = !path.style.tube.curve.closed && (node == 0 || node + 1 == path.nodes.size());
    // The first node of a new rope has no span yet.
    const bool hangs = is_anchor(path, node) || path.style.tube.curve.kind().hangs;
    if (hangs && host != 0) {
        attach(path, id, OnPath{host, Hold::tie});
    } else if (is_end && snap.parent != 0) {
        attach(path, id, OnPath{snap.parent, Hold::branch});
    } else if (const std::optional<SceneryHit>& hit = snap.surface) {
        const ModelSeat seat = seat_on(*hit->model, hit->triangle, hit->normal, snap.point);
        // In a corner the point may have been pushed off the edge of the surface that was hit.
        if (position_of(*hit->model, seat)) attach(path, id, OnModel{seat});
    }
}

}  // namespace tubewright
