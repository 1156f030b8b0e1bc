// The table and the preview of a custom section.

#include <fmt/core.h>

#include "app/ui/panels/panels.hpp"
#include "app/ui/widgets/icons.hpp"
#include "core/io/import.hpp"
#include "core/sweep/section.hpp"

namespace tubewright {
namespace {

using Outline = std::vector<Vec2>;

/// The section as it is seen from ahead, with the path at the cross.
void preview(Ui& ui, const SectionOptions& options, std::optional<std::size_t> marked) {
    const Vec2 corner = vec(ImGui::GetCursorScreenPos());
    const Vec2 size(std::max(1.0F, ImGui::GetContentRegionAvail().x), ui.px(130));
    ImGui::Dummy(im(size));
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(im(corner), im(corner + size), colour::bar, ui.px(4));
    Box box{Vec3(0), Vec3(0)};
    for (const Vec2 point : options.outline) box.add(Vec3(point, 0));
    const Vec2 fits = (size - 24.0 * ui.scale) / glm::max(Vec2(box.size()), 1e-9);
    const auto seen = [&](Vec2 point) {
        return im(corner + size / 2.0 + (point - Vec2(box.centre())) * Vec2(1, -1) * std::min(fits.x, fits.y));
    };

    const Result<Section> section = make_section(options);
    if (section) {
        std::vector<ImVec2> corners;
        for (const Polygon* polygon : {&section->outer, &section->bore}) {
            for (const Side& side : *polygon) corners.push_back(seen(side.start * section->radius));
        }
        const std::vector<std::uint32_t> faces =
            section->hollow() ? section->rim : triangulate(section->outer, {}).value_or(section->rim);
        const ImDrawListFlags smooth_edges = std::exchange(list.Flags, list.Flags & ~ImDrawListFlags_AntiAliasedFill);
        for (std::size_t i = 0; i < faces.size(); i += 3)
            list.AddTriangleFilled(corners[faces[i]], corners[faces[i + 1]], corners[faces[i + 2]], colour::chosen);
        list.Flags = smooth_edges;
    }
    for (std::size_t i = 0; i < options.outline.size(); ++i) {
        list.AddLine(seen(options.outline[i]), seen(options.outline[(i + 1) % options.outline.size()]),
                     section ? colour::text : colour::error, ui.px(1.2F));
    }
    if (marked && *marked < options.outline.size())
        list.AddCircleFilled(seen(options.outline[*marked]), ui.px(4), colour::selected);
    const Vec2 path = vec(seen({0, 0}));
    for (const Vec2 arm : {Vec2(ui.px(4), 0), Vec2(0, ui.px(4))})
        list.AddLine(im(path - arm), im(path + arm), colour::selected, ui.px(1.5F));
}

/// Returns the outline with the row's change, if it made one.
std::optional<Outline> point_row_of(Ui& ui, const Outline& outline, std::size_t i, Unit unit) {
    std::optional<Outline> changed;
    const auto place = static_cast<std::ptrdiff_t>(i);
    const float width = (ImGui::GetContentRegionAvail().x - 2 * ImGui::GetFrameHeight() - ui.px(8)) / 2;
    for (int axis = 0; axis < 2; ++axis) {
        ImGui::SetNextItemWidth(width);
        if (const auto number =
                coordinate_field(ui, fmt::format("outline {} {}", i, "xy"[axis]), outline[i][axis], unit)) {
            changed.emplace(outline)[i][axis] = *number;
        }
        ImGui::SameLine(0, ui.px(4));
    }
    if (flat_button(ui, fmt::format("add point {}", i), icon::plus, false, colour::dim) &&
        std::ssize(outline) < limits::sides) {
        changed = outline;
        changed->insert(changed->begin() + place + 1, (outline[i] + outline[(i + 1) % outline.size()]) / 2.0);
    }
    tooltip(ui, "Add a point after this one");
    ImGui::SameLine(0, 0);
    if (flat_button(ui, fmt::format("remove point {}", i), icon::cross, false, colour::dim) && outline.size() > 3) {
        changed = outline;
        changed->erase(changed->begin() + place);
    }
    tooltip(ui, "Remove this point");
    return changed;
}

void paste_outline(Ui& ui, StyleRows& rows, Unit unit) {
    const Result<Value> outline =
        read_pasted_rows(ui.bench.host.read_clipboard(), unit).and_then([&](const std::vector<Node>& nodes) {
            Outline points;
            for (const Node& node : nodes) points.emplace_back(node.position);
            return check_value(*find_style_parameter("outline"), points, unit).transform([&] { return Value(points); });
        });
    outline ? rows.set("outline", *outline)
            : ui.editor.notify(Notice::Level::error, "Outline: " + outline.error().message);
}

}  // namespace

void outline_controls(Ui& ui, StyleRows& rows) {
    const SectionOptions& options = rows.style().tube.section;
    const Unit unit = size_unit(ui.editor.document().unit);
    const int marked = ImGui::GetStateStorage()->GetInt(ImGui::GetID("marked point"), -1);
    preview(ui, options, marked < 0 ? std::nullopt : std::optional(static_cast<std::size_t>(marked)));
    text(ui, fmt::format("Points as x and y, in {}", symbol_of(unit)), colour::dim);

    constexpr std::size_t most_rows_shown = 8;
    int now_marked = -1;
    ImGui::BeginChild("outline",
                      {0, ImGui::GetFrameHeightWithSpacing() *
                              static_cast<float>(std::clamp<std::size_t>(options.outline.size(), 1, most_rows_shown))});
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(options.outline.size()));
    while (clipper.Step()) {
        for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
            ImGui::BeginGroup();
            const std::optional<Outline> changed = point_row_of(ui, options.outline, static_cast<std::size_t>(i), unit);
            ImGui::EndGroup();
            if (ImGui::IsItemHovered() || ImGui::IsItemActive()) now_marked = i;
            if (changed) rows.set("outline", *changed);
        }
    }
    ImGui::EndChild();
    ImGui::GetStateStorage()->SetInt(ImGui::GetID("marked point"), now_marked);
    if (button(ui, "Paste points", -1)) paste_outline(ui, rows, unit);
    tooltip(ui, "Replaces the outline with rows of x and y copied from a spreadsheet.");
}

}  // namespace tubewright
