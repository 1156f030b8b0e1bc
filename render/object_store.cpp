#include "render/object_store.hpp"

namespace tubewright {
namespace {

double widest_radius(const Skeleton& skeleton) {
    return skeleton.rings.empty() ? 0 : std::ranges::max_element(skeleton.rings, {}, &Ring::radius)->radius;
}

std::size_t hash_of(const auto& items) {
    return std::hash<std::string_view>()(
        {reinterpret_cast<const char*>(items.data()), items.size() * sizeof(items[0])});
}

}  // namespace

void ObjectStore::resize_rows(std::vector<std::uint32_t>& rows, std::size_t count) {
    if (rows.size() == count) return;
    ++shape_version_;
    bounds_.reset();
    for (; rows.size() > count; rows.pop_back()) free_row(rows.back());
    while (rows.size() < count) rows.push_back(take_row());
    table_.resize(parts_.size());
}

std::uint32_t ObjectStore::take_row() {
    if (!free_rows_.empty()) return free_rows_.extract(free_rows_.begin()).value();
    parts_.emplace_back();
    draw_records_.emplace_back();
    return static_cast<std::uint32_t>(parts_.size() - 1);
}

// Every frame reads every row, so the lowest are used first and free ones at the end are dropped.
void ObjectStore::free_row(std::uint32_t row) {
    release_instances(row);
    parts_[row] = {};
    draw_records_[row] = {};
    free_rows_.insert(row);
    while (free_rows_.erase(static_cast<std::uint32_t>(parts_.size() - 1)) > 0) {
        parts_.pop_back();
        draw_records_.pop_back();
    }
}

void ObjectStore::release_instances(std::uint32_t row) {
    if (const std::shared_ptr<InstancedMesh> instanced = std::exchange(parts_[row].instanced, nullptr)) {
        instanced->remove(row);
        parts_[row].mesh.reset();
    }
}

std::shared_ptr<InstancedMesh> ObjectStore::shared_mesh_for(const Mesh& mesh) {
    if (shared_.size() > 2 * shared_after_pruning_) {
        std::erase_if(shared_, [](const auto& entry) { return entry.second.expired(); });
        shared_after_pruning_ = shared_.size();
    }
    std::weak_ptr<InstancedMesh>& known = shared_[{hash_of(mesh.vertices), hash_of(mesh.indices)}];
    if (!known.expired()) return known.lock();
    auto made = std::make_shared<InstancedMesh>(pool_.make_room(mesh, 0, false));
    counts_.uploaded_bytes += made->mesh()->upload(mesh);
    known = made;
    return made;
}

void ObjectStore::set_mesh(std::uint32_t row, const ObjectPart& source) {
    StoredPart& part = parts_[row];
    std::shared_ptr<InstancedMesh> instanced = source.instances.empty() ? nullptr : shared_mesh_for(source.mesh);
    release_instances(row);
    if (instanced) {
        counts_.uploaded_bytes += instanced->place(row, source.instances);
        part.mesh = instanced->mesh();
        part.instanced = std::move(instanced);
    } else {
        if (!part.mesh || !part.mesh->suits(source.mesh)) part.mesh = pool_.make_room(source.mesh, row, !!part.mesh);
        counts_.uploaded_bytes += part.mesh->upload(source.mesh);
    }
    part.revision = source.revision;
    part.tightness.clear();
    DrawRecord& record = draw_records_[row];
    record.bounds = source.mesh.bounds;
    record.key.page = &part.mesh->page();
    record.instanced = part.instanced.get();
    record.index_offset = part.mesh->index_offset();
    record.index_count = part.mesh->index_count();
    record.first_vertex = part.mesh->first_vertex();
    record.triangles =
        static_cast<std::uint32_t>(source.mesh.triangle_count() * std::max<std::size_t>(1, source.instances.size()));
    ++shape_version_;
    bounds_.reset();
}

glm::vec3 ObjectStore::set_material(std::uint32_t row, const Material& material) {
    StoredPart& part = parts_[row];
    part.finish = finishes_.find(material);
    part.material = material;
    draw_records_[row].key.finish = part.finish.get();
    return part.finish->library.resolve(material).colour;
}

bool ObjectStore::set(ObjectId id, std::span<const ObjectPart> parts, const Skeleton& skeleton) {
    std::vector<const ObjectPart*> sources;
    for (const ObjectPart& part : parts) {
        if (!part.mesh.indices.empty()) sources.push_back(&part);
    }
    const std::uint64_t version_before = shape_version_;
    std::vector<std::uint32_t>& rows = rows_of_[id];
    resize_rows(rows, sources.size());
    std::shared_ptr<const std::vector<BendSpan>> spans;
    bool recoloured = false;
    double radius = 0;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const std::uint32_t row = rows[i];
        const ObjectPart& source = *sources[i];
        StoredPart& part = parts_[row];
        PartTable::Entry entry = table_[row];
        const bool is_new = !part.mesh;
        if (is_new || part.revision != source.revision) {
            set_mesh(row, source);
            if (!spans) {
                spans = std::make_shared<std::vector<BendSpan>>(bend_spans(skeleton));
                radius = widest_radius(skeleton);
            }
            part.spans = spans;
            entry.origin = source.mesh.origin;
            entry.radius = radius;
            draw_records_[row].object = id;
            draw_records_[row].key.solid = skeleton.caps != Caps::none || skeleton.centreline.closed;
        }
        if (is_new || part.material != source.material) {
            entry.colour = set_material(row, source.material);
            recoloured = true;
        }
        if (is_new || entry != table_[row]) table_.set(row, entry);
    }
    return recoloured || shape_version_ != version_before;
}

bool ObjectStore::remove(ObjectId id) {
    auto entry = rows_of_.extract(id);
    if (!entry || entry.mapped().empty()) return false;
    resize_rows(entry.mapped(), 0);
    return true;
}

void ObjectStore::find_finishes_again() {
    for (std::uint32_t row = 0; row < parts_.size(); ++row) {
        if (!parts_[row].mesh) continue;
        PartTable::Entry entry = table_[row];
        entry.colour = set_material(row, parts_[row].material);
        if (entry != table_[row]) table_.set(row, entry);
    }
}

Box ObjectStore::bounds() const {
    if (!bounds_) {
        Box box;
        for (const DrawRecord& record : draw_records_) box.add(record.bounds);
        bounds_ = box;
    }
    return *bounds_;
}

DrawList ObjectStore::list(const Projection& projection, const std::function<bool(ObjectId)>& wanted) const {
    DrawListBuilder builder(projection);
    for (std::uint32_t row = 0; row < draw_records_.size(); ++row) {
        const DrawRecord& part = draw_records_[row];
        if (part.key.page && (!wanted || wanted(part.object))) builder.add(row, part);
    }
    return std::move(builder.list);
}

DrawList ObjectStore::list_of(const Projection& projection, std::span<const ObjectId> ids) const {
    std::vector<std::uint32_t> rows;
    for (const ObjectId id : ids) {
        const auto found = rows_of_.find(id);
        if (found != rows_of_.end()) rows.insert(rows.end(), found->second.begin(), found->second.end());
    }
    std::ranges::sort(rows);
    DrawListBuilder builder(projection);
    for (const std::uint32_t row : rows) builder.add(row, draw_records_[row]);
    return std::move(builder.list);
}

const std::vector<TightnessRun>& ObjectStore::tightness_of(std::uint32_t row) {
    StoredPart& part = parts_[row];
    if (part.tightness.empty()) {
        Mesh mesh = part.mesh->download();
        mesh.origin = table_[row].origin;
        part.tightness = tightness_runs(mesh, *part.spans);
    }
    return part.tightness;
}

// Each level of tightness has a call of its own. A shader could look a triangle's level up by gl_PrimitiveID, but
// Mesa's softpipe then draws nothing.
void ObjectStore::draw_tightness(const DrawList::Batch& batch, const gl::Program& program) {
    std::map<std::uint8_t, IndexRanges> by_level;
    for (const std::uint32_t row : batch.rows) {
        const DrawRecord& part = draw_records_[row];
        const auto start = reinterpret_cast<std::uintptr_t>(part.index_offset);
        for (const TightnessRun& run : tightness_of(row)) {
            by_level[run.level].add(gl::offset(start + 3 * sizeof(std::uint32_t) * run.first_triangle),
                                    static_cast<GLsizei>(3 * run.triangles), part.first_vertex);
        }
    }
    for (const auto& [level, ranges] : by_level) {
        program.set("tightness", level / 255.0);
        ranges.draw();
        ++counts_.draw_calls;
    }
}

void ObjectStore::draw(const DrawList& list, const gl::Program& program, const Vec3& anchor, ShaderInputs inputs,
                       GLenum culled) {
    table_.apply(program, anchor);
    if (culled != GL_NONE) glCullFace(culled);
    for (const auto& [key, batch] : list.batches) {
        if (inputs == ShaderInputs::shape_of_solids && !key.solid) continue;
        if (inputs == ShaderInputs::finishes) finishes_.apply(*key.finish, program);
        const gl::Enabled culling(GL_CULL_FACE, key.solid && culled != GL_NONE);
        glBindVertexArray(key.page->layout);
        // Links and fittings are rigid, so they are shown as straight.
        if (inputs == ShaderInputs::tightness) program.set("tightness", 0.0);
        for (const std::vector<std::uint32_t>& rows : batch.instanced_rows) {
            parts_[rows.front()].instanced->draw(rows);
            ++counts_.draw_calls;
        }
        if (inputs == ShaderInputs::tightness) {
            draw_tightness(batch, program);
            continue;
        }
        if (batch.ranges.empty()) continue;
        batch.ranges.draw();
        ++counts_.draw_calls;
    }
}

}  // namespace tubewright
