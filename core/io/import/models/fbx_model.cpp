#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <fmt/core.h>

#include <assimp/Importer.hpp>
#include <assimp/ProgressHandler.hpp>
#include <span>

#include "core/document/text.hpp"
#include "core/document/units.hpp"
#include "core/io/import/models/fbx_translations.hpp"
#include "core/io/import/models/model_file.hpp"

namespace tubewright {
namespace {

/// Most of assimp's readers ignore the answer of `Update`, but it turns any exception into a failed import.
class AssimpProgress : public Assimp::ProgressHandler {
public:
    explicit AssimpProgress(Progress progress) : progress_(std::move(progress)) {}
    bool Update(float fraction) override {
        reached_ = std::clamp<double>(fraction, reached_, 1);
        const Result<> going = progress_.reach(reached_);
        if (!going) throw std::runtime_error(going.error().message);
        return true;
    }

private:
    Progress progress_;
    double reached_ = 0;
};

glm::dmat4 matrix_of(const aiMatrix4x4& m) {
    return {m.a1, m.b1, m.c1, m.d1, m.a2, m.b2, m.c2, m.d2, m.a3, m.b3, m.c3, m.d3, m.a4, m.b4, m.c4, m.d4};
}

/// This maps the unit and axes that an FBX states to centimetres with Y up. Only some versions of assimp put this in
/// the root node, so it is used in place of that.
glm::dmat4 fbx_root(const aiMetadata& stated) {
    float factor = 1;
    stated.Get("UnitScaleFactor", factor);
    // By way of its shortest digits, an inch is 2.54 again and not the float nearest to that.
    const double centimetres = parse_number(fmt::format("{}", factor)).value_or(1);
    glm::dmat4 root(0);
    root[3][3] = 1;
    int row = 0;
    for (const std::string name : {"CoordAxis", "UpAxis", "FrontAxis"}) {
        std::int32_t axis = row;
        std::int32_t sign = 1;
        stated.Get(name, axis);
        stated.Get(name + "Sign", sign);
        root[std::clamp(axis, 0, 2)][row++] = sign < 0 ? -centimetres : centimetres;
    }
    return root;
}

/// Where a node stands in its file, and how far that can be trusted.
struct FbxPlacement {
    glm::dmat4 transform{1};
    double longest_float_move = 0;  ///< on the way from the root
    bool has_float_axes = false;    ///< a node on the way has turned or scaled them by floats

    [[nodiscard]] FbxPlacement of_child(const aiNode& child, const FbxTranslations& translations) const {
        glm::dmat4 local = matrix_of(child.mTransformation);
        const std::optional<Vec3> exact = translations.find(child.mName.C_Str(), glm::vec3(local[3]));
        if (exact) local[3] = {*exact, 1};
        const double move =
            exact && !has_float_axes ? 0 : largest_part(Vec3(transform * glm::dvec4(Vec3(local[3]), 0)));
        return {transform * local, std::max(longest_float_move, move),
                has_float_axes || glm::dmat3(local) != glm::dmat3(1)};
    }
};

Result<> add_fbx_mesh(const aiMesh& mesh, ModelFile& file) {
    const auto first = static_cast<std::uint32_t>(file.positions.size());
    for (const aiVector3D& vertex : std::span(mesh.mVertices, mesh.mNumVertices))
        file.positions.emplace_back(vertex.x, vertex.y, vertex.z);
    for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
        if (face.mNumIndices != 3) continue;
        for (const unsigned corner : std::span(face.mIndices, 3)) {
            if (corner >= mesh.mNumVertices) return fail("is damaged: a face uses a vertex that is not there");
            file.meshes.back().push_back(first + corner);
        }
    }
    return {};
}

Result<ModelFile> fbx_objects(const aiScene& scene, const FbxTranslations& translations) {
    ModelFile file{.has_float_positions = true};
    std::size_t faces = 0;
    const FbxPlacement root{scene.mMetaData ? fbx_root(*scene.mMetaData) : matrix_of(scene.mRootNode->mTransformation)};
    for (std::vector<std::pair<const aiNode*, FbxPlacement>> pending{{scene.mRootNode, root}}; !pending.empty();) {
        const auto [node, placement] = pending.back();
        pending.pop_back();
        for (unsigned i = node->mNumChildren; i-- > 0;)
            pending.emplace_back(node->mChildren[i], placement.of_child(*node->mChildren[i], translations));
        if (node->mNumMeshes == 0) continue;
        file.objects.push_back({node->mName.C_Str(), placement.transform, file.meshes.size()});
        file.meshes.emplace_back();
        file.longest_float_move = std::max(file.longest_float_move, placement.longest_float_move);
        // assimp gives a node one mesh for each of its materials.
        for (const unsigned index : std::span(node->mMeshes, node->mNumMeshes)) {
            if (index >= scene.mNumMeshes) return fail("is damaged: a node uses a mesh that is not there");
            const aiMesh& mesh = *scene.mMeshes[index];
            faces += mesh.mNumFaces;
            const Result<> added = check_triangle_count(faces).and_then([&] { return add_fbx_mesh(mesh, file); });
            if (!added) return fail(added.error());
        }
    }
    return file;
}

}  // namespace

Result<ModelFile> read_fbx_model(const std::filesystem::path& /*file*/, std::string_view bytes,
                                 const Progress& progress) {
    Assimp::Importer importer;
    importer.SetProgressHandler(new AssimpProgress(progress));
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_READ_ANIMATIONS, false);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    const aiScene* scene = importer.ReadFileFromMemory(bytes.data(), bytes.size(), aiProcess_Triangulate, "fbx");
    if (progress.stop.stop_requested()) return fail("cancelled");
    if (!scene || !scene->mRootNode) return fail("is damaged or not a model: " + one_line(importer.GetErrorString()));
    return fbx_objects(*scene, FbxTranslations(bytes));
}

}  // namespace tubewright
