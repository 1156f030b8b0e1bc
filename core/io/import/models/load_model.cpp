#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <fmt/format.h>

#include <assimp/Importer.hpp>
#include <assimp/ProgressHandler.hpp>
#include <numeric>

#include "core/base/limits.hpp"
#include "core/document/text.hpp"
#include "core/io/files/files.hpp"
#include "core/io/import/import_options.hpp"
#include "core/io/import/models/far_places.hpp"
#include "core/io/import/models/load_model.hpp"
#include "core/scenery/model.hpp"
#include "core/scenery/solids.hpp"

namespace tubewright {
namespace {

using Matrix = glm::dmat4;

/// Most of assimp's readers ignore the answer of `Update`, but it turns any exception into a failed import.
class Watcher : public Assimp::ProgressHandler {
public:
    explicit Watcher(Progress progress) : progress_(std::move(progress)) {}
    bool Update(float share) override {
        reached_ = std::clamp<double>(share, reached_, 1);
        const Result<> going = progress_.reach(reached_);
        if (!going) throw std::runtime_error(going.error().message);
        return true;
    }

private:
    Progress progress_;
    double reached_ = 0;
};

Matrix matrix_of(const aiMatrix4x4& m) {
    return {m.a1, m.b1, m.c1, m.d1, m.a2, m.b2, m.c2, m.d2, m.a3, m.b3, m.c3, m.d3, m.a4, m.b4, m.c4, m.d4};
}

/// From the unit and axes that an FBX states to centimetres with Y up. Only some versions of assimp put this in the
/// root node, so it is used in place of that.
Matrix fbx_root(const aiMetadata& stated) {
    float factor = 1;
    stated.Get("UnitScaleFactor", factor);
    // By way of its shortest digits, an inch is 2.54 again and not the float nearest to that.
    const double centimetres = parse_number(fmt::format("{}", factor)).value_or(1);
    Matrix root(0);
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

/// Where a node stands in its file.
struct Placement {
    Matrix transform{1};
    double float_reach = 0;   ///< the longest move on the way there that came through floats
    bool float_axes = false;  ///< they have been turned or scaled by floats

    [[nodiscard]] Placement then(const Matrix& local, bool exact_move, bool exact_axes) const {
        const double move = largest_part(Vec3(transform * glm::dvec4(Vec3(local[3]), 0)));
        return {transform * local, exact_move && !float_axes ? float_reach : std::max(float_reach, move),
                float_axes || (!exact_axes && glm::dmat3(local) != glm::dmat3(1))};
    }
};

/// What is known of a file better than assimp knows it.
struct FarPlaces {
    Vec3 origin{};
    ExactTransforms transforms;
    FbxTranslations translations;

    [[nodiscard]] Placement place(const aiNode& node, const Placement& parent) const {
        if (const auto exact = transforms.find(&node); exact != transforms.end())
            return parent.then(exact->second, true, true);
        Matrix local = matrix_of(node.mTransformation);
        const std::optional<Vec3> move = translations.redeem(local[3]);
        if (move) local[3] = {*move, 1};
        return parent.then(local, move.has_value(), false);
    }
};

struct Instance {
    const aiNode* node;
    const aiMesh* mesh;
    Placement placement;
};

Result<std::vector<Instance>> instances_in(const aiScene& scene, const Placement& root, const FarPlaces& far) {
    std::vector<Instance> instances;
    std::size_t faces = 0;
    for (std::vector<std::pair<const aiNode*, Placement>> pending{{scene.mRootNode, root}}; !pending.empty();) {
        const auto [node, placement] = pending.back();
        pending.pop_back();
        for (const unsigned mesh : std::span(node->mMeshes, node->mNumMeshes)) {
            if (mesh >= scene.mNumMeshes) return fail("is damaged: a node uses a mesh that is not there");
            instances.push_back({node, scene.mMeshes[mesh], placement});
            faces += scene.mMeshes[mesh]->mNumFaces;
        }
        for (const aiNode* child : std::span(node->mChildren, node->mNumChildren)) {
            pending.emplace_back(child, far.place(*child, placement));
        }
    }
    if (faces <= model_triangle_limit) return instances;
    return fail(fmt::format("has {}, and the limit is {}", format_count(faces, "face"),
                            format_count(model_triangle_limit, "triangle")));
}

struct Soup {
    std::vector<Triangle> triangles;
    std::vector<NamedObjects::Run> runs;
    double float_reach = 0;  ///< the largest coordinate, in metres, that came through a float
};

Result<> add_triangles(const Instance& instance, const Reference& reference, const Vec3& origin, Soup& soup) {
    const aiMesh& mesh = *instance.mesh;
    const double metres = to_metres(1, reference.unit);
    const Matrix& transform = instance.placement.transform;
    const double scale = glm::length(transform[0]) * metres;
    const bool mirrored = glm::determinant(glm::dmat3(transform)) < 0;
    soup.float_reach = std::max(soup.float_reach, instance.placement.float_reach * metres);
    for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
        if (face.mNumIndices != 3) continue;
        Triangle& triangle = soup.triangles.emplace_back();
        for (std::size_t k = 0; k < 3; ++k) {
            if (face.mIndices[k] >= mesh.mNumVertices)
                return fail("is damaged: a face uses a vertex that is not there");
            const aiVector3D& read = mesh.mVertices[face.mIndices[k]];
            const Vec3 local(read.x, read.y, read.z);
            soup.runs.back().object.bounds.add(origin + local);
            const Vec3 placed = origin + Vec3(transform * glm::dvec4(local, 1));
            triangle[k] = reference.offset + to_z_up(placed * metres, reference.up);
            if (!(glm::length(triangle[k]) <= limits::coordinate)) return fail("has a vertex that is out of range");
            soup.float_reach = std::max(soup.float_reach, largest_part(local) * scale);
        }
        if (mirrored) std::swap(triangle[1], triangle[2]);
    }
    return {};
}

/// A binary STL may start with "solid" too, but it has zeros in its count of triangles if nowhere else.
bool is_ascii_stl(std::string_view bytes) {
    return bytes.substr(0, 84).find('\0') == std::string_view::npos;
}

Result<Soup> read_triangles(const Reference& reference, const Progress& progress) {
    const std::string extension = extension_of(reference.file.path);
    if (std::ranges::count(model_extensions, extension) == 0) {
        return fail(fmt::format("a reference model must be one of {}", fmt::join(model_extensions, ", ")));
    }
    Result<std::string> bytes = read_file(reference.file.path);
    if (!bytes) return fail(bytes.error());
    if (bytes->empty()) return fail("is empty");

    Assimp::Importer importer;
    importer.SetProgressHandler(new Watcher(progress));
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_READ_ANIMATIONS, false);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    FarPlaces far;
    if (extension == ".obj") {
        *bytes = decode_text(*bytes) + '\n';
        far.origin = move_vertices_near_origin(*bytes, "v");
    }
    if (extension == ".stl" && is_ascii_stl(*bytes)) far.origin = move_vertices_near_origin(*bytes, "vertex");
    if (extension == ".fbx") far.translations = FbxTranslations(*bytes);
    // A glTF may have its buffers in other files.
    const aiScene* scene =
        extension.starts_with(".gl")
            ? importer.ReadFile(reference.file.path, aiProcess_Triangulate)
            : importer.ReadFileFromMemory(bytes->data(), bytes->size(), aiProcess_Triangulate, &extension[1]);
    if (progress.stop.stop_requested()) return fail("cancelled");
    if (!scene || !scene->mRootNode) return fail("is damaged or not a model: " + one_line(importer.GetErrorString()));

    if (extension.starts_with(".gl")) far.transforms = exact_gltf_transforms(*bytes, *scene->mRootNode);
    std::string().swap(*bytes);
    const bool fbx = extension == ".fbx" && scene->mMetaData;
    const auto instances =
        instances_in(*scene, fbx ? Placement{fbx_root(*scene->mMetaData)} : far.place(*scene->mRootNode, {}), far);
    if (!instances) return fail(instances.error());
    Soup soup;
    soup.triangles.reserve(std::transform_reduce(instances->begin(), instances->end(), std::size_t{0}, std::plus(),
                                                 [](const Instance& instance) { return instance.mesh->mNumFaces; }));
    Matrix to_world(1);
    for (int axis = 0; axis < 3; ++axis)
        to_world[axis] = {to_z_up(Vec3(to_world[axis]) * to_metres(1, reference.unit), reference.up), 0};
    to_world[3] = {reference.offset, 1};
    const aiNode* node = nullptr;
    for (const Instance& instance : *instances) {
        if (std::exchange(node, instance.node) != instance.node) {
            soup.runs.push_back({{one_line(decode_text(node->mName.C_Str())), to_world * instance.placement.transform},
                                 soup.triangles.size()});
        }
        if (const Result<> added = add_triangles(instance, reference, far.origin, soup); !added)
            return fail(added.error());
    }
    return soup;
}

std::vector<std::string> warnings_about(const Model& model, double float_reach) {
    std::vector<std::string> warnings;
    const double reach = std::max(float_reach, model.reach());
    if (const double spacing = reach * std::numeric_limits<float>::epsilon(); spacing > 0.001) {
        const char* cause = reach > 2 * float_reach ? "has parts so far apart" : "is so far from its origin";
        warnings.push_back(fmt::format("{} {} that it is only good to about {}", model.name, cause,
                                       format_length(spacing, Unit::mm, 1)));
    }
    if (has_doubtful_room(model)) {
        warnings.push_back(model.name +
                           " has a closed, empty shape that is large enough to stand in. It is taken as a room, so a "
                           "tube wholly inside it is not a clash");
    }
    return warnings;
}

}  // namespace

Reference reference_to(const std::filesystem::path& file) {
    std::error_code ignored;
    Reference reference{{std::filesystem::absolute(file, ignored).lexically_normal().string()}};
    if (extension_of(file) == ".fbx") reference.unit = Unit::cm;
    if (extension_of(file) == ".stl") {
        reference.unit = Unit::mm;
        reference.up = UpAxis::z;
    }
    return reference;
}

Result<ModelPtr> load_model(const Reference& reference, const Progress& progress) {
    const std::filesystem::path file = reference.file.path;
    const Result<Soup> soup = read_triangles(reference, progress.stage(0, 0.5));
    if (!soup) return fail(in_file(file, soup.error()));
    Result<Model> model =
        make_model(one_line(file.filename().string()), soup->triangles, soup->runs, progress.stage(0.5, 1));
    if (!model) return fail(in_file(file, model.error()));
    model->reference = reference;
    model->warnings = warnings_about(*model, soup->float_reach);
    return std::make_shared<const Model>(std::move(*model));
}

}  // namespace tubewright
