#include "render/object_store.hpp"

namespace tubewright {
namespace {

/// As in shaders/object.vert. A part takes two texels.
constexpr std::size_t table_width = 1024;

std::unique_ptr<StoredPart::Tightness> upload_tightness(const StoredPart& part) {
    Mesh mesh = part.mesh->download();
    mesh.origin = part.origin;
    const std::vector<std::uint8_t> values =
        triangle_tightness(mesh, part.instances ? std::vector<BendSpan>() : *part.spans);
    auto tightness = std::make_unique<StoredPart::Tightness>();
    glBindBuffer(GL_TEXTURE_BUFFER, tightness->values);
    glBufferData(GL_TEXTURE_BUFFER, std::ssize(values), values.data(), GL_STATIC_DRAW);
    glBindTexture(GL_TEXTURE_BUFFER, tightness->texture);
    glTexBuffer(GL_TEXTURE_BUFFER, GL_R8, tightness->values);
    return tightness;
}

double widest_radius(const Skeleton* skeleton) {
    if (!skeleton || skeleton->rings.empty()) return 0;
    return std::ranges::max_element(skeleton->rings, {}, &Ring::radius)->radius;
}

}  // namespace

void ObjectStore::resize_rows(std::vector<std::uint32_t>& rows, std::size_t count) {
    if (rows.size() != count) ++shape_version_;
    for (; rows.size() > count; rows.pop_back()) {
        parts_[rows.back()] = {};
        free_rows_.push_back(rows.back());
    }
    for (; rows.size() < count; free_rows_.pop_back()) {
        if (free_rows_.empty()) {
            free_rows_.push_back(static_cast<std::uint32_t>(parts_.size()));
            parts_.emplace_back();
        }
        rows.push_back(free_rows_.back());
    }
}

void ObjectStore::set_mesh(std::uint32_t row, const ObjectPart& source) {
    StoredPart& part = parts_[row];
    if (!part.mesh || !part.mesh->suits(source.mesh)) part.mesh = pool_.make_room(source.mesh, row, !!part.mesh);
    counts_.uploaded_bytes += part.mesh->upload(source.mesh);
    if (source.instances.empty()) {
        part.instances.reset();
    } else {
        if (!part.instances) part.instances = std::make_unique<Instances>();
        counts_.uploaded_bytes += part.instances->upload(source.instances);
    }
    part.revision = source.revision;
    part.origin = source.mesh.origin;
    part.bounds = source.mesh.bounds;
    part.tightness.reset();
    ++shape_version_;
    table_anchor_.reset();
}

void ObjectStore::set_material(StoredPart& part, const Material& material) {
    part.finish = finishes_.find(material);
    part.colour = part.finish->library.resolve(material).colour;
    part.material = material;
    table_anchor_.reset();
}

bool ObjectStore::set(ObjectId id, std::span<const ObjectPart> parts, const Skeleton* skeleton) {
    std::vector<const ObjectPart*> sources;
    for (const ObjectPart& part : parts) {
        if (!part.mesh.indices.empty()) sources.push_back(&part);
    }
    const std::uint64_t version_before = shape_version_;
    std::vector<std::uint32_t>& rows = rows_of_[id];
    resize_rows(rows, sources.size());
    std::shared_ptr<const std::vector<BendSpan>> spans;
    bool recoloured = false;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        StoredPart& part = parts_[rows[i]];
        part.object = id;
        if (!part.mesh || part.revision != sources[i]->revision) {
            set_mesh(rows[i], *sources[i]);
            if (!spans) spans = std::make_shared<std::vector<BendSpan>>(bend_spans(skeleton ? *skeleton : Skeleton{}));
            part.spans = spans;
            part.radius = widest_radius(skeleton);
            part.solid = skeleton && (skeleton->caps != Caps::none || skeleton->centreline.closed);
        }
        if (!part.finish || part.material != sources[i]->material) {
            set_material(part, sources[i]->material);
            recoloured = true;
        }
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
    for (StoredPart& part : parts_) {
        if (part.mesh) set_material(part, part.material);
    }
}

Box ObjectStore::bounds() const {
    Box box;
    for (const StoredPart& part : parts_) box.add(part.bounds);
    return box;
}

DrawList ObjectStore::list(const Projection& projection, const std::function<bool(ObjectId)>& wanted) const {
    DrawList list;
    for (std::uint32_t row = 0; row < parts_.size(); ++row) {
        const StoredPart& part = parts_[row];
        if (!part.mesh || (wanted && !wanted(part.object)) || !projection.sees(part.bounds)) continue;
        DrawList::Batch& batch = list.batches[{part.finish.get(), &part.mesh->page(), part.solid}];
        list.triangles += part.mesh->index_count() / 3 * (part.instances ? part.instances->size() : 1);
        list.bounds.add(part.bounds);
        batch.rows.push_back(row);
        if (part.instances) {
            batch.instanced_rows.push_back(row);
            continue;
        }
        batch.index_counts.push_back(part.mesh->index_count());
        batch.index_offsets.push_back(part.mesh->index_offset());
        batch.first_vertices.push_back(part.mesh->first_vertex());
    }
    return list;
}

void ObjectStore::update_table(const Vec3& anchor) {
    if (std::exchange(table_anchor_, anchor) == anchor) return;
    const std::size_t height = 2 * parts_.size() / table_width + 1;
    std::vector<glm::vec4> texels(height * table_width);
    for (std::size_t row = 0; row < parts_.size(); ++row) {
        texels[2 * row] = {parts_[row].origin - anchor, parts_[row].radius};
        texels[2 * row + 1] = {parts_[row].colour, 0};
    }
    gl::bind_plain_texture(GL_TEXTURE_2D, table_, GL_NEAREST);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32F, table_width, static_cast<GLsizei>(height), 0, GL_RGBA, GL_FLOAT,
                 texels.data());
}

void ObjectStore::draw_tightness(const DrawList::Batch& batch, const gl::Program& program) {
    for (const std::uint32_t row : batch.rows) {
        StoredPart& part = parts_[row];
        if (!part.tightness) part.tightness = upload_tightness(part);
        program.set_texture("tightness", part.tightness->texture, GL_TEXTURE_BUFFER);
        if (part.instances) {
            part.instances->draw(*part.mesh);
        } else {
            glDrawElementsBaseVertex(GL_TRIANGLES, part.mesh->index_count(), GL_UNSIGNED_INT, part.mesh->index_offset(),
                                     part.mesh->first_vertex());
        }
        ++counts_.draw_calls;
    }
}

void ObjectStore::draw(const DrawList& list, const gl::Program& program, const Vec3& anchor, Feed feed, GLenum culled) {
    update_table(anchor);
    program.set_texture("part_table", table_);
    if (culled != GL_NONE) glCullFace(culled);
    for (const auto& [key, batch] : list.batches) {
        if (feed == Feed::shape_of_solids && !key.solid) continue;
        if (feed == Feed::finishes) finishes_.apply(*key.finish, program);
        const gl::Enabled culling(GL_CULL_FACE, key.solid && culled != GL_NONE);
        glBindVertexArray(key.page->layout);
        if (feed == Feed::tightness) {
            draw_tightness(batch, program);
            continue;
        }
        for (const std::uint32_t row : batch.instanced_rows) parts_[row].instances->draw(*parts_[row].mesh);
        counts_.draw_calls += batch.instanced_rows.size();
        if (batch.index_counts.empty()) continue;
        glMultiDrawElementsBaseVertex(GL_TRIANGLES, batch.index_counts.data(), GL_UNSIGNED_INT,
                                      batch.index_offsets.data(), static_cast<GLsizei>(batch.index_counts.size()),
                                      batch.first_vertices.data());
        ++counts_.draw_calls;
    }
}

}  // namespace tubewright
