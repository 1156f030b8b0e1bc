#include "app/editor/picking.hpp"

#include "core/document/centreline_search.hpp"

namespace tubewright {
namespace {

/// The stretch of a tube, or of a bare leg, that a ray comes to first.
struct SegmentHit {
    double distance = infinity;
    Vec3 centre{};
    double along = 0;
};

/// The ray through a pixel, widened by `reach` pixels.
struct Probe {
    Probe(const Camera& seen_by, Vec2 pixel, double pixels)
        : camera(seen_by),
          ray(camera.ray_through(pixel)),
          reach(pixels),
          at_origin(reach * camera.metres_per_pixel(ray.origin)),
          spread(reach * camera.metres_per_pixel(ray.origin + camera.forward()) - at_origin) {}

    const Camera& camera;
    Ray ray;
    double reach;
    double at_origin;
    double spread;

    [[nodiscard]] bool nears(const Vec3& centre, double radius) const {
        const Vec3 offset = centre - ray.origin;
        const double depth = glm::dot(offset, ray.direction);
        const double width = radius + at_origin + spread * (depth + radius);
        return depth > -radius && length_squared(offset - ray.direction * depth) <= width * width;
    }

    [[nodiscard]] bool nears(const Capsule& capsule) const {
        const Vec3 a = capsule.start - ray.origin;
        const Vec3 b = capsule.end - ray.origin;
        const double depth = std::max(glm::dot(a, ray.direction), glm::dot(b, ray.direction)) + capsule.radius;
        const double miss = distance_to_segment(Vec3(0), square_to(a, ray.direction), square_to(b, ray.direction));
        return depth > 0 && miss <= capsule.radius + at_origin + spread * depth;
    }

    /// `from` and `to` say how far along the path the segment's ends are.
    void test(const Vec3& a, const Vec3& b, double radius, double from, double to, SegmentHit& best) const {
        const double fraction = nearest_fraction(Vec3(0), square_to(a - ray.origin, ray.direction),
                                                 square_to(b - ray.origin, ray.direction));
        const Vec3 centre = glm::mix(a, b, fraction);
        const double depth = glm::dot(centre - ray.origin, ray.direction);
        const double miss = length_squared(centre - ray.at(depth));
        const double thickness = std::max(radius, reach * camera.metres_per_pixel(centre));
        if (depth <= 0 || miss > thickness * thickness) return;
        const double distance = depth - std::sqrt(std::max(0.0, radius * radius - miss));
        if (distance < best.distance) best = {distance, centre, std::lerp(from, to, fraction)};
    }
};

/// Moves a hit on a bundle's member to the nearest point of the line that the members follow.
void move_to_line(const Skeleton& line, SegmentHit& hit) {
    const Vec3 point = hit.centre;
    hit.centre = Vec3(infinity);
    for (std::size_t i = 1; i < line.rings.size(); ++i) {
        const Ring& a = line.rings[i - 1];
        const Ring& b = line.rings[i];
        const double fraction = nearest_fraction(point, a.centre, b.centre);
        const Vec3 nearest = glm::mix(a.centre, b.centre, fraction);
        if (glm::distance(point, nearest) < glm::distance(point, hit.centre))
            hit = {hit.distance, nearest, std::lerp(a.distance, b.distance, fraction)};
    }
}

TubeHit hit_on_line(const SceneItem& item, SegmentHit hit) {
    const Body& body = item.body;
    if (!item.members.empty()) move_to_line(*body.skeleton, hit);
    const Piece& piece = body.skeleton->centreline.piece_at(hit.along);
    const NodeIndex leg = leg_at(body.skeleton->centreline, hit.along, body.path->nodes.size());
    return {body.path, leg, hit.centre, hit.distance, std::holds_alternative<Line>(piece.shape)};
}

/// For a path that has no mesh, and is shown as a line.
std::optional<TubeHit> hit_on_legs(const PathPtr& path, const Probe& probe) {
    SegmentHit best;
    for (std::size_t leg = 0; leg < leg_count(*path); ++leg) {
        const auto number = static_cast<double>(leg);
        probe.test(path->nodes[leg].position, path->nodes[(leg + 1) % path->nodes.size()].position, 0, number, number,
                   best);
    }
    if (best.distance == infinity) return std::nullopt;
    return TubeHit{path, static_cast<NodeIndex>(best.along), best.centre, best.distance, true};
}

}  // namespace

void Picker::update(const Scene& scene, std::span<const PathId> changed) {
    scene_ = &scene;
    for (const PathId id : changed) {
        meshless_.erase(id);
        if (const auto old = places_.find(id); old != places_.end()) {
            entries_[old->second] = entries_.back();
            places_[entries_.back().id] = old->second;
            entries_.pop_back();
            places_.erase(id);
        }
        const SceneItem* item = scene.find(id);
        if (!item || item->body.path->hidden || item->body.path->nodes.empty()) continue;
        if (item->parts.empty()) meshless_.insert(id);
        Box box = node_bounds(*item->body.path);
        for (const Part& part : item->parts) box.add(part.mesh.bounds);
        places_[id] = entries_.size();
        entries_.push_back({box.centre(), glm::length(box.size()) / 2, box, item, id});
    }
}

std::vector<const SceneItem*> Picker::items_near(const Camera& camera, Vec2 pixel, double reach) const {
    const Probe probe(camera, pixel, reach);
    std::vector<const SceneItem*> items;
    for (const Entry& entry : entries_) {
        if (probe.nears(entry.centre, entry.radius)) items.push_back(entry.item);
    }
    return items;
}

std::optional<NodeHit> Picker::node_at(const Camera& camera, Vec2 pixel, double reach, const NodeTest& test) const {
    std::optional<NodeHit> best;
    double best_score = infinity;
    const Probe probe(camera, pixel, 2 * reach);
    for (const SceneItem* item : items_near(camera, pixel, reach)) {
        const PathPtr& path = item->body.path;
        for (NodeIndex i = 0; i < path->nodes.size(); ++i) {
            const Vec3& position = path->nodes[i].position;
            if (!probe.nears(position, 0)) continue;
            const std::optional<Vec2> seen = camera.project(position);
            if (!seen || length_squared(*seen - pixel) > reach * reach) continue;
            // Of nodes that line up with the view, the nearest wins.
            const double depth = glm::dot(position - camera.eye(), camera.forward()) / camera.viewpoint().distance;
            const double score = glm::distance(*seen, pixel) + 1e-3 * depth;
            if (score < best_score && test(*path, path->nodes[i])) {
                best = {path, i};
                best_score = score;
            }
        }
    }
    return best;
}

std::optional<TubeHit> Picker::tube_at(const Camera& camera, Vec2 pixel, double reach, PathId passed) const {
    if (entries_.empty()) return std::nullopt;
    const Probe probe(camera, pixel, reach);
    SegmentHit nearest;
    const Body* hit = nullptr;
    const World::Search search(scene_->world(), [passed](PathId id) { return id == passed; });
    search([&](const Capsule& bounds, const Box&) { return probe.nears(bounds); },
           [&](const StripRun& run) {
               if (run.body->is_fittings() || run.body->path->locked) return true;
               const double before = nearest.distance;
               const Strips& strips = run.strips->tube();
               for (std::size_t i = run.first; i < run.first + run.count; ++i) {
                   const Ring& a = strips.start_ring(i);
                   const Ring& b = strips.end_ring(i);
                   probe.test(a.centre, b.centre, (a.radius + b.radius) / 2 * run.body->skeleton->reach, a.distance,
                              b.distance, nearest);
               }
               if (nearest.distance < before) hit = run.body;
               return true;
           });
    std::optional<TubeHit> best =
        hit ? std::optional(hit_on_line(*scene_->find(hit->path->id), nearest)) : std::nullopt;
    for (const PathId id : meshless_) {
        const PathPtr& path = scene_->find(id)->body.path;
        const std::optional<TubeHit> leg = path->locked || id == passed ? std::nullopt : hit_on_legs(path, probe);
        if (leg && (!best || leg->distance < best->distance)) best = leg;
    }
    return best;
}

void Picker::select_in(const Camera& camera, Vec2 corner, Vec2 opposite, Selection& selection) const {
    const Vec2 low = glm::min(corner, opposite);
    const Vec2 high = glm::max(corner, opposite);
    const auto is_inside = [&](const Node& node) {
        const std::optional<Vec2> seen = camera.project(node.position);
        return seen && glm::clamp(*seen, low, high) == *seen;
    };
    for (const SceneItem* item : items_near(camera, (low + high) / 2.0, glm::distance(low, high) / 2)) {
        const Path& path = *item->body.path;
        if (path.locked) continue;
        if (std::ranges::all_of(path.nodes, is_inside)) {
            selection.add(path.id);
            continue;
        }
        for (const Node& node : path.nodes) {
            if (is_inside(node)) selection.add(path.id, node.id);
        }
    }
}

void Picker::for_each_path(const std::function<bool(const Path&)>& visit) const {
    for (const Entry& entry : entries_) {
        if (!visit(*entry.item->body.path)) return;
    }
}

Box Picker::bounds() const {
    Box box;
    for (const Entry& entry : entries_) box.add(entry.box);
    return box;
}

}  // namespace tubewright
