#include "core/io/export/export_plan.hpp"

#include <fmt/core.h>

#include "core/document/text.hpp"
#include "core/io/export/binary.hpp"
#include "core/io/export/colliders.hpp"
#include "core/io/export/engine_names.hpp"
#include "core/io/export/joined_groups.hpp"
#include "core/io/export/level_of_detail.hpp"

namespace tubewright {
namespace {

using ItemSpan = std::span<const SceneItem* const>;

std::vector<PlacedPart> placed_parts(ItemSpan items, bool with_instances = true) {
    std::vector<PlacedPart> placed;
    for (const SceneItem* item : items) {
        for (const Part& part : item->parts) {
            if (part.instances.empty()) placed.push_back({&part});
            if (!with_instances) continue;
            for (const Instance& instance : part.instances) placed.push_back({&part, &instance});
        }
    }
    return placed;
}

Box exact_bounds(ItemSpan items) {
    Box box;
    for (const PlacedPart& placed : placed_parts(items)) box.add(placed.bounds(Vec3(0)));
    return box;
}

Vec3 pivot_of(ItemSpan items, Pivot pivot) {
    if (pivot == Pivot::origin) return Vec3(0);
    if (pivot == Pivot::start) return items.front()->body.path->nodes.front().position;
    const Box box = exact_bounds(items);
    return {Vec2(box.centre()), pivot == Pivot::bottom ? box.low.z : box.centre().z};
}

std::size_t triangles_in(ItemSpan items) {
    std::size_t count = 0;
    for (const SceneItem* item : items) count += item->triangle_count();
    return count;
}

std::size_t count_in(std::span<const ExportShape> shapes, std::size_t (*count_of)(const Mesh&)) {
    std::size_t count = 0;
    for (const ExportShape& shape : shapes) {
        for (const PlacedPart& placed : shape.parts) count += count_of(placed.mesh());
    }
    return count;
}

Result<std::vector<const SceneItem*>> chosen_items(const Scene& scene, const ExportPlan::Request& request,
                                                   ExportReport& report) {
    const std::optional<std::set<PathId>>& only = request.only;
    std::vector<const SceneItem*> items;
    for (const auto& [id, item] : scene.items()) {
        const Path& path = *item.body.path;
        if (only && !only->contains(id)) {
            ++report.unselected_paths;
        } else if (item.error) {
            return fail(one_line(path.name) + ": " + describe(*item.error, request.unit));
        } else if (path.hidden) {
            ++report.hidden_paths;
        } else if (item.parts.empty()) {
            report.warnings.push_back(one_line(path.name) + " is left out: it has fewer than two distinct nodes");
        } else {
            items.push_back(&item);
        }
    }
    if (only && only->empty()) return fail("the export is of the selection only, and no path is selected");
    if (items.empty()) return fail("no path that is shown has two distinct nodes");
    return items;
}

/// Returns the items of each object of the file.
std::vector<std::vector<const SceneItem*>> group_into_objects(ItemSpan items, const ExportPlan::Request& request) {
    if (request.settings.merge) return {{items.begin(), items.end()}};
    if (request.layout == ExportFormat::Layout::assembly) return joined_groups(items);
    std::vector<std::vector<const SceneItem*>> objects;
    for (const SceneItem* item : items) objects.push_back({item});
    return objects;
}

}  // namespace

Box PlacedPart::bounds(const Vec3& from) const {
    glm::vec3 low(infinity);
    glm::vec3 high(-infinity);
    for (const Vertex& vertex : mesh().vertices) {
        const glm::vec3 position = turned(vertex.position);
        low = glm::min(low, position);
        high = glm::max(high, position);
    }
    return {shift(from) + Vec3(low), shift(from) + Vec3(high)};
}

std::string export_name(const Path& path) {
    const std::string name(trimmed(one_line(path.name)));
    return name.empty() ? "Pipe" : name;
}

std::string DistinctNames::take(const std::string& wanted) {
    std::string name = wanted;
    while (!taken_.insert(lower_case(name)).second) {
        name = fmt::format("{}_{}", wanted, ++repeats_[lower_case(wanted)] + 1);
    }
    return name;
}

Result<> ExportPlan::make(const Scene& scene, const Request& request, ExportReport& report) {
    request_ = request;
    const ExportSettings& settings = request.settings;
    Result<Items> chosen = chosen_items(scene, request, report);
    if (!chosen) return fail(chosen.error());
    const std::vector<Items> objects = group_into_objects(*chosen, request);
    for (const Items& object : objects) items.append_range(object);
    for (int level = 0; level <= settings.lods; ++level) {
        Result<Items> swept = sweep_level(level);
        if (!swept) return fail(swept.error());
        if (level > 0) report.lod_triangles.push_back(triangles_in(*swept));
        levels_.push_back(std::move(*swept));
    }
    items = levels_.front();
    report.paths = items.size();
    report.triangles = triangles_in(items);
    origin = settings.on_bed ? exact_bounds(items).low : pivot_of(items, settings.pivot);
    if (origin != Vec3(0)) report.local_origin = origin;

    std::vector<std::string> names;
    std::size_t first = 0;
    for (const Items& object : objects) {
        names.push_back(merges_paths() ? request.merged_name : export_name(*object.front()->body.path));
        add_object(names.back(), first, object.size(), report);
        first += object.size();
    }
    warn_of_engine(settings, names, report);
    return {};
}

Result<ExportPlan::Items> ExportPlan::sweep_level(int level) {
    Items swept = level == 0 ? items : levels_.back();
    PathSet changed;
    for (const SceneItem* item : items) {
        if (std::optional<Path> path = level_of_detail(*item, request_.settings, level)) changed.put(std::move(*path));
    }
    Scene& scene = scenes_.emplace_back();
    scene.update(changed);
    for (const SceneItem* item : items) scene.dress_like(*item);
    for (const SceneItem*& item : swept) {
        const SceneItem* coarser = scene.find(item->body.path->id);
        if (coarser && coarser->error && level == 0) {
            return fail(fmt::format("{}, with fewer sides: {}", one_line(item->body.path->name),
                                    describe(*coarser->error, request_.unit)));
        }
        // A coarser level that cannot be built, such as one whose wall would close its bore, repeats the one before.
        if (coarser && !coarser->parts.empty()) item = coarser;
    }
    return swept;
}

void ExportPlan::add_object(const std::string& name, std::size_t first, std::size_t count, ExportReport& report) {
    const ExportSettings& settings = request_.settings;
    const ItemSpan own = ItemSpan(items).subspan(first, count);
    // Floats are too coarse to be measured from the world's origin if that is far away, so the mesh's origin is used.
    const Vec3 mesh_origin = own.front()->parts.front().mesh.origin;
    const Vec3 pivot = settings.pivot == Pivot::origin ? mesh_origin : pivot_of(own, settings.pivot);
    // Engines give levels of detail and colliders to one mesh, not to a crowd of instances.
    const bool as_instances =
        request_.layout == ExportFormat::Layout::nodes && !settings.merge && settings.lods == 0 && !settings.colliders;

    const std::size_t object =
        add_node({name, pivot}, settings.lods == 0 ? placed_parts(own, !as_instances) : std::vector<PlacedPart>());
    if (as_instances) {
        const SceneItem& item = *own.front();
        for (std::size_t i = 0; i < item.parts.size(); ++i)
            add_instances(item.parts[i], object, i < item.tube_parts ? "_link" : "_fitting");
    }
    if (settings.lods > 0 && settings.engine == Engine::unreal) nodes[object].role = ExportNode::Role::lod_group;
    for (std::size_t level = 0; settings.lods > 0 && level < levels_.size(); ++level) {
        add_node({fmt::format("{}_LOD{}", nodes[object].name, level), pivot, object},
                 placed_parts(ItemSpan(levels_[level]).subspan(first, count)));
    }
    if (settings.colliders) add_colliders(own, object, report);
}

std::size_t ExportPlan::add_node(ExportNode node, std::vector<PlacedPart> parts) {
    node.name = names_.take(node.name);
    if (!parts.empty()) {
        node.shape = shapes.size();
        shapes.push_back({node.name, node.pivot, std::move(parts)});
    }
    nodes.push_back(std::move(node));
    return nodes.size() - 1;
}

void ExportPlan::add_instances(const Part& part, std::size_t parent, const char* suffix) {
    if (part.instances.empty()) return;
    const std::string name = nodes[parent].name + suffix;
    const auto [entry, added] =
        instanced_shapes_.try_emplace({bytes_of(part.mesh.vertices.data(), part.mesh.vertices.size()),
                                       bytes_of(part.mesh.indices.data(), part.mesh.indices.size()), part.material},
                                      shapes.size());
    if (added) shapes.push_back({name, part.mesh.origin, {{&part}}});
    for (const Instance& instance : part.instances) {
        add_node({name, part.mesh.origin + instance.offset, parent, entry->second, instance.rotation});
    }
}

void ExportPlan::add_colliders(ItemSpan object_items, std::size_t object, ExportReport& report) {
    const Engine engine = request_.settings.engine;
    // Unreal finds colliders by the name of the most detailed mesh, and takes a group's every child for a level.
    const bool in_group = nodes[object].role == ExportNode::Role::lod_group;
    const std::string mesh_name = nodes[in_group ? object + 1 : object].name;
    ExportNode node{.pivot = nodes[object].pivot};
    if (engine != Engine::unreal) node.parent = object;
    if (engine != Engine::unreal && engine != Engine::godot) node.role = ExportNode::Role::unseen;
    std::size_t number = 0;
    for (const SceneItem* item : object_items) {
        for (const Body& tube : item->tubes()) {
            for (Mesh& mesh : convex_colliders(*tube.skeleton)) {
                node.name = collider_name(engine, mesh_name, ++number);
                colliders_.push_back({std::move(mesh), item->parts.front().material});
                add_node(node, {{&colliders_.back()}});
            }
        }
    }
    report.colliders += number;
}

std::size_t ExportPlan::vertex_count() const {
    return count_in(shapes, [](const Mesh& mesh) { return mesh.vertices.size(); });
}

std::size_t ExportPlan::triangle_count() const {
    return count_in(shapes, [](const Mesh& mesh) { return mesh.triangle_count(); });
}

}  // namespace tubewright
