// This walks the nodes of a glTF's scene. Their transforms stay in doubles, which is how a glTF holds survey
// coordinates. Each node that has a mesh becomes an object, or one object for each of its instances.

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <map>
#include <set>

#include <ranges>
#include "core/io/import/models/gltf/gltf_meshes.hpp"
#include "core/io/import/models/model_file.hpp"

namespace tubewright {
namespace {

/// The translations, rotations and scales of some nodes or instances. A list that is empty means no change.
struct GltfTransforms {
    std::vector<double> translations;
    std::vector<double> rotations;
    std::vector<double> scales;

    [[nodiscard]] std::size_t count() const {
        return std::max({translations.size() / 3, rotations.size() / 4, scales.size() / 3});
    }
    void require_count(std::size_t wanted) const {
        const auto fits = [&](const auto& list, std::size_t width) {
            return list.empty() || list.size() == wanted * width;
        };
        require_sound(fits(translations, 3) && fits(rotations, 4) && fits(scales, 3),
                      "a transform has the wrong count of numbers");
    }
    [[nodiscard]] glm::dmat4 matrix(std::size_t i) const {
        glm::dmat4 transform(1);
        if (!translations.empty()) transform = glm::translate(transform, glm::make_vec3(&translations[3 * i]));
        if (!rotations.empty()) {
            const double* xyzw = &rotations[4 * i];
            transform *= glm::mat4_cast(glm::normalize(glm::dquat(xyzw[3], xyzw[0], xyzw[1], xyzw[2])));
        }
        return scales.empty() ? transform : glm::scale(transform, glm::make_vec3(&scales[3 * i]));
    }
};

glm::dmat4 local_transform(const tinygltf::Node& node) {
    if (!node.matrix.empty()) {
        require_sound(node.matrix.size() == 16, "a transform has the wrong count of numbers");
        return glm::make_mat4(node.matrix.data());
    }
    const GltfTransforms parts{node.translation, node.rotation, node.scale};
    parts.require_count(1);
    return parts.matrix(0);
}

/// A file that has no scene shows all its nodes.
std::vector<int> root_nodes(const tinygltf::Model& model) {
    if (!model.scenes.empty()) return gltf_item(model.scenes, std::max(model.defaultScene, 0), "a scene").nodes;
    std::set<int> children;
    for (const tinygltf::Node& node : model.nodes) children.insert(node.children.begin(), node.children.end());
    std::vector<int> roots;
    for (int node = 0; node < std::ssize(model.nodes); ++node) {
        if (!children.contains(node)) roots.push_back(node);
    }
    return roots;
}

class GltfSceneReader {
public:
    explicit GltfSceneReader(const GltfFile& gltf) : model_(gltf.model()), accessors_(gltf) {}

    Result<ModelFile> read(const Progress& progress) {
        std::vector<Visit> pending;
        const auto add_children = [&](const std::vector<int>& nodes, const glm::dmat4& parent, std::string_view name) {
            for (const int node : std::views::reverse(nodes)) pending.push_back({node, parent, name});
        };
        add_children(root_nodes(model_), glm::dmat4(1), "");
        std::vector<bool> seen(model_.nodes.size());
        for (double done = 0; !pending.empty(); ++done) {
            const Visit visit = pending.back();
            pending.pop_back();
            const tinygltf::Node& node = gltf_item(model_.nodes, visit.node, "a node");
            require_sound(!seen[visit.node], "a node has two parents, or is inside itself");
            seen[visit.node] = true;
            if (const Result<> going = progress.reach(done / seen.size()); !going) return fail(going.error());
            const glm::dmat4 transform = visit.parent_transform * local_transform(node);
            if (node.mesh >= 0) add_objects(node, transform, visit.parent_name);
            add_children(node.children, transform, node.name.empty() ? visit.parent_name : node.name);
        }
        return std::move(file_);
    }

private:
    struct Visit {
        int node;
        glm::dmat4 parent_transform;
        std::string_view parent_name;  ///< of the nearest node above that has one
    };

    void add_objects(const tinygltf::Node& node, const glm::dmat4& transform, std::string_view parent_name) {
        const tinygltf::Mesh& mesh = gltf_item(model_.meshes, node.mesh, "a mesh");
        const std::vector<double>& weights = node.weights.empty() ? mesh.weights : node.weights;
        const auto [entry, is_new] = meshes_.emplace(std::pair(node.mesh, weights), file_.meshes.size());
        if (is_new) add_gltf_mesh(mesh, weights, accessors_, model_, file_);
        const std::size_t triangles = file_.meshes[entry->second].size() / 3;
        if (triangles == 0) return;
        if (node.skin >= 0)
            file_.warnings = {"has a mesh with a skeleton, which is shown as it was modelled and not as it is posed"};

        const GltfTransforms instances = instances_of(node);
        const std::size_t count = std::max<std::size_t>(instances.count(), 1);
        instances.require_count(count);
        triangle_count_ += triangles * count;
        if (const Result<> allowed = check_triangle_count(triangle_count_); !allowed)
            throw GltfRefusal(allowed.error().message);
        // Optimisers move a mesh to a nameless child of the node that the artist named.
        const std::string name = !node.name.empty()   ? node.name
                                 : !mesh.name.empty() ? mesh.name
                                                      : std::string(parent_name);
        for (std::size_t i = 0; i < count; ++i)
            file_.objects.push_back({name, transform * instances.matrix(i), entry->second});
    }

    GltfTransforms instances_of(const tinygltf::Node& node) {
        const auto extension = node.extensions.find("EXT_mesh_gpu_instancing");
        if (extension == node.extensions.end()) return {};
        require_sound(extension->second.Has("attributes"), "an instanced node has no attributes");
        const auto read_list = [&](const char* name, int width) {
            const int accessor = gltf_integer(extension->second.Get("attributes"), name);
            return accessor < 0 ? std::vector<double>() : accessors_.read(accessor, width);
        };
        return {read_list("TRANSLATION", 3), read_list("ROTATION", 4), read_list("SCALE", 3)};
    }

    const tinygltf::Model& model_;
    GltfAccessors accessors_;
    ModelFile file_{.has_float_positions = true};
    std::size_t triangle_count_ = 0;
    /// The index in `file_.meshes` of each glTF mesh that has been read, at each set of morph weights.
    std::map<std::pair<int, std::vector<double>>, std::size_t> meshes_;
};

}  // namespace

Result<ModelFile> read_gltf_model(const std::filesystem::path& file, std::string_view bytes, const Progress& progress) {
    try {
        const GltfFile gltf(file, bytes);
        return GltfSceneReader(gltf).read(progress);
    } catch (const GltfRefusal& refusal) {
        return fail(refusal.what());
    } catch (const std::exception&) {
        // Draco and tinygltf allocate whatever a damaged count asks for.
        return fail("is damaged, or too large for this computer's memory");
    }
}

}  // namespace tubewright
