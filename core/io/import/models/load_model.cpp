#include "core/io/import/models/load_model.hpp"

#include <fmt/format.h>

#include "core/base/limits.hpp"
#include "core/document/model_name.hpp"
#include "core/document/text.hpp"
#include "core/io/files/files.hpp"
#include "core/io/import/import_options.hpp"
#include "core/io/import/models/model_file.hpp"

namespace tubewright {
namespace {

struct ModelFormat {
    std::string_view extension;
    ModelReader* read;
    Unit unit = Unit::m;  ///< what a new link to such a file starts with, like `up`
    UpAxis up = UpAxis::y;
};

constexpr std::array<ModelFormat, 5> model_formats{{{".obj", read_obj_model},
                                                    {".glb", read_gltf_model},
                                                    {".gltf", read_gltf_model},
                                                    {".stl", read_stl_model, Unit::mm, UpAxis::z},
                                                    {".fbx", read_fbx_model, Unit::cm}}};
static_assert(std::ranges::equal(model_formats, model_extensions, {}, &ModelFormat::extension));

const ModelFormat* model_format_of(const std::filesystem::path& file) {
    const auto* found = std::ranges::find(model_formats, extension_of(file), &ModelFormat::extension);
    return found == model_formats.end() ? nullptr : found;
}

Result<ModelFile> read_model_file(const std::filesystem::path& file, const Progress& progress) {
    const ModelFormat* format = model_format_of(file);
    if (!format) return fail(fmt::format("a reference model must be one of {}", fmt::join(model_extensions, ", ")));
    const Result<std::string> bytes = read_file(file);
    if (!bytes) return fail(bytes.error());
    if (bytes->empty()) return fail("is empty");
    return format->read(file, *bytes, progress);
}

glm::dmat4 file_to_world(const Reference& reference) {
    glm::dmat4 transform(1);
    for (int axis = 0; axis < 3; ++axis)
        transform[axis] = {to_z_up(Vec3(transform[axis]) * to_metres(1, reference.unit), reference.up), 0};
    transform[3] = {reference.offset, 1};
    return transform;
}

/// All of a file's triangles, in the world.
struct PlacedTriangles {
    std::vector<Triangle> triangles;
    std::vector<NamedObjects::Run> runs;
    double float_reach = 0;  ///< the largest coordinate, in metres, that came through a float
    std::vector<std::string> warnings;
};

Result<> place_object(const ModelFile& file, const ModelFile::Object& source, const glm::dmat4& to_world,
                      PlacedTriangles& placed) {
    const ModelFile::Mesh& mesh = file.meshes[source.mesh];
    if (mesh.size() < 3) return {};
    NamedObject object{one_line(decode_text(source.name)), to_world * source.transform};
    const std::size_t first_triangle = placed.triangles.size();
    const bool mirrored = glm::determinant(glm::dmat3(object.to_world)) < 0;
    for (std::size_t first = 0; first + 3 <= mesh.size(); first += 3) {
        Triangle& triangle = placed.triangles.emplace_back();
        for (std::size_t k = 0; k < 3; ++k) {
            const Vec3& local = file.positions[mesh[first + k]];
            triangle[k] = object.to_world * glm::dvec4(local, 1);
            if (!(glm::length(triangle[k]) <= limits::coordinate)) return fail("has a vertex that is out of range");
            object.bounds.add(local);
        }
        if (mirrored) std::swap(triangle[1], triangle[2]);
    }
    if (file.has_float_positions) {
        const double reach = std::max(largest_part(object.bounds.low), largest_part(object.bounds.high));
        placed.float_reach = std::max(placed.float_reach, reach * glm::length(object.to_world[0]));
    }
    placed.runs.push_back({std::move(object), first_triangle});
    return {};
}

Result<PlacedTriangles> read_placed_triangles(const Reference& reference, const Progress& progress) {
    const Result<ModelFile> file = read_model_file(reference.file.path, progress);
    if (!file) return fail(file.error());
    std::size_t count = 0;
    for (const ModelFile::Object& object : file->objects) count += file->meshes[object.mesh].size() / 3;
    if (const Result<> allowed = check_triangle_count(count); !allowed) return fail(allowed.error());

    PlacedTriangles placed{.float_reach = to_metres(file->longest_float_move, reference.unit),
                           .warnings = file->warnings};
    placed.triangles.reserve(count);
    const glm::dmat4 to_world = file_to_world(reference);
    for (const ModelFile::Object& object : file->objects) {
        if (const Result<> added = place_object(*file, object, to_world, placed); !added) return fail(added.error());
    }
    return placed;
}

std::vector<std::string> warnings_about(const Model& model, const PlacedTriangles& placed) {
    std::vector<std::string> warnings;
    warnings.reserve(placed.warnings.size());
    for (const std::string& warning : placed.warnings) warnings.push_back(model.name + " " + warning);
    const double reach = std::max(placed.float_reach, model.reach());
    if (const double spacing = reach * std::numeric_limits<float>::epsilon(); spacing > 0.001) {
        const char* cause = reach > 2 * placed.float_reach ? "has parts so far apart" : "is so far from its origin";
        warnings.push_back(fmt::format("{} {} that it is only good to about {}", model.name, cause,
                                       format_length(spacing, Unit::mm, 1)));
    }
    if (const auto room = std::ranges::find_if(model.rooms, &Room::doubtful); room != model.rooms.end()) {
        warnings.push_back(fmt::format(
            "{} has a closed, empty shape, {}, that is large enough to stand in. It is taken as a room, so a "
            "tube wholly inside it is not a clash. If it is a block, set the model's solids to all",
            model.name, in_quotes(model.object_of(model.shells.list[room->shell].triangle).name)));
    }
    return warnings;
}

}  // namespace

Reference reference_to(const std::filesystem::path& file) {
    std::error_code ignored;
    Reference reference{{std::filesystem::absolute(file, ignored).lexically_normal().string()}};
    if (const ModelFormat* format = model_format_of(file)) {
        reference.unit = format->unit;
        reference.up = format->up;
    }
    return reference;
}

Result<ModelPtr> load_model(const Reference& reference, const Progress& progress) {
    const std::filesystem::path file = reference.file.path;
    Result<PlacedTriangles> placed = read_placed_triangles(reference, progress.stage(0, 0.5));
    if (!placed) return fail(in_file(file, placed.error()));
    Result<Model> model = make_model(model_name(reference), placed->triangles, std::move(placed->runs), reference,
                                     progress.stage(0.5, 1));
    if (!model) return fail(in_file(file, model.error()));
    model->warnings = warnings_about(*model, *placed);
    return std::make_shared<const Model>(std::move(*model));
}

}  // namespace tubewright
