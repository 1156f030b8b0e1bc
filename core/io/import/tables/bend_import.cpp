#include "core/io/import/tables/bend_import.hpp"

#include "core/document/node_edits.hpp"
#include "core/fabrication/stock.hpp"
#include "core/fabrication/table_edits.hpp"
#include "core/io/import/round_radius.hpp"
#include "core/io/import/tables/bend_rows.hpp"
#include "core/io/import/tables/find_layout.hpp"
#include "core/io/import/tables/table_opening.hpp"

namespace tubewright {
namespace {

/// Gives the radius to each bend that states none, and returns whether there was one.
bool fill_radii(BendTable& table, double radius) {
    bool filled = false;
    for (BendRow& bend : table.bends) {
        filled = filled || bend.radius == 0;
        if (bend.radius == 0) bend.radius = radius;
    }
    return filled;
}

/// If any row leaves its radius out, the others keep theirs on their nodes, which tells the two kinds apart later.
void pin_stated_radii(BendList& list) {
    const auto leaves_one_out = [](const ListedPart& part) {
        return std::ranges::contains(part.table.bends, 0.0, &BendRow::radius);
    };
    if (std::ranges::none_of(list.parts, leaves_one_out)) return;
    for (ListedPart& part : list.parts) {
        for (BendRow& bend : part.table.bends) bend.pinned = bend.radius > 0;
    }
}

/// A tube that is thin enough to look right on the smallest part, and to go round the tightest bend.
double tube_radius_for(const BendList& list, std::optional<double> bend_radius) {
    double most = bend_radius.value_or(infinity) / 3;
    for (const ListedPart& part : list.parts) {
        most = std::min(most, part.table.length() / 40);
        for (const BendRow& bend : part.table.bends)
            most = std::min(most, bend.radius > 0 ? bend.radius / 3 : infinity);
    }
    return round_radius_under(most);
}

Style style_for(const ListedPart& part, Style style) {
    style.bender.rotation_sign = part.table.sign;
    if (!part.tube_radius) return style;
    style.tube.section.radius = *part.tube_radius;
    style.tube.section.wall = part.wall;
    // The table's own sizes stand, so a stock size is named only if it has them.
    const auto size =
        std::ranges::find_if(standard_stock(), [&](const StockSize& each) { return each.is_called(part.stock); });
    if (size != standard_stock().end() &&
        std::abs(size->diameter - 2 * *part.tube_radius) + std::abs(size->wall - part.wall) < 2e-6)
        apply_stock(style, *size);
    return style;
}

/// Moves the path along Y until it is clear of all that lies before `edge`, and returns its own far edge.
double stand_beyond(Path& path, std::optional<double> edge) {
    const Box box = node_bounds(path).grown(3 * path.style.tube.section.radius);
    const double shift = edge ? *edge - box.low.y : 0;
    move_nodes(path, every_node, {.shift = y_axis * shift});
    return box.high.y + shift;
}

/// Returns true if the first cells of several rows count up from 1.
bool numbers_its_rows(std::string_view text, char separator) {
    std::size_t count = 0;
    RowReader reader(text, separator);
    for (Row row; reader.next(row);) {
        if (row.cells.empty() || row.comment || !parse_number(row.cells.front())) continue;
        if (row.cells.front() != std::to_string(++count)) return false;
    }
    return count > 1;
}

}  // namespace

Result<OpenedDocument> import_bends(std::string_view text, const TableLayout& layout, const ImportOptions& options,
                                    const Progress& progress) {
    Result<BendList> list = read_bend_rows(text, layout, options, progress);
    if (!list) return fail(list.error());
    OpenedDocument opened{.imported = true, .warnings = std::move(list->warnings), .states_unit = layout.states_unit};
    Document& document = opened.document;
    document.unit = *layout.lead().unit;
    document.next_style.tube.section.radius = tube_radius_for(*list, options.bend_radius);
    BendTableFacts& facts = opened.bend_table.emplace();
    pin_stated_radii(*list);
    std::optional<double> edge;
    for (ListedPart& part : list->parts) {
        Path path{.name = parse_number(part.name) ? "Part " + part.name : part.name,
                  .style = style_for(part, document.next_style)};
        const double radius = options.bend_radius.value_or(usual_bend_radius(path.style));
        if (fill_radii(part.table, radius)) path.style.tube.curve.elbow.bend_radius = facts.assumed_radius = radius;
        if (part.table.length() == 0) return fail("has a part with no length");
        facts.assumed_sign = facts.assumed_sign || (!part.states_sign && !part.table.is_flat());
        part.table.stance = {{}, x_axis, to_z_up(z_axis, options.up.value_or(UpAxis::z))};
        apply_bend_table(path, part.table);
        edge = stand_beyond(path, edge);
        document.add(std::move(path));
    }
    if (facts.assumed_radius && !options.bend_radius) opened.warnings.emplace_back(assumed_radius_warning);
    if (facts.assumed_sign && !options.rotation_sign)
        opened.warnings.emplace_back(
            "the table does not give its rotation sign, so it is read as right-handed; the other sign makes a mirror "
            "image");
    return opened;
}

Result<BendTable> read_pasted_bends(std::string_view text, Unit unit, const Style& style) {
    const TableOpening opening = read_opening(text);
    if (opening.kind == TableKind::points)
        return fail("these rows are points, not bends: paste them in the node table");
    const ImportOptions options{.unit = unit,
                                .columns = opening.kind ? "" : "length,rotation,angle,radius",
                                .rotation_sign = style.bender.rotation_sign};
    if (!opening.kind && numbers_its_rows(text, opening.separator))
        return fail("the first column may number the rows: leave it out, or copy the header too");
    const Result<TableLayout> layout = find_layout(text, options);
    if (!layout) return fail(layout.error());
    if (!opening.kind && layout->header_line > 0)
        return fail("the header does not name a length, a rotation and an angle");
    Result<BendList> list = read_bend_rows(text, *layout, options, {});
    if (!list) return fail(list.error());
    if (list->parts.size() > 1) return fail("the rows hold several parts, so import them as a file");
    BendTable& table = list->parts.front().table;
    fill_radii(table, usual_bend_radius(style));
    if (table.length() == 0) return fail("the rows have no length");
    return std::move(table);
}

}  // namespace tubewright
