#include "core/io/import/tables/point_list.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "core/base/limits.hpp"
#include "core/document/node_edits.hpp"
#include "core/document/parameters.hpp"
#include "core/document/text.hpp"
#include "core/io/files/over_limit.hpp"
#include "core/io/files/text_lines.hpp"
#include "core/io/import/tables/point_rows.hpp"
#include "core/io/import/tables/table_numbers.hpp"
#include "core/io/import/tables/vague_columns.hpp"

namespace tubewright {
namespace {

/// A ring needs some size, so a tip with a radius of 0 gets this share of its path's radius.
constexpr double tip_share = 1e-3;

/// Gives the path the first radius that its nodes state, and its pointed ends a size.
Result<> size_tube(Path& path) {
    const auto is_tip = [](const Node& node) { return node.settings().radius == 0.0; };
    const auto sized = std::ranges::find_if(path.nodes, [](const Node& node) { return node.settings().radius > 0.0; });
    if (sized != path.nodes.end()) path.style.tube.section.radius = *sized->settings().radius;
    for (Node& node : path.nodes) {
        if (!is_tip(node)) continue;
        if (sized == path.nodes.end() || (&node != &path.nodes.front() && &node != &path.nodes.back()))
            return fail("the path that starts here has a radius of 0, which only the tip of a thicker tube may have");
        node.set_settings({.radius = std::max(path.style.tube.section.radius * tip_share, limits::smallest_length)});
    }
    return {};
}

class PointListReader {
public:
    explicit PointListReader(const TableLayout& layout)
        : layout_(layout),
          numbers_(layout.separator),
          drawing_{.unit = *layout.lead().unit, .warnings = layout.warnings, .states_unit = layout.states_unit} {}

    Result<Drawing> read(std::string_view text, const Progress& progress) && {
        // How to read one number can depend on all the others, so they are looked over first.
        PointRows survey(text, layout_, progress.stage(0, 0.4));
        while (survey.next()) numbers_.observe(survey.row(), layout_);
        Result<> read = survey.status();
        PointRows rows(text, layout_, progress.stage(0.4, 1));
        while (read && rows.next()) read = add(rows.row(), rows.follows_gap());
        if (read) read = rows.status();
        for (std::size_t i = 0; read && i < drawing_.paths.size(); ++i) {
            if (const Result<> done = finish(drawing_.paths[i], first_lines_[i]); !done)
                read = fail_on_line(first_lines_[i], done.error().message);
        }
        if (!read) return fail(read.error());
        if (drawing_.paths.empty())
            return fail(layout_.header_line > 0 ? "has no points under its header" : "has no points");
        return std::move(drawing_);
    }

private:
    struct NamedPath {
        std::size_t index;
        std::string_view spelling;
    };

    [[nodiscard]] Result<double> length(const Row& row, const TableColumn& column) const {
        const std::string_view cell = cell_at(row.cells, column.index);
        Result<double> metres = cell.empty() ? fail("the value is missing") : numbers_.length(cell, *column.unit);
        // Adding zero turns the -0 of a depth into 0.
        if (metres) *metres = *metres * column.factor + 0.0;
        const bool is_radius = column.role == ColumnRole::tube_radius || column.role == ColumnRole::bend_radius;
        if (metres && is_radius && *metres != 0) {
            static const ParameterInfo& range = *find_node_parameter("radius");
            if (const Result<> checked = check_value(range, *metres, *column.unit); !checked)
                metres = fail(checked.error());
        } else if (metres && std::abs(*metres) > limits::coordinate) {
            metres = fail(fmt::format("{} is past the limit of {:g} m", in_quotes(cell), limits::coordinate));
        }
        if (metres) return metres;
        return fail_on_line(row.line, fmt::format("column {}: {}", in_quotes(column.heading), metres.error().message));
    }

    [[nodiscard]] Result<Node> node_in(const Row& row) const {
        Node node;
        for (const TableColumn& column : layout_.columns) {
            const bool is_axis = column.role <= ColumnRole::z;
            if (column.is_text() || (!is_axis && is_blank(cell_at(row.cells, column.index)))) continue;
            const Result<double> metres = length(row, column);
            if (!metres) return fail(metres.error());
            if (is_axis) {
                node.position[static_cast<int>(column.role)] = *metres;
                continue;
            }
            change_settings(node, [&](NodeSettings& own) {
                if (column.role == ColumnRole::tube_radius) own.radius = *metres;
                if (column.role == ColumnRole::bend_radius && *metres > 0) own.bend_radius = *metres;
                if (column.role == ColumnRole::bend_radius && *metres == 0) own.sharp = true;
            });
        }
        return node;
    }

    /// A row with no name stays in the path of the row above.
    Result<> add(const Row& row, bool follows_gap) {
        Result<Node> node = node_in(row);
        if (!node) return fail(node.error());
        std::vector<Path>& paths = drawing_.paths;
        const std::string_view cell = cell_of(row, layout_, ColumnRole::name);
        if (!cell.empty()) {
            const NamedPath& named = named_.try_emplace(lower_case(cell), NamedPath{paths.size(), cell}).first->second;
            current_ = named.index;
            if (cell != named.spelling && !std::exchange(warned_of_spelling_, true)) {
                drawing_.warnings.push_back(
                    fmt::format("line {}: {} is taken as {}: letter case does not tell paths apart", row.line,
                                in_quotes(cell), in_quotes(named.spelling)));
            }
        } else if (follows_gap) {
            current_ = paths.size();
        }
        if (current_ == paths.size()) {
            if (current_ == limits::paths) return fail(over_limit(limits::paths, "path"));
            const Result<std::string> name = name_in(cell);
            if (!name) return fail_on_line(row.line, name.error().message);
            paths.push_back({.name = parse_number(*name) ? "Pipe " + *name : *name});
            first_lines_.push_back(row.line);
        }
        paths[current_].nodes.push_back(std::move(*node));
        return {};
    }

    Result<> finish(Path& path, std::size_t line) {
        std::vector<Node>& nodes = path.nodes;
        // A mistyped name would otherwise take its point out of the path that it belongs to.
        if (nodes.size() == 1 && !path.name.empty() && drawing_.paths.size() > 1)
            return fail("no other row has the name " + in_quotes(path.name) + ": correct it, or delete the row");
        if (nodes.size() == 1) drawing_.warnings.push_back(on_line(line, "a path of one point makes no tube").message);
        if (nodes.front().position != nodes.back().position) {
            for (Node* end : {&nodes.front(), &nodes.back()}) {
                if (end->settings().bend_radius && layout_.bend_radius_is_inferred) {
                    return fail(fmt::format("the column {} is empty at the ends of the table, but not of this path: {}",
                                            in_quotes(layout_.column(ColumnRole::bend_radius)->heading),
                                            say_which_radius));
                }
                if (!end->has_settings()) continue;
                change_settings(*end, [](NodeSettings& own) { own = {.radius = own.radius}; });
            }
        }
        return layout_.column(ColumnRole::tube_radius) ? size_tube(path) : Result<>();
    }

    const TableLayout& layout_;
    TableNumbers numbers_;
    Drawing drawing_;
    std::vector<std::size_t> first_lines_;
    std::unordered_map<std::string, NamedPath> named_;  ///< by the name in lower case
    std::size_t current_ = 0;
    bool warned_of_spelling_ = false;
};

}  // namespace

Result<Drawing> read_point_list(std::string_view text, const TableLayout& layout, const Progress& progress) {
    return PointListReader(layout).read(text, progress);
}

}  // namespace tubewright
