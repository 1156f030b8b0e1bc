#include "core/io/import/tables/point_list.hpp"

#include <fmt/core.h>

#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "core/base/limits.hpp"
#include "core/document/parameters.hpp"
#include "core/document/text.hpp"
#include "core/io/files/escapes.hpp"
#include "core/io/files/files.hpp"
#include "core/io/files/over_limit.hpp"
#include "core/io/files/text_lines.hpp"
#include "core/io/import/tables/point_rows.hpp"
#include "core/io/import/tables/table_numbers.hpp"

namespace tubewright {
namespace {

/// An "id" or "name" column may label points or paths. Paths have several points each, all together.
class LabelRuns {
public:
    void observe(const std::string& label) {
        if (length_ > 0 && label == last_ && !label.empty()) {
            ++length_;
            repeats_ = true;
            return;
        }
        names_paths_ = names_paths_ && length_ != 1 && !label.empty() && seen_.insert(label).second;
        repeats_ = repeats_ || label.empty();
        runs_ += label.empty() ? 0 : 1;
        last_ = label;
        length_ = 1;
    }
    [[nodiscard]] bool names_paths() const { return names_paths_ && length_ > 1; }
    /// There are several labels, but neither one for each point nor one for each path.
    [[nodiscard]] bool is_doubtful() const { return !names_paths() && repeats_ && runs_ > 1; }

private:
    std::unordered_set<std::string> seen_;
    std::string last_;
    std::size_t length_ = 0;
    std::size_t runs_ = 0;
    bool names_paths_ = true;
    bool repeats_ = false;  ///< some row has no label of its own
};

std::string path_name(std::string_view label) {
    const std::string name = text_of_cell(label);
    return parse_number(name) ? "Pipe " + name : name;
}

class PointListReader {
public:
    explicit PointListReader(TableLayout layout) : layout_(std::move(layout)), numbers_(layout_.separator) {}

    Result<Drawing> read(std::string_view text, const Progress& progress) && {
        // How to read one cell can depend on all the others, so they are looked over first.
        Result<> read = for_each_point_row(text, layout_, progress.stage(0, 0.4),
                                           [&](const Row& row, bool /*after_gap*/) { return observe(row); });
        if (!read) return fail(read.error());
        if (rows_ == 0) return fail("has no points under its header");
        const std::optional<Column>& path_column = layout_.column(Role::path);
        labelled_ = path_column && (path_column->doubt == 0 || runs_.names_paths());
        if (!labelled_ && runs_.is_doubtful()) {
            layout_.warnings.push_back(
                fmt::format("the column {} is taken to label points, so they make one path; "
                            "if it names paths, head it \"path\"",
                            in_quotes(path_column->heading)));
        }
        read = for_each_point_row(text, layout_, progress.stage(0.4, 1),
                                  [&](const Row& row, bool after_gap) { return add(row, after_gap); });
        if (!read) return fail(read.error());
        warn_of_lone_points();
        return Drawing{std::move(paths_), *layout_.column(Role::x)->unit, std::move(layout_.warnings),
                       layout_.states_unit};
    }

private:
    struct Named {
        std::size_t path;
        std::string_view spelling;
    };

    Result<> observe(const Row& row) {
        if (++rows_ > limits::nodes) return fail(over_limit(limits::nodes, "point"));
        for (const Role role : {Role::x, Role::y, Role::z, Role::radius}) numbers_.observe(cell_of(row, layout_, role));
        runs_.observe(lower_case(cell_of(row, layout_, Role::path)));
        return {};
    }

    [[nodiscard]] Result<double> length(const Row& row, Role role) const {
        const Column& column = *layout_.column(role);
        const std::string_view cell = cell_of(row, layout_, role);
        Result<double> metres = cell.empty() ? fail("the value is missing") : numbers_.length(cell, *column.unit);
        // Adding zero turns the -0 of a depth into 0.
        if (metres) *metres = *metres * column.factor + 0.0;
        if (metres && role == Role::radius) {
            const Result<> checked = check_value(*find_node_parameter("radius"), *metres, *column.unit);
            if (!checked) metres = fail(checked.error());
        } else if (metres && std::abs(*metres) > limits::coordinate) {
            metres = fail(fmt::format("{} is past the limit of {:g} m", in_quotes(cell), limits::coordinate));
        }
        if (metres) return metres;
        return fail_on_line(row.line, fmt::format("column {}: {}", in_quotes(column.heading), metres.error().message));
    }

    [[nodiscard]] Result<Node> node_in(const Row& row) const {
        Node node;
        for (const Role role : {Role::x, Role::y, Role::z}) {
            const Result<double> coordinate = layout_.column(role) ? length(row, role) : 0;
            if (!coordinate) return fail(coordinate.error());
            node.position[static_cast<int>(role)] = *coordinate;
        }
        if (!cell_of(row, layout_, Role::radius).empty()) {
            const Result<double> radius = length(row, Role::radius);
            if (!radius) return fail(radius.error());
            node.set_settings({.radius = *radius});
        }
        return node;
    }

    /// A row with no label stays in the path of the row above.
    Result<> choose_path(const Row& row, bool after_gap) {
        const std::string_view label = labelled_ ? cell_of(row, layout_, Role::path) : "";
        if (!label.empty()) {
            if (has_lost_letters(label)) {
                return fail_on_line(row.line, "the path's name is not UTF-8: save the file as CSV UTF-8");
            }
            const Named& named = named_.try_emplace(lower_case(label), Named{paths_.size(), label}).first->second;
            current_ = named.path;
            if (label != named.spelling) warn_of_spelling(row, label, named.spelling);
        } else if (after_gap) {
            current_ = paths_.size();
        }
        if (current_ < paths_.size()) return {};
        if (current_ == limits::paths) return fail(over_limit(limits::paths, "path"));
        paths_.push_back({.name = path_name(label)});
        first_lines_.push_back(row.line);
        return {};
    }

    Result<> add(const Row& row, bool after_gap) {
        Result<Node> node = node_in(row);
        if (!node) return fail(node.error());
        return choose_path(row, after_gap).transform([&] { paths_[current_].nodes.push_back(std::move(*node)); });
    }

    void warn_of_spelling(const Row& row, std::string_view label, std::string_view first) {
        if (std::exchange(warned_of_spelling_, true)) return;
        const std::string message =
            fmt::format("{} is taken as {}: letter case does not tell paths apart", in_quotes(label), in_quotes(first));
        layout_.warnings.push_back(on_line(row.line, message).message);
    }

    void warn_of_lone_points() {
        for (std::size_t i = 0; i < paths_.size(); ++i) {
            if (paths_[i].nodes.size() > 1) continue;
            const std::string cause = labelled_ ? "; no other row has the name " + in_quotes(paths_[i].name) : "";
            layout_.warnings.push_back(on_line(first_lines_[i], "a path of one point makes no tube" + cause).message);
        }
    }

    TableLayout layout_;
    TableNumbers numbers_;
    LabelRuns runs_;
    std::size_t rows_ = 0;
    bool labelled_ = false;
    bool warned_of_spelling_ = false;
    std::unordered_map<std::string, Named> named_;  ///< by the label in lower case
    std::vector<Path> paths_;
    std::vector<std::size_t> first_lines_;
    std::size_t current_ = 0;
};

}  // namespace

Result<Drawing> read_point_list(std::string_view text, const ImportOptions& options, const Progress& progress) {
    if (trimmed(text).empty()) return fail("is empty");
    return find_layout(text, options).and_then([&](TableLayout layout) {
        return PointListReader(std::move(layout)).read(text, progress);
    });
}

}  // namespace tubewright
