#include "core/io/export/fbx_geometry.hpp"

#include "core/io/export/weld.hpp"

namespace tubewright {
namespace {

/// Points are welded, and each corner of a face has a vertex's normal and UV as well as a point.
class GeometryWriter {
public:
    GeometryWriter(ExportJob& job, const ExportShape& shape, FbxRecords& fbx)
        : job_(job), pivot_(shape.pivot), parts_(weld_parts(shape)), fbx_(fbx) {}

    std::vector<std::size_t> write(const MaterialList& materials) {
        fbx_.add("GeometryVersion", 124);
        for (const auto pass : std::array<void (GeometryWriter::*)(), fbx_passes>{
                 &GeometryWriter::add_points, &GeometryWriter::add_normals, &GeometryWriter::add_smoothing,
                 &GeometryWriter::add_uvs}) {
            (this->*pass)();
            for (const WeldedPart& part : parts_) job_.advance(part.placed.mesh().triangle_count());
            job_.check(job_.main_file().status());
        }
        std::vector<std::size_t> used = add_materials(materials);
        fbx_.begin("Layer", 0);
        fbx_.add("Version", 100);
        for (const char* type : elements_) {
            fbx_.begin("LayerElement");
            fbx_.add("Type", type);
            fbx_.add("TypedIndex", 0);
            fbx_.end();
        }
        fbx_.end();
        return used;
    }

private:
    /// `fill(part, add)` adds the items of one part.
    template <class Item, class Fill>
    void add_list(std::string_view name, Fill fill) {
        if (job_.failed()) return;
        fbx_.add_list<Item>(name, [&](const auto& add) {
            for (const WeldedPart& part : parts_) fill(part, add);
        });
    }

    void begin_element(const char* type, int version, const char* name, const char* mapping, const char* reference) {
        fbx_.begin(elements_.emplace_back(type), 0);
        fbx_.add("Version", version);
        fbx_.add("Name", name);
        fbx_.add("MappingInformationType", mapping);
        fbx_.add("ReferenceInformationType", reference);
    }

    void add_points() {
        add_list<double>("Vertices", [&](const WeldedPart& part, const auto& add) {
            for (std::size_t vertex = 0; vertex < part.weld->is_first.size(); ++vertex) {
                if (!part.weld->is_first[vertex]) continue;
                const Vec3 point = to_y_up(part.placed.position(vertex, pivot_)) * fbx_units_per_metre;
                for (int axis = 0; axis < 3; ++axis) add(point[axis]);
            }
        });
        add_list<std::int32_t>("PolygonVertexIndex", [](const WeldedPart& part, const auto& add) {
            const std::span<const std::uint32_t> indices = part.placed.mesh().indices;
            const auto point = [&](std::size_t corner) {
                return static_cast<std::int32_t>(part.first_point + part.weld->point_of[indices[corner]]);
            };
            for (std::size_t corner = 0; corner < indices.size(); corner += 3) {
                add(point(corner));
                add(point(corner + 1));
                // The last corner of a face is marked by inverting its bits.
                add(~point(corner + 2));
            }
        });
    }

    void add_corner_vertices(std::string_view name) {
        std::size_t first = 0;
        add_list<std::int32_t>(name, [&](const WeldedPart& part, const auto& add) {
            for (const std::uint32_t index : part.placed.mesh().indices) add(static_cast<std::int32_t>(first + index));
            first += part.placed.mesh().vertices.size();
        });
    }

    void add_normals() {
        begin_element("LayerElementNormal", 101, "", "ByPolygonVertex", "IndexToDirect");
        add_list<double>("Normals", [](const WeldedPart& part, const auto& add) {
            for (const Vertex& vertex : part.placed.mesh().vertices) {
                const glm::vec3 normal = to_y_up(part.placed.turned(vertex.normal));
                for (int axis = 0; axis < 3; ++axis) add(normal[axis]);
            }
        });
        add_corner_vertices("NormalsIndex");
        fbx_.end();
    }

    void add_uvs() {
        begin_element("LayerElementUV", 101, "UVMap", "ByPolygonVertex", "IndexToDirect");
        add_list<double>("UV", [](const WeldedPart& part, const auto& add) {
            for (const Vertex& vertex : part.placed.mesh().vertices) {
                add(vertex.uv.x);
                add(1.0 - vertex.uv.y);
            }
        });
        add_corner_vertices("UVIndex");
        fbx_.end();
    }

    /// `value_of(part)` is given to each of the part's faces.
    template <class ValueOf>
    void add_face_values(std::string_view name, const ValueOf& value_of) {
        add_list<std::int32_t>(name, [&](const WeldedPart& part, const auto& add) {
            const std::int32_t value = value_of(part);
            for (std::size_t left = part.placed.mesh().triangle_count(); left > 0; --left) add(value);
        });
    }

    /// Unreal warns of a mesh with no smoothing groups, though it uses the normals.
    void add_smoothing() {
        begin_element("LayerElementSmoothing", 102, "", "ByPolygon", "Direct");
        add_face_values("Smoothing", [](const WeldedPart& /*part*/) { return 1; });
        fbx_.end();
    }

    std::vector<std::size_t> add_materials(const MaterialList& materials) {
        std::vector<std::size_t> used;
        std::map<std::size_t, std::int32_t> slots;
        const auto slot_of = [&](const WeldedPart& part) {
            const std::size_t material = materials.index_of(part.placed.part->material);
            const auto [entry, added] = slots.try_emplace(material, used.size());
            if (added) used.push_back(material);
            return entry->second;
        };
        std::ranges::for_each(parts_, slot_of);
        begin_element("LayerElementMaterial", 101, "", used.size() == 1 ? "AllSame" : "ByPolygon", "IndexToDirect");
        if (used.size() == 1) {
            fbx_.add_list<std::int32_t>("Materials", [](const auto& add) { add(0); });
        } else {
            add_face_values("Materials", slot_of);
        }
        fbx_.end();
        return used;
    }

    ExportJob& job_;
    Vec3 pivot_;
    std::vector<WeldedPart> parts_;
    FbxRecords& fbx_;
    std::vector<const char*> elements_;
};

}  // namespace

std::vector<std::size_t> add_fbx_geometry(ExportJob& job, const ExportShape& shape, const MaterialList& materials,
                                          FbxRecords& fbx) {
    return GeometryWriter(job, shape, fbx).write(materials);
}

}  // namespace tubewright
