#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/progress.hpp"
#include "core/base/result.hpp"
#include "core/base/vec.hpp"

namespace tubewright {

/// An entity or a table entry: what follows a group of code 0. Its texts are views into the file.
struct DxfRecord {
    struct Number {
        int code;
        double value;
    };

    std::string_view type;
    std::string_view name;         ///< group 2
    std::string_view layer = "0";  ///< group 8
    std::vector<Number> numbers;   ///< the numeric groups in order, kept only for the types that are drawn

    /// Returns the first number with that code.
    [[nodiscard]] double number(int code, double otherwise = 0) const;
    [[nodiscard]] bool has_flag(int bit) const;  ///< tests a bit of group 70
    /// Reads x from the code, and y and z from the codes 10 and 20 above it.
    [[nodiscard]] Vec3 point(int code, const Vec3& otherwise = {}) const;
    [[nodiscard]] std::vector<double> all_numbers(int code) const;
    [[nodiscard]] std::vector<Vec3> all_points(int code) const;
};

struct DxfBlock {
    Vec3 base{};
    bool external = false;
    std::vector<DxfRecord> entities;
};

enum class LayerState { shown, off, frozen };

/// What matters of a DXF file. Names ignore letter case, so these hold them in lower case.
struct DxfFile {
    int unit_code = 0;  ///< $INSUNITS
    std::map<std::string, LayerState> layers;
    std::map<std::string, DxfBlock> blocks;
    DxfBlock model;
};

/// Errors name the line.
[[nodiscard]] Result<DxfFile> parse_dxf(std::string_view text, const Progress& progress);

}  // namespace tubewright
