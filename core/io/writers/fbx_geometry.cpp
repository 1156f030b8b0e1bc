#include "core/io/writers/fbx_geometry.hpp"

#include "core/io/writers/weld.hpp"

namespace tubewright {
namespace {

/// Points are welded, and each corner of a face has a vertex's normal and UV as well as a point.
struct Geometry {
    std::vector<double> points, normals, uvs;
    std::vector<std::int32_t> corner_points, corner_vertices, face_materials;

    void add(const PlacedPart& placed, const Vec3& pivot, std::int32_t material) {
        const Mesh& mesh = placed.mesh();
        const Weld welded = weld(mesh);
        const std::size_t first_point = points.size() / 3;
        const std::size_t first_vertex = normals.size() / 3;
        for (const std::uint32_t vertex : welded.points) {
            const Vec3 point = to_y_up(placed.position(vertex, pivot)) * fbx_units_per_metre;
            points.insert(points.end(), {point.x, point.y, point.z});
        }
        for (const Vertex& vertex : mesh.vertices) {
            const glm::vec3 normal = to_y_up(placed.turned(vertex.normal));
            normals.insert(normals.end(), {normal.x, normal.y, normal.z});
            uvs.insert(uvs.end(), {vertex.uv.x, 1.0 - vertex.uv.y});
        }
        for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
            const auto point = static_cast<std::int32_t>(first_point + welded.point_of[mesh.indices[i]]);
            // The last corner of a face is marked by inverting its bits.
            corner_points.push_back(i % 3 == 2 ? ~point : point);
            corner_vertices.push_back(static_cast<std::int32_t>(first_vertex + mesh.indices[i]));
        }
        face_materials.insert(face_materials.end(), mesh.triangle_count(), material);
    }
};

}  // namespace

std::vector<std::size_t> add_fbx_geometry(const ExportShape& shape, const MaterialList& materials, FbxRecords& fbx) {
    Geometry geometry;
    std::vector<std::size_t> used;
    for (const PlacedPart& placed : shape.parts) {
        const std::size_t material = materials.index_of(placed.part->material);
        const auto slot = std::ranges::find(used, material) - used.begin();
        if (slot == std::ssize(used)) used.push_back(material);
        geometry.add(placed, shape.pivot, static_cast<std::int32_t>(slot));
    }
    fbx.add("GeometryVersion", 124);
    fbx.add("Vertices", geometry.points);
    fbx.add("PolygonVertexIndex", geometry.corner_points);

    std::vector<const char*> elements;
    const auto begin_element = [&](const char* type, int version, const char* name, const char* mapping,
                                   const char* reference) {
        fbx.begin(elements.emplace_back(type), 0);
        fbx.add("Version", version);
        fbx.add("Name", name);
        fbx.add("MappingInformationType", mapping);
        fbx.add("ReferenceInformationType", reference);
    };
    begin_element("LayerElementNormal", 101, "", "ByPolygonVertex", "IndexToDirect");
    fbx.add("Normals", geometry.normals);
    fbx.add("NormalsIndex", geometry.corner_vertices);
    fbx.end();
    // Unreal warns of a mesh with no smoothing groups, though it uses the normals.
    begin_element("LayerElementSmoothing", 102, "", "ByPolygon", "Direct");
    fbx.add("Smoothing", std::vector<std::int32_t>(geometry.face_materials.size(), 1));
    fbx.end();
    begin_element("LayerElementUV", 101, "UVMap", "ByPolygonVertex", "IndexToDirect");
    fbx.add("UV", geometry.uvs);
    fbx.add("UVIndex", geometry.corner_vertices);
    fbx.end();
    if (used.size() == 1) geometry.face_materials.resize(1);
    begin_element("LayerElementMaterial", 101, "", used.size() == 1 ? "AllSame" : "ByPolygon", "IndexToDirect");
    fbx.add("Materials", geometry.face_materials);
    fbx.end();

    fbx.begin("Layer", 0);
    fbx.add("Version", 100);
    for (const char* type : elements) {
        fbx.begin("LayerElement");
        fbx.add("Type", type);
        fbx.add("TypedIndex", 0);
        fbx.end();
    }
    fbx.end();
    return used;
}

}  // namespace tubewright
