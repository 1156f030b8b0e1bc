#include "core/io/workshop.hpp"

#include <fmt/core.h>

#include "core/base/limits.hpp"
#include "core/document/text.hpp"
#include "core/fabrication/bender_settings.hpp"
#include "core/io/files/files.hpp"
#include "core/io/files/text_lines.hpp"
#include "core/io/import/tables/named_rows.hpp"

namespace tubewright {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view stock_file = "stock.csv";
constexpr std::string_view bender_file = "benders.csv";

constexpr std::array<ParameterInfo, 3> stock_columns{{
    {.name = "diameter", .kind = ValueKind::length, .min = 2 * limits::smallest_length, .max = limits::largest_length},
    {.name = "wall", .kind = ValueKind::length, .max = limits::largest_length},
    {.name = "bend-radius", .kind = ValueKind::length, .min = limits::smallest_length, .max = limits::largest_length},
}};

std::span<const ParameterInfo> bender_columns() {
    static const std::vector<ParameterInfo> columns = [] {
        std::vector<ParameterInfo> list;
        list.reserve(bender_settings.size());
        for (const std::string_view name : bender_settings)
            list.push_back(static_cast<const ParameterInfo&>(*find_style_parameter(name)));
        return list;
    }();
    return columns;
}

Result<> check_name(std::string_view name) {
    if (trimmed(name).empty() || trimmed(name).starts_with("# "))
        return fail("it needs a name, which must not start with \"# \"");
    return {};
}

Result<> check_size(const StockSize& size) {
    if (size.diameter == 0) return fail("the diameter is missing");
    if (2 * size.wall >= size.diameter) return fail("the wall must be less than half the diameter");
    return check_name(size.name);
}

/// With no values, the row of that name is taken out.
Result<> change_row(const fs::path& file, std::span<const ParameterInfo> columns, std::string_view name,
                    std::vector<Value> values) {
    return NamedRows::load(file, columns).and_then([&](NamedRows rows) {
        values.empty() ? rows.erase(name) : rows.put({std::string(trimmed(name)), std::move(values)});
        return rows.save();
    });
}

}  // namespace

Result<std::vector<StockSize>> load_own_stock(const fs::path& folder) {
    const Result<NamedRows> rows = NamedRows::load(folder / stock_file, stock_columns);
    if (!rows) return fail(rows.error());
    std::vector<StockSize> sizes;
    for (const NamedRows::Entry& entry : rows->entries()) {
        const auto number = [&](std::size_t column, double otherwise) {
            return std::holds_alternative<double>(entry.values[column]) ? std::get<double>(entry.values[column])
                                                                        : otherwise;
        };
        sizes.push_back({entry.name, "Your own", number(0, 0), number(1, 0), number(2, 3 * number(0, 0))});
        if (const Result<> sound = check_size(sizes.back()); !sound)
            return fail(in_file(folder / stock_file, on_line(entry.line, sound.error().message)));
    }
    return sizes;
}

Result<std::vector<Bender>> load_benders(const fs::path& folder) {
    return NamedRows::load(folder / bender_file, bender_columns()).transform([](const NamedRows& rows) {
        std::vector<Bender> benders;
        for (const NamedRows::Entry& entry : rows.entries()) {
            Style style{.bender = {entry.name}};
            for (std::size_t i = 0; i < entry.values.size(); ++i) {
                if (entry.values[i] != Value()) find_style_parameter(bender_settings[i])->set(style, entry.values[i]);
            }
            benders.push_back(style.bender);
        }
        return benders;
    });
}

Result<> save_own_stock(const StockSize& size, const fs::path& folder) {
    return check_size(size).and_then([&] {
        return change_row(folder / stock_file, stock_columns, size.name, {size.diameter, size.wall, size.bend_radius});
    });
}

Result<> save_bender(const Bender& bender, const fs::path& folder) {
    const Style style{.bender = bender};
    std::vector<Value> values;
    values.reserve(bender_settings.size());
    for (const std::string_view name : bender_settings) values.push_back(find_style_parameter(name)->get(style));
    return check_name(bender.name).and_then([&] {
        return change_row(folder / bender_file, bender_columns(), bender.name, values);
    });
}

Result<> forget_own_stock(std::string_view name, const fs::path& folder) {
    return change_row(folder / stock_file, stock_columns, name, {});
}

Result<> forget_bender(std::string_view name, const fs::path& folder) {
    return change_row(folder / bender_file, bender_columns(), name, {});
}

Result<Bender> find_bender(std::string_view name, const fs::path& folder) {
    const Result<std::vector<Bender>> benders = load_benders(folder);
    if (!benders) return fail(benders.error());
    constexpr std::size_t most_listed = 8;
    std::string names;
    for (std::size_t i = 0; i < benders->size(); ++i) {
        const Bender& bender = (*benders)[i];
        if (lower_case(bender.name) == lower_case(trimmed(name))) return bender;
        if (i < most_listed) names += (i == 0 ? "" : ", ") + in_quotes(bender.name);
        if (i == most_listed) names += " and more";
    }
    return fail(fmt::format("there is no profile {}; {} has {}", in_quotes(name), (folder / bender_file).string(),
                            names.empty() ? "none" : names));
}

}  // namespace tubewright
