#pragma once

#include <cstdint>
#include <filesystem>
#include <glm/mat4x4.hpp>
#include <string>
#include <vector>

#include "core/base/progress.hpp"
#include "core/base/vec.hpp"

namespace tubewright {

/// The geometry of a reference model's file, in the file's own unit and axes. Every reader returns one.
struct ModelFile {
    /// Each three entries are the corners of a triangle, as indices into `positions`.
    using Mesh = std::vector<std::uint32_t>;

    struct Object {
        std::string name;         ///< as the file has it, so it may be empty, repeated or not UTF-8
        glm::dmat4 transform{1};  ///< from the object's frame to the file's
        std::size_t mesh = 0;     ///< an index into `meshes`
    };

    std::vector<Vec3> positions;  ///< in the frame of the object that uses them
    std::vector<Mesh> meshes;
    std::vector<Object> objects;
    bool has_float_positions = false;
    double longest_float_move = 0;      ///< the longest translation of an object that came through floats
    std::vector<std::string> warnings;  ///< each continues a sentence that starts with the file's name
};

/// A reader is given the file's name, to find its side files, and its bytes. Its errors do not name the file.
using ModelReader = Result<ModelFile>(const std::filesystem::path& file, std::string_view bytes,
                                      const Progress& progress);

ModelReader read_fbx_model;
ModelReader read_gltf_model;
ModelReader read_obj_model;
ModelReader read_stl_model;

/// Fails if a model may not have so many triangles.
[[nodiscard]] Result<> check_triangle_count(std::size_t count);

}  // namespace tubewright
