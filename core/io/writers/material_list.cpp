#include "core/io/writers/material_list.hpp"

#include <fmt/core.h>

#include "core/material/presets.hpp"

namespace tubewright {
namespace {

std::string name_of(const Material& material) {
    std::string name(preset_info(material.preset).stem);
    if (material != Material{material.preset, material.colour}) name += "-custom";
    if (const std::optional<Colour> colour = material.colour) {
        name += fmt::format("-{:02x}{:02x}{:02x}", colour->red, colour->green, colour->blue);
    }
    return name;
}

}  // namespace

MaterialList::MaterialList(ExportJob& job) {
    SurfaceLibrary library;
    DistinctNames names;
    for (const ExportObject& object : job.objects) {
        for (const Part& part : object.item->parts) {
            if (!indices_.try_emplace(part.material, entries_.size()).second) continue;
            entries_.push_back({names.take(name_of(part.material)), library.resolve(part.material)});
        }
    }
    job.report.warnings.insert(job.report.warnings.end(), library.messages().begin(), library.messages().end());
}

}  // namespace tubewright
