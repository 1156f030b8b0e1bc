#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/io/export/export_job.hpp"

namespace tubewright {

/// The distinct materials of an export, in order of first use.
class MaterialList {
public:
    struct Entry {
        std::string name;  ///< distinct, and safe in any format
        Surface surface;
    };

    /// Images that cannot be used become warnings in the job's report.
    explicit MaterialList(ExportJob& job);

    [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
    [[nodiscard]] std::size_t index_of(const Material& material) const { return indices_.at(material); }

private:
    std::vector<Entry> entries_;
    std::map<Material, std::size_t> indices_;
};

/// Returns the colour map times the colour, for formats in which a map takes the colour's place.
[[nodiscard]] EncodedImage tinted_colour_map(const Surface& surface);

}  // namespace tubewright
