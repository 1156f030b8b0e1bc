#include "core/io/import/tables/named_rows.hpp"

#include <fmt/core.h>

#include <set>

#include "core/document/text.hpp"
#include "core/io/files/atomic_file.hpp"
#include "core/io/files/escapes.hpp"
#include "core/io/files/files.hpp"
#include "core/io/files/over_limit.hpp"
#include "core/io/files/text_lines.hpp"
#include "core/io/import/tables/heading.hpp"
#include "core/io/import/tables/table_numbers.hpp"
#include "core/io/import/tables/table_rows.hpp"

namespace tubewright {
namespace {

constexpr std::size_t most_entries = 10'000;

struct NamedColumn {
    const ParameterInfo* column = nullptr;
    std::optional<Unit> unit;
};

std::string heading_for(const ParameterInfo& column) {
    std::string heading(column.name);
    std::ranges::replace(heading, '-', ' ');
    return heading;
}

bool is_name(std::string_view heading) {
    return lower_case(heading) == "name";
}

/// The header is the first row with a heading "name". Returns its line, and its separator.
std::optional<std::pair<std::size_t, char>> find_header(std::string_view text) {
    Row row;
    for (const char separator : {',', ';', '\t'}) {
        for (RowReader reader(text, separator); reader.next(row);) {
            if (!row.comment && row.cells.size() > 1 && std::ranges::any_of(row.cells, is_name))
                return std::pair(row.line, separator);
        }
    }
    return std::nullopt;
}

/// The heading "name" gets no parameter.
Result<std::vector<NamedColumn>> read_header(const Row& row, std::span<const ParameterInfo> columns) {
    std::vector<NamedColumn> headings;
    for (const std::string_view cell : row.cells) {
        if (is_name(cell) && std::ranges::count(headings, nullptr, &NamedColumn::column) == 0) {
            headings.emplace_back();
            continue;
        }
        std::string name = lower_case(trimmed(cell.substr(0, cell.find_first_of("(["))));
        std::ranges::replace_if(name, [](char c) { return c == ' ' || c == '_'; }, '-');
        const auto column = std::ranges::find(columns, name, &ParameterInfo::name);
        if (column == columns.end() || std::ranges::contains(headings, &*column, &NamedColumn::column)) {
            std::string known = "name";
            for (const ParameterInfo& other : columns) known += ", " + heading_for(other);
            return fail(fmt::format("column {} is repeated, or is not one of: {}", in_quotes(cell), known));
        }
        headings.push_back({&*column, Heading(cell).unit});
    }
    return headings;
}

Result<Value> read_cell(std::string_view cell, const NamedColumn& heading, const TableNumbers& numbers) {
    const ParameterInfo& column = *heading.column;
    if (column.kind != ValueKind::length) {
        std::string text(cell);
        std::ranges::replace(text, ',', '.');
        return parse_value(column, text, Unit::m);
    }
    const Unit unit = heading.unit.value_or(Unit::mm);
    const Result<double> metres = numbers.length(cell, unit);
    if (!metres) return fail(metres.error());
    if (!heading.unit && *metres != numbers.length(cell, Unit::in).value_or(0))
        return fail(in_quotes(cell) + " needs a unit, as in 25mm or 1/2in");
    return check_value(column, *metres, unit).transform([&] { return Value(*metres); });
}

Result<NamedRows::Entry> read_entry(const Row& row, std::span<const NamedColumn> headings,
                                    std::span<const ParameterInfo> columns, const TableNumbers& numbers) {
    NamedRows::Entry entry{"", std::vector<Value>(columns.size()), row.line};
    for (std::size_t i = 0; i < row.cells.size(); ++i) {
        const ParameterInfo* column = headings[i].column;
        if (!column) entry.name = text_of_cell(row.cells[i]);
        if (!column || row.cells[i].empty()) continue;
        const Result<Value> value = read_cell(row.cells[i], headings[i], numbers);
        if (!value) return fail(fmt::format("{}: {}", heading_for(*column), value.error().message));
        entry.values[static_cast<std::size_t>(column - columns.data())] = *value;
    }
    return entry;
}

/// A length is in whichever of millimetres and inches is the shorter to write.
std::string cell_for(const ParameterInfo& column, const Value& value) {
    if (std::holds_alternative<Automatic>(value)) return "";
    if (column.kind == ValueKind::choice) return format_value(column, value, Unit::m);
    const double number = std::get<double>(value);
    if (column.kind != ValueKind::length) return format_number(number, 10);
    return std::ranges::min({format_length(number, Unit::mm, 10), format_length(number, Unit::in, 10)}, {},
                            &std::string::size);
}

}  // namespace

Result<NamedRows> NamedRows::load(const std::filesystem::path& file, std::span<const ParameterInfo> columns) {
    NamedRows rows;
    rows.file_ = file;
    rows.columns_ = columns;
    std::error_code unreachable;
    if (!std::filesystem::exists(file, unreachable) && !unreachable) return rows;
    const Result<> read = read_text(file).and_then([&](const std::string& text) { return rows.read(text); });
    if (!read) return fail(in_file(file, read.error()));
    return rows;
}

Result<> NamedRows::read(std::string_view text) {
    if (trimmed(text).empty()) return {};
    const auto header = find_header(text);
    if (!header) return fail("there is no header, which has \"name\" and at least one other column");
    const auto [header_line, separator] = *header;
    std::vector<Row> rows;
    Row row;
    for (RowReader reader(text, separator, true); reader.next(row);) {
        if (row.comment || (row.line < header_line && !row.cells.empty())) {
            comments_ += fmt::format("#{}\n", row.text);
        } else if (!row.cells.empty()) {
            rows.push_back(row);
        }
        if (rows.size() > most_entries + 1) return fail(over_limit(most_entries, "row"));
    }
    const Result<std::vector<NamedColumn>> headings = read_header(rows.front(), columns_);
    if (!headings) return fail_on_line(header_line, headings.error().message);
    rows.erase(rows.begin());

    TableNumbers numbers(separator);
    for (const Row& each : rows) {
        if (each.cells.size() > headings->size()) return fail_on_line(each.line, "there are more cells than headings");
        for (std::size_t i = 0; i < each.cells.size(); ++i) numbers.observe((*headings)[i].column ? each.cells[i] : "");
    }
    std::set<std::string> names;
    for (const Row& each : rows) {
        Result<Entry> entry = read_entry(each, *headings, columns_, numbers);
        if (entry && (entry->name.empty() || !names.insert(lower_case(entry->name)).second))
            entry = fail("the name is missing, or is that of an earlier row");
        if (!entry) return fail_on_line(each.line, entry.error().message);
        entries_.push_back(std::move(*entry));
    }
    return {};
}

void NamedRows::erase(std::string_view name) {
    std::erase_if(entries_, [lower = lower_case(name)](const Entry& entry) { return lower_case(entry.name) == lower; });
}

void NamedRows::put(Entry entry) {
    erase(entry.name);
    entries_.push_back(std::move(entry));
}

Result<> NamedRows::save() const {
    std::string text = comments_ + "name";
    for (const ParameterInfo& column : columns_) text += ',' + heading_for(column);
    for (const Entry& entry : entries_) {
        text += '\n' + csv_text(entry.name);
        for (std::size_t i = 0; i < columns_.size(); ++i) text += ',' + cell_for(columns_[i], entry.values[i]);
    }
    if (has_lost_letters(text))
        return fail(in_file(file_, {"has letters that are not UTF-8, which would be lost: save it as CSV UTF-8"}));
    std::error_code ignored;  // The write says what is wrong.
    std::filesystem::create_directories(file_.parent_path(), ignored);
    return write_file(file_, text + '\n', Flush::to_disk);
}

}  // namespace tubewright
