// The table of exporters. To add a format, put its writer in a new file of this folder, and declare it and give it a
// row here. The export dialog, the file browser, the help and the messages all read this table.

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <ranges>

#include "core/io/export.hpp"
#include "core/io/files/files.hpp"

namespace tubewright {

using Writer = Result<>(ExportJob&);
Writer write_glb, write_gltf, write_fbx, write_obj, write_stl, write_3mf, write_centreline_csv, write_centreline_dxf;

namespace {

using Use = ExportFormat::Use;
using Layout = ExportFormat::Layout;

constexpr auto engine_options = std::to_array<std::string_view>(
    {"selection-only", "pivot", "merge", "engine", "most-sides", "textured-rope", "lods", "colliders"});
constexpr auto stl_options = std::to_array<std::string_view>({"selection-only", "pivot", "on-bed"});
constexpr auto three_mf_options = std::to_array<std::string_view>({"selection-only", "pivot", "on-bed", "merge"});
constexpr auto centreline_options = std::to_array<std::string_view>({"selection-only", "pivot"});

constexpr auto formats = std::to_array<ExportFormat>({
    {".glb", "GLB", Use::engine, "One file for engines and modellers.", Unit::m, UpAxis::y, Layout::nodes,
     engine_options, "", write_glb},
    {".gltf", "glTF", Use::engine, "Separate files for engines and modellers.", Unit::m, UpAxis::y, Layout::nodes,
     engine_options, "a .bin and the images", write_gltf},
    {".fbx", "FBX", Use::engine, "For Unity and Unreal, at true size.", Unit::cm, UpAxis::y, Layout::nodes,
     engine_options, "the images", write_fbx},
    {".obj", "OBJ", Use::engine, "Plain text for any modeller.", Unit::m, UpAxis::y, Layout::objects, engine_options,
     "an .mtl and the images", write_obj},
    {".stl", "STL", Use::print, "Triangles for a slicer.", Unit::mm, UpAxis::z, Layout::objects, stl_options, "",
     write_stl},
    {".3mf", "3MF", Use::print, "Named, closed objects for a slicer.", Unit::mm, UpAxis::z, Layout::assembly,
     three_mf_options, "", write_3mf},
    {".csv", "Centreline CSV", Use::centreline, "Points down the middle of each tube.", std::nullopt, UpAxis::z,
     Layout::objects, centreline_options, "", write_centreline_csv},
    {".dxf", "Centreline DXF", Use::centreline, "Lines and arcs down the middle of each tube.", std::nullopt, UpAxis::z,
     Layout::objects, centreline_options, "", write_centreline_dxf},
});

}  // namespace

bool ExportFormat::takes(std::string_view parameter) const {
    return std::ranges::contains(options, parameter);
}

std::string ExportFormat::conventions() const {
    return fmt::format("In {}, {} up{}.", unit ? symbol_of(*unit) : "the project's unit", up == UpAxis::y ? 'Y' : 'Z',
                       side_files.empty() ? "" : fmt::format(", with {} beside it", side_files));
}

std::span<const ExportFormat> export_formats() {
    return formats;
}

const ExportFormat* export_format_of(const std::filesystem::path& file) {
    const auto* const format = std::ranges::find(formats, extension_of(file), &ExportFormat::extension);
    return format == formats.end() ? nullptr : format;
}

const ExportFormat& usual_format(Engine engine) {
    return *std::ranges::find(formats, engine == Engine::unity || engine == Engine::unreal ? ".fbx" : ".glb",
                              &ExportFormat::extension);
}

std::vector<std::string_view> export_extensions() {
    return formats | std::views::transform(&ExportFormat::extension) | std::ranges::to<std::vector>();
}

}  // namespace tubewright
