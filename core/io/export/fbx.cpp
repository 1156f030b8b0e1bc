// Writes a binary FBX 7.4 in centimetres with Y up, and states both in the file. An FBX is a list of objects
// (materials, textures, geometries and models), followed by the connections that make a tree of them.

#include "core/io/export/export_job.hpp"
#include "core/io/export/fbx_geometry.hpp"

namespace tubewright {
namespace {

using Id = std::int64_t;
constexpr Id root_id = 0;

/// Returns degrees about x, then y, then z, in the file's axes.
Vec3 euler_angles(const glm::mat3& rotation) {
    const glm::dmat3 m = to_y_up(rotation);
    const double level = std::hypot(m[0].x, m[0].y);
    const double z = level > 1e-6 ? std::atan2(m[0].y, m[0].x) : 0;
    // Taking x from what is left once z is undone keeps the three consistent when the x axis is nearly upright.
    const Vec3 left(-std::sin(z), std::cos(z), 0);
    const double x = std::atan2(-glm::dot(left, m[2]), glm::dot(left, m[1]));
    return {to_degrees(x), to_degrees(std::atan2(-m[0].z, level)), to_degrees(z)};
}

class FbxWriter {
public:
    explicit FbxWriter(ExportJob& job) : job_(job), plan_(job.plan), materials_(job), fbx_(job.main_file()) {}

    void write() {
        add_settings();
        add_definitions();
        fbx_.begin("Objects");
        for (const MaterialList::Entry& entry : materials_.entries()) add_material(entry);
        for (const ExportShape& shape : plan_.shapes) {
            if (job_.failed()) return;
            const Id id = begin_object("Geometry", "Geometry", shape.name, "Mesh");
            geometries_.push_back({id, add_fbx_geometry(job_, shape, materials_, fbx_)});
            fbx_.end();
        }
        for (const ExportNode& node : plan_.nodes) add_model(node);
        fbx_.end();
        fbx_.begin("Connections");
        for (const auto& [child, parent, property] : connections_) {
            property ? fbx_.add("C", "OP", child, parent, property) : fbx_.add("C", "OO", child, parent);
        }
        fbx_.end();
        fbx_.begin("Takes");
        fbx_.add("Current", "");
        fbx_.end();
        fbx_.finish();
    }

private:
    struct Connection {
        Id child;
        Id parent;
        const char* property = nullptr;
    };
    struct GeometryUse {
        Id id;
        std::vector<std::size_t> materials;
    };

    void add_settings() {
        fbx_.begin("GlobalSettings");
        fbx_.add("Version", 1000);
        fbx_.begin("Properties70");
        for (const auto& [name, value] : {std::pair{"UpAxis", 1},
                                          {"UpAxisSign", 1},
                                          {"FrontAxis", 2},
                                          {"FrontAxisSign", 1},
                                          {"CoordAxis", 0},
                                          {"CoordAxisSign", 1}}) {
            fbx_.add("P", name, "int", "Integer", "", value);
        }
        for (const char* name : {"UnitScaleFactor", "OriginalUnitScaleFactor"})
            fbx_.add("P", name, "double", "Number", "", 1.0);
        fbx_.end();
        fbx_.end();
        fbx_.begin("Documents");
        fbx_.add("Count", 1);
        fbx_.begin("Document", ++last_id_, "Scene", "Scene");
        fbx_.add("RootNode", root_id);
        fbx_.end();
        fbx_.end();
        fbx_.begin("References");
        fbx_.end();
    }

    void add_definitions() {
        const std::size_t materials = materials_.entries().size();
        const std::size_t groups =
            std::ranges::count(plan_.nodes, false, [](const ExportNode& node) { return node.shape.has_value(); });
        const std::map<std::string_view, std::size_t> counts{
            {"GlobalSettings", 1},     {"Model", plan_.nodes.size()},
            {"NodeAttribute", groups}, {"Geometry", plan_.shapes.size()},
            {"Material", materials},   {"Texture", 2 * materials},
            {"Video", 2 * materials}};
        std::size_t total = 0;
        for (const auto& [type, count] : counts) total += count;
        fbx_.begin("Definitions");
        fbx_.add("Version", 100);
        fbx_.add("Count", static_cast<std::int32_t>(total));
        for (const auto& [type, count] : counts) {
            fbx_.begin("ObjectType", type);
            fbx_.add("Count", static_cast<std::int32_t>(count));
            fbx_.end();
        }
        fbx_.end();
    }

    Id begin_object(std::string_view record, std::string_view type, std::string_view name, std::string_view subtype) {
        fbx_.begin(record, ++last_id_, std::string(name).append("\0\1", 2).append(type), subtype);
        return last_id_;
    }

    void add_vector(const char* name, const char* type, const Vec3& v) {
        fbx_.add("P", name, type, "", "A", v.x, v.y, v.z);
    }

    void add_texture(const EncodedImage& image, Id material, const char* property) {
        const std::string file = job_.image_file(image);
        const Id video = begin_object("Video", "Video", image.key, "Clip");
        fbx_.add("Type", "Clip");
        fbx_.add("Filename", file);
        fbx_.add("RelativeFilename", file);
        fbx_.end();
        const Id texture = begin_object("Texture", "Texture", image.key, "");
        fbx_.add("Type", "TextureVideoClip");
        fbx_.add("Version", 202);
        fbx_.begin("Properties70");
        fbx_.add("P", "UVSet", "KString", "", "", "UVMap");
        fbx_.add("P", "UseMaterial", "bool", "", "", 1);
        fbx_.end();
        fbx_.add("FileName", file);
        fbx_.add("RelativeFilename", file);
        fbx_.end();
        connections_.push_back({video, texture});
        connections_.push_back({texture, material, property});
    }

    /// FBX has no metallic or roughness, so they go where Blender reads them from.
    void add_material(const MaterialList::Entry& entry) {
        const Surface& surface = entry.surface;
        const Id id = material_ids_.emplace_back(begin_object("Material", "Material", entry.name, ""));
        fbx_.add("Version", 102);
        fbx_.add("ShadingModel", "Phong");
        fbx_.add("MultiLayer", 0);
        fbx_.begin("Properties70");
        add_vector("DiffuseColor", "Color", Vec3(1));
        const double shininess = std::pow(10 * (1 - mean_roughness(surface)), 2);
        for (const auto& [name, value] : {std::pair{"DiffuseFactor", 1.0},
                                          {"SpecularFactor", 0.25},
                                          {"Shininess", shininess},
                                          {"ShininessExponent", shininess},
                                          {"ReflectionFactor", surface.metallic}}) {
            fbx_.add("P", name, "Number", "", "A", value);
        }
        fbx_.end();
        fbx_.end();
        add_texture(tinted_colour_map(surface), id, "DiffuseColor");
        add_texture(surface.normal_map, id, "NormalMap");
    }

    void add_model(const ExportNode& node) {
        const char* type = node.shape ? "Mesh" : (node.role == ExportNode::Role::lod_group ? "LodGroup" : "Null");
        const Id id = model_ids_.emplace_back(begin_object("Model", "Model", node.name, type));
        fbx_.add("Version", 232);
        fbx_.begin("Properties70");
        add_vector("Lcl Translation", "Lcl Translation", to_y_up(plan_.offset_of(node)) * fbx_units_per_metre);
        if (node.rotation != glm::mat3(1)) add_vector("Lcl Rotation", "Lcl Rotation", euler_angles(node.rotation));
        fbx_.add("P", "DefaultAttributeIndex", "int", "Integer", "", 0);
        if (node.role == ExportNode::Role::unseen) fbx_.add("P", "Visibility", "Visibility", "", "A", 0.0);
        fbx_.end();
        fbx_.add("Shading", true);
        fbx_.add("Culling", "CullingOff");
        fbx_.end();
        connections_.push_back({id, node.parent ? model_ids_[*node.parent] : root_id});
        if (node.shape) {
            const GeometryUse& geometry = geometries_[*node.shape];
            connections_.push_back({geometry.id, id});
            for (const std::size_t material : geometry.materials) connections_.push_back({material_ids_[material], id});
        } else {
            connections_.push_back({begin_object("NodeAttribute", "NodeAttribute", node.name, type), id});
            if (node.role != ExportNode::Role::lod_group) fbx_.add("TypeFlags", "Null");
            fbx_.begin("Properties70");
            fbx_.end();
            fbx_.end();
        }
    }

    ExportJob& job_;
    const ExportPlan& plan_;
    MaterialList materials_;
    FbxRecords fbx_;
    Id last_id_ = 1'000'000;
    std::vector<Id> material_ids_;
    std::vector<Id> model_ids_;
    std::vector<GeometryUse> geometries_;
    std::vector<Connection> connections_;
};

}  // namespace

Result<> write_fbx(ExportJob& job) {
    const ExportPlan& plan = job.plan;
    std::uint64_t most_bytes = 64 * plan.vertex_count() + 44 * plan.triangle_count();
    for (const ExportNode& node : plan.nodes) most_bytes += 2000 + 3 * node.name.size();
    if (most_bytes > 4'000'000'000)
        return fail("would be too large for an FBX, which holds 4 GB: export .gltf, or use fewer sides");
    job.expect_items(fbx_passes * plan.triangle_count());
    FbxWriter(job).write();
    return {};
}

}  // namespace tubewright
