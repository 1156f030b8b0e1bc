#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/document/bender.hpp"
#include "core/document/units.hpp"

namespace tubewright {

enum class TableKind { points, bends };

/// What a column holds. The axes come first, in the order of a `Vec3`.
enum class ColumnRole {
    x,
    y,
    z,
    straight,
    rotation,
    angle,
    tube_radius,
    bend_radius,
    wall,
    name,  ///< of the row's path or part
    rotation_sign,
    stock,
    // A settled layout has no column that is read in these roles.
    either_radius,  ///< "Radius" among points, which may be the tube's or the bend's
    label,          ///< "Name" or "ID" among points, which may name paths or single points
    ignored,
};

struct TableColumn {
    std::size_t index = 0;  ///< counts from 0
    std::string heading;
    ColumnRole role = ColumnRole::ignored;
    double factor = 1;         ///< -1 for a depth, and 0.5 for a diameter
    int vagueness = 0;         ///< of two columns with one role, the less vague is read: "z" before "height"
    std::optional<Unit> unit;  ///< a settled layout has one for every length

    [[nodiscard]] bool is_angle() const { return role == ColumnRole::rotation || role == ColumnRole::angle; }
    [[nodiscard]] bool is_text() const {
        using enum ColumnRole;
        return role == name || role == rotation_sign || role == stock || role == label || role == ignored;
    }
    [[nodiscard]] bool is_length() const { return !is_angle() && !is_text(); }
};

/// How a table is laid out. `find_layout` settles all of it before a row is read, the readers decide nothing more
/// about columns, and the import preview shows it.
struct TableLayout {
    TableKind kind = TableKind::points;
    char separator = ',';
    std::size_t header_line = 0;       ///< counts from 1; 0 if there is no header
    std::size_t width = 0;             ///< of the header or else the first row; 0 if the user gave the columns
    std::vector<TableColumn> columns;  ///< those that are read, with one for each role at most
    std::vector<TableColumn> ignored;
    bool names_first = false;  ///< rows start with a name, so "#2" there is not a comment
    bool states_unit = false;
    std::optional<RotationSign> sign;      ///< as the rotations' heading states it
    bool angle_may_count = false;          ///< the angles' heading is only "Bend", which may as well number the rows
    bool bend_radius_is_inferred = false;  ///< its heading is only "Radius", and it is empty at both ends
    std::vector<std::string> warnings;

    /// Returns null if no column has the role.
    [[nodiscard]] const TableColumn* column(ColumnRole role) const {
        for (const TableColumn& each : columns) {
            if (each.role == role) return &each;
        }
        return nullptr;
    }
    /// The column of x or of the straights. Every table has it, and its unit becomes the document's.
    [[nodiscard]] const TableColumn& lead() const {
        return *column(kind == TableKind::points ? ColumnRole::x : ColumnRole::straight);
    }
};

/// A phrase such as "points, separated by commas, with the header on line 2".
[[nodiscard]] std::string describe(const TableLayout& layout);
/// A phrase such as "bend radius in mm" or "ignored".
[[nodiscard]] std::string describe(const TableColumn& column, TableKind kind);
/// All the columns from left to right, with those that are ignored. One with no heading is headed by its number.
[[nodiscard]] std::vector<TableColumn> columns_in_order(const TableLayout& layout);

}  // namespace tubewright
