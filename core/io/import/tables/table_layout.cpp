#include "core/io/import/tables/table_layout.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace tubewright {
namespace {

std::string_view words_for(const TableColumn& column, TableKind kind) {
    switch (column.role) {
        case ColumnRole::x: return "x";
        case ColumnRole::y: return "y";
        case ColumnRole::z: return column.factor < 0 ? "depth" : "z";
        case ColumnRole::straight: return "straight";
        case ColumnRole::rotation: return "rotation";
        case ColumnRole::angle: return "bend angle";
        case ColumnRole::tube_radius: return column.factor < 1 ? "tube diameter" : "tube radius";
        case ColumnRole::bend_radius: return "bend radius";
        case ColumnRole::wall: return "wall";
        case ColumnRole::name: return kind == TableKind::points ? "path name" : "part name";
        case ColumnRole::rotation_sign: return "rotation sign";
        case ColumnRole::stock: return "stock size";
        case ColumnRole::either_radius:
        case ColumnRole::label:
        case ColumnRole::ignored: break;
    }
    return "ignored";
}

}  // namespace

std::string describe(const TableLayout& layout) {
    static const std::map<char, std::string_view> separators{
        {',', "commas"}, {';', "semicolons"}, {'\t', "tabs"}, {'|', "bars"}, {' ', "spaces"}};
    return fmt::format("{}, separated by {}, with {}", layout.kind == TableKind::points ? "points" : "bends",
                       separators.at(layout.separator),
                       layout.header_line > 0 ? fmt::format("the header on line {}", layout.header_line) : "no header");
}

std::string describe(const TableColumn& column, TableKind kind) {
    std::string words(words_for(column, kind));
    if (column.is_text()) return words;
    const Unit unit = column.unit.value_or(Unit::m);
    return fmt::format("{} in {}", words,
                       column.is_angle()  ? "degrees"
                       : unit == Unit::in ? "inches"
                                          : symbol_of(unit));
}

std::vector<TableColumn> columns_in_order(const TableLayout& layout) {
    std::vector<TableColumn> all = layout.columns;
    all.append_range(layout.ignored);
    std::ranges::sort(all, {}, &TableColumn::index);
    const bool has_own_headings = layout.header_line > 0 && layout.width > 0;
    for (TableColumn& column : all) {
        if (column.heading.empty() || !has_own_headings) column.heading = fmt::format("Column {}", column.index + 1);
    }
    return all;
}

}  // namespace tubewright
