#include <fmt/core.h>

#include "app/ui/dialogs/modals.hpp"
#include "app/ui/widgets/fields.hpp"
#include "app/workbench/import_preview.hpp"
#include "app/workbench/transfers.hpp"
#include "core/document/text.hpp"
#include "core/fabrication/table_edits.hpp"
#include "core/io/import/import_settings.hpp"
#include "core/io/import/importers.hpp"

namespace tubewright {
namespace {

/// The directions that are right and up in the picture.
struct PictureAxes {
    Vec3 right;
    Vec3 up;
    const char* name;

    [[nodiscard]] Vec2 seen(const Vec3& v) const { return {glm::dot(v, right), -glm::dot(v, up)}; }
};

/// A flat drawing is seen square on.
PictureAxes axes_to_show(const Vec3& size) {
    const double flat = 1e-6 * largest_part(size);
    if (size.z <= flat) return {x_axis, y_axis, "From the top"};
    if (size.y <= flat) return {x_axis, z_axis, "From the front"};
    const Vec3 right = rotated(x_axis, z_axis, to_radians(25));
    return {right, rotated(z_axis, right, to_radians(-30)), "From an angle"};
}

void draw_axes(Ui& ui, const PictureAxes& look, Vec2 corner) {
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const Vec2 reach = look.seen(glm::dmat3(1)[static_cast<int>(axis)]) * static_cast<double>(ui.px(20));
        if (length_squared(reach) < 1) continue;
        ImGui::GetWindowDrawList()->AddLine(im(corner), im(corner + reach), colour::axes[axis], ui.px(1.5));
        const Vec2 label = corner + reach * 1.4 - Vec2(ui.px(4), ui.px(8));
        ImGui::GetWindowDrawList()->AddText(im(label), colour::axes[axis], std::array{"X", "Y", "Z"}[axis]);
    }
}

void draw_lines(Ui& ui, const ImportPreview& preview, const Rect& frame) {
    const PictureAxes look = axes_to_show(preview.bounds.size());
    Box seen;
    for (const std::vector<Vec3>& line : preview.lines) {
        for (const Vec3& point : line) seen.add({look.seen(point), 0});
    }
    const Vec2 fits = (frame.size() - Vec2(ui.px(130), ui.px(36))) / glm::max(Vec2(seen.size()), 1e-12);
    const auto pixel = [&](const Vec3& point) {
        return frame.centre() + (look.seen(point) - Vec2(seen.centre())) * std::min(fits.x, fits.y);
    };
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (const std::vector<Vec3>& line : preview.lines) {
        for (const Vec3& point : line) list.PathLineTo(im(pixel(point)));
        list.PathStroke(colour::accent, 0, ui.px(2));
    }
    constexpr std::size_t most_nodes_shown = 600;
    for (const Path& path :
         std::span(preview.paths).first(preview.nodes > most_nodes_shown ? 0 : preview.paths.size())) {
        for (const Node& node : path.nodes) {
            const Vec2 half(ui.px(1.5));
            if (frame.holds(pixel(node.position)))
                list.AddRectFilled(im(pixel(node.position) - half), im(pixel(node.position) + half), colour::text);
        }
    }
    draw_axes(ui, look, Vec2(frame.low.x + ui.px(16), frame.high.y - ui.px(20)));
    list.AddText(im(frame.low + Vec2(ui.px(8), ui.px(6))), colour::faint, look.name);
}

bool is_table(const ImportPreview& preview) {
    const Importer* importer = importer_for(preview.file);
    return importer && importer->has_columns;
}

void picture(Ui& ui, const ImportPreview& preview) {
    ImGui::PushStyleColor(ImGuiCol_ChildBg, colour::bar);
    // In a low window the picture gives way, so that the buttons stay in view.
    const float spare = ImGui::GetIO().DisplaySize.y - ui.px(is_table(preview) ? 560 : 400);
    ImGui::BeginChild("import picture", {0, std::clamp(spare, ui.px(110), ui.px(280))}, true);
    const Vec2 corner = vec(ImGui::GetWindowPos());
    if (preview.error) wrapped_text(ui, preview.error->message, colour::error);
    if (!preview.lines.empty()) draw_lines(ui, preview, {corner, corner + vec(ImGui::GetWindowSize())});
    ImGui::EndChild();
    ImGui::PopStyleColor();
}

/// Shows each heading of a table over what its column is read as.
void layout_strip(Ui& ui, const TableLayout& layout) {
    text(ui, "Read as " + describe(layout) + ".", colour::dim);
    constexpr std::size_t most_shown = 12;
    std::vector<TableColumn> columns = columns_in_order(layout);
    const std::size_t count = columns.size();
    if (count > most_shown)
        std::erase_if(columns, [](const TableColumn& it) { return it.role == ColumnRole::ignored; });
    const Vec2 padding(ui.px(8), ui.px(4));
    const double line = ImGui::GetTextLineHeight();
    const double right = ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x;
    const auto card = [&](const std::string& heading, const std::string& meaning, bool is_read, bool is_first) {
        const float words = std::max(std::min(ImGui::CalcTextSize(heading.c_str()).x, ui.px(140)),
                                     ImGui::CalcTextSize(meaning.c_str()).x);
        const Vec2 size = Vec2(words + 2, 2 * line) + 2.0 * padding;
        if (!is_first && ImGui::GetItemRectMax().x + ui.px(4) + size.x <= right) ImGui::SameLine(0, ui.px(4));
        const Vec2 corner = vec(ImGui::GetCursorScreenPos());
        ImGui::Dummy(im(size));
        ImGui::GetWindowDrawList()->AddRectFilled(im(corner), im(corner + size), colour::field, ui.px(4));
        const Rect top{corner + padding, corner + padding + Vec2(words + 2, line)};
        text_in(ui, top, heading, is_read ? colour::text : colour::faint);
        text_in(ui, {top.low + Vec2(0, line), top.high + Vec2(0, line)}, meaning,
                is_read ? colour::accent : colour::faint);
    };
    for (const TableColumn& column : columns)
        card(one_line(column.heading), describe(column, layout.kind), column.role != ColumnRole::ignored,
             &column == columns.data());
    if (count > columns.size()) card(format_count(count - columns.size(), "other"), "ignored", false, false);
    ImGui::Spacing();
}

void summary(Ui& ui, const ImportPreview& preview) {
    if (preview.lines.empty()) return;
    const auto number = [&](double metres) { return format_number(from_metres(metres, preview.unit), 4); };
    const Vec3 size = preview.bounds.size();
    const std::string before =
        preview.nodes == preview.nodes_in_file ? "" : fmt::format(" (of {})", preview.nodes_in_file);
    text(ui, fmt::format("{}, {}{}, {} long. Size {} × {} × {}.", format_count(preview.paths.size(), "path"),
                         format_count(preview.nodes, "node"), before, format_length(preview.length, preview.unit, 4),
                         number(size.x), number(size.y), format_length(size.z, preview.unit, 4)));
    constexpr std::size_t most_warnings = 3;
    for (const std::string& warning :
         std::span(preview.warnings).first(std::min(preview.warnings.size(), most_warnings))) {
        wrapped_text(ui, "Note: " + warning, colour::warning);
    }
    ImGui::Spacing();
}

/// Shows a row for each thing that a table of bends leaves unsaid. It returns true if anything was changed.
bool bend_table_rows(Ui& ui, const ImportPreview& preview, ImportOptions& options) {
    bool changed = false;
    if (std::optional<double> radius = preview.bend_table->assumed_radius) {
        changed =
            number_row(ui, bend_columns::radius, *radius, {.label = "Bend radius", .unit = size_unit(preview.unit)});
        if (changed) options.bend_radius = radius;
    }
    if (!preview.bend_table->assumed_sign) return changed;
    const auto sign = value_row(ui, *find_style_parameter("rotation-sign"),
                                static_cast<int>(options.rotation_sign.value_or(RotationSign::right_handed)));
    if (sign) options.rotation_sign = static_cast<RotationSign>(std::get<int>(*sign));
    return changed || sign;
}

std::optional<ImportChoices> choice_rows(Ui& ui, const ImportPreview& preview) {
    ImportChoices choices = preview.choices;
    ImportOptions& options = choices.options;
    bool changed = false;
    const auto take = [&](const auto& entered) {
        changed = changed || entered.has_value();
        return entered;
    };
    row_label(ui, "Unit", "The unit of the numbers in the file.");
    if (preview.states_unit) {
        ImGui::AlignTextToFramePadding();
        text(ui, "As the file states", colour::dim);
    } else if (const auto unit = take(segmented(ui, unit_symbols, static_cast<int>(options.unit.value_or(Unit::m))))) {
        options.unit = static_cast<Unit>(*unit);
    }
    const ParameterInfo up{"import-up", "Up axis",    "The file's axis that points up.", ValueKind::choice, 0,
                           0,           up_axis_names};
    if (const auto axis = take(value_row(ui, up, static_cast<int>(options.up.value_or(usual_up_axis(preview.file)))))) {
        options.up = static_cast<UpAxis>(std::get<int>(*axis));
    }
    if (is_table(preview)) {
        row_label(ui, "Columns", "What each column holds, in order, with - for one to skip. It replaces the header.");
        options.columns = take(text_field(ui, "import-columns", options.columns, "auto, or such as -,x,y,depth[ft]"))
                              .value_or(options.columns);
    }
    if (preview.bend_table) changed |= bend_table_rows(ui, preview, options);
    changed |= number_row(ui, import_scale, options.scale);
    if (const auto tolerance =
            take(value_row(ui, import_tolerance, choices.tolerance ? Value(*choices.tolerance) : Value(0.0),
                           {.unit = size_unit(preview.unit)}))) {
        choices.tolerance =
            std::get<double>(*tolerance) > 0 ? std::optional(std::get<double>(*tolerance)) : std::nullopt;
    }
    return changed ? std::optional(choices) : std::nullopt;
}

}  // namespace

void import_sheet(Ui& ui) {
    const std::shared_ptr<const ImportPreview> preview = ui.bench.dialogs.import_preview;
    picture(ui, *preview);
    summary(ui, *preview);
    if (preview->layout) layout_strip(ui, *preview->layout);
    const std::optional<ImportChoices> choices = choice_rows(ui, *preview);
    const std::vector<std::string> answers =
        preview->error ? std::vector<std::string>{"Cancel"} : std::vector<std::string>{"Import", "Cancel"};
    const std::optional<std::size_t> answer = answer_buttons(ui, answers, !preview->error);
    if (choices) {
        show_import(ui.bench, preview->file, *choices);
    } else if (answer) {
        end_import(ui.bench, *answer + 1 < answers.size());
    }
}

}  // namespace tubewright
