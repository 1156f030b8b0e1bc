#include "app/ui/panels/shop_controls.hpp"

#include <fmt/core.h>
#include <imgui_stdlib.h>

#include "app/ui/widgets/icons.hpp"
#include "app/workbench/shop.hpp"
#include "core/document/text.hpp"
#include "core/fabrication/bender_settings.hpp"
#include "core/fabrication/table_edits.hpp"
#include "core/io/workshop.hpp"
#include "core/rope/kinds.hpp"

namespace tubewright {
namespace {

/// Tells the user if it failed.
template <class Outcome>
bool went_well(Ui& ui, const Result<Outcome>& result) {
    if (!result) ui.editor.notify(Notice::Level::error, result.error().message);
    return result.has_value();
}

template <class Entry>
void refill(Ui& ui, std::vector<Entry>& list, Result<std::vector<Entry>> loaded) {
    list = went_well(ui, loaded) ? std::move(*loaded) : std::vector<Entry>();
}

/// Looks like `combo`, and opens a list that holds more than choices. If this is true, call `ImGui::EndPopup` after it.
bool begin_list(Ui& ui, const char* name, std::string_view shown, bool is_set) {
    ImGui::PushStyleColor(ImGuiCol_Button, colour::field);
    if (ImGui::Button(fmt::format("##{}", name).c_str(), {-FLT_MIN, 0})) {
        ImGui::OpenPopup(name);
        ui.bench.shelf.search.clear();
        ui.bench.shelf.new_name.clear();
    }
    ImGui::PopStyleColor();
    ui.mark(name);
    const Rect box{vec(ImGui::GetItemRectMin()), vec(ImGui::GetItemRectMax())};
    text_in(ui, {box.low + Vec2(ui.px(8), 0), box.high - Vec2(ui.px(20), 0)}, shown,
            is_set ? colour::text : colour::faint);
    text_in(ui, {{box.high.x - ui.px(20), box.low.y}, box.high}, icon::open, colour::faint);
    tooltip(ui, shown);
    if (!ImGui::IsPopupOpen(name)) return false;
    const float width = ui.px(340);
    ImGui::SetNextWindowPos(
        im({box.high.x - width, std::min<double>(box.high.y + ui.px(2), ImGui::GetIO().DisplaySize.y - ui.px(380))}));
    ImGui::SetNextWindowSize({width, 0});
    return ImGui::BeginPopup(name);
}

/// A name that may hold anything, with a remark at the right. It returns true if it was clicked.
bool list_item(Ui& ui, const std::string& name, std::string_view remark, bool current) {
    const bool clicked = ImGui::Selectable("##item", current, ImGuiSelectableFlags_DontClosePopups);
    ui.mark(name);
    if (!ImGui::IsItemVisible()) return false;
    const Rect box{vec(ImGui::GetItemRectMin()) + Vec2(ui.px(4), 0), vec(ImGui::GetItemRectMax()) - Vec2(ui.px(6), 0)};
    const double split = box.high.x - ImGui::CalcTextSize(std::string(remark).c_str()).x - 1;
    text_in(ui, {box.low, {split - ui.px(6), box.high.y}}, one_line(name));
    text_in(ui, {{split, box.low.y}, box.high}, remark, current ? colour::text : colour::faint);
    return clicked;
}

/// Returns the name once it is entered.
std::optional<std::string> save_as_row(Ui& ui, const char* hint) {
    std::string& name = ui.bench.shelf.new_name;
    ImGui::Separator();
    ImGui::SetNextItemWidth(-ui.px(68));
    const bool entered = ImGui::InputTextWithHint("##new name", hint, &name, ImGuiInputTextFlags_EnterReturnsTrue);
    ui.mark("new name");
    ui.fonts.need(name);
    ImGui::SameLine();
    ImGui::BeginDisabled(trimmed(name).empty());
    const bool pressed = button(ui, "Save", -1);
    ImGui::EndDisabled();
    return (entered || pressed) && !trimmed(name).empty() ? std::optional(std::string(trimmed(name))) : std::nullopt;
}

/// Enter takes the first size that the search leaves.
std::optional<StockSize> stock_list(Ui& ui, std::string_view current) {
    Shelf& shelf = ui.bench.shelf;
    if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(-FLT_MIN);
    const bool entered = ImGui::InputTextWithHint("##search", "Search, as in DN50 or copper 1/2", &shelf.search,
                                                  ImGuiInputTextFlags_EnterReturnsTrue);
    if (const Result<StockSize> named = entered ? find_stock(shelf.search, shelf.stock) : fail("")) return *named;
    const Tape tape = shop_tape(ui.editor.document().unit);
    std::optional<StockSize> chosen;
    std::string_view family;
    ImGui::BeginChild("sizes", {0, ui.px(250)});
    for (const std::span<const StockSize> sizes : {std::span<const StockSize>(shelf.stock), standard_stock()}) {
        for (const StockSize& size : sizes) {
            if (!shelf.search.empty() && !matches_search(size, shelf.search)) continue;
            if (std::exchange(family, size.family) != size.family) bold_text(ui, family);
            const auto number = [&](double metres) { return format_number(from_metres(metres, tape.unit), 4); };
            ImGui::PushID(&size);
            const bool clicked =
                list_item(ui, size.name,
                          fmt::format("{} × {} {}", number(size.diameter), number(size.wall), symbol_of(tape.unit)),
                          size.is_called(current));
            ImGui::PopID();
            if (size.is_called(current) && ImGui::IsWindowAppearing()) ImGui::SetScrollHereY();
            if (clicked || (entered && !chosen && !shelf.search.empty())) chosen = size;
        }
    }
    if (family.empty()) text(ui, "No size is like that.", colour::faint);
    ImGui::EndChild();
    return chosen;
}

void profile_row(Ui& ui, StyleRows& rows) {
    const Bender& now = rows.style().bender;
    const std::filesystem::path& folder = ui.bench.host.folders.config;
    std::vector<Bender>& benders = ui.bench.shelf.benders;
    row_label(ui, "Profile", "A bender and die whose settings you have saved.");
    const std::string unnamed = now == Bender{} ? "None" : "Not saved";
    if (!begin_list(ui, "bender", rows.is_mixed("bender") ? "mixed" : (now.name.empty() ? unnamed : one_line(now.name)),
                    !now.name.empty()))
        return;
    if (ImGui::IsWindowAppearing()) refill(ui, benders, load_benders(folder));
    std::optional<Bender> chosen;
    if (list_item(ui, "No bender", "", now == Bender{})) chosen.emplace();
    for (const Bender& bender : benders) {
        ImGui::PushID(&bender);
        if (list_item(ui, bender.name,
                      bender.die_radius
                          ? "radius " + format_length(*bender.die_radius, size_unit(ui.editor.document().unit))
                          : "",
                      bender == now))
            chosen = bender;
        ImGui::PopID();
    }
    if (const std::optional<std::string> name = save_as_row(ui, "Name these settings")) {
        Bender named = now;
        named.name = *name;
        if (went_well(ui, save_bender(named, folder))) chosen = named;
    }
    if (std::ranges::count(benders, now.name, &Bender::name) > 0 && button(ui, "Forget this profile", -1)) {
        if (went_well(ui, forget_bender(now.name, folder))) refill(ui, benders, load_benders(folder));
    }
    if (chosen) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
    if (chosen)
        rows.change("Bender", [&](Style& style) {
            if (kind_of(style) == PathKind::pipe) apply_bender(style, *chosen);
        });
}

}  // namespace

void stock_row(Ui& ui, StyleRows& rows) {
    const Style& now = rows.style();
    const std::string_view current = stock_name(now);
    const std::filesystem::path& folder = ui.bench.host.folders.config;
    std::vector<StockSize>& own = ui.bench.shelf.stock;
    row_label(ui, "Stock size", "Sets the diameter, the wall and the bend radius.");
    const bool mixed = rows.is_mixed("stock") || rows.is_mixed("radius") || rows.is_mixed("wall");
    if (!begin_list(ui, "stock", mixed ? "mixed" : (current.empty() ? "Choose…" : one_line(current)),
                    !mixed && !current.empty()))
        return;
    if (ImGui::IsWindowAppearing()) refill(ui, own, load_own_stock(folder));
    std::optional<StockSize> chosen = stock_list(ui, current);
    const SectionOptions& section = now.tube.section;
    if (const auto name =
            section.shape == SectionShape::circle ? save_as_row(ui, "Name the present size") : std::nullopt) {
        const StockSize size{*name, "", 2 * section.radius, section.wall, usual_bend_radius(now)};
        if (went_well(ui, save_own_stock(size, folder))) chosen = size;
    }
    if (std::ranges::count(own, current, &StockSize::name) > 0 && button(ui, "Forget this size", -1)) {
        if (went_well(ui, forget_own_stock(current, folder))) refill(ui, own, load_own_stock(folder));
    }
    if (chosen) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
    if (chosen)
        rows.change("Stock size", [&](Style& style) {
            if (kind_of(style) == PathKind::pipe) apply_stock(style, *chosen);
        });
}

void bender_controls(Ui& ui, StyleRows& rows) {
    profile_row(ui, rows);
    for (const std::string_view name : bender_settings) {
        const Parameter<Style>& parameter = *find_style_parameter(name);
        FieldLook look{.mixed = rows.is_mixed(name)};
        if (name == "gain") look.automatic = usual_bend_radius(rows.style()) * (2 - pi / 2);
        ParameterInfo shown = static_cast<const ParameterInfo&>(parameter);
        constexpr std::array<std::string_view, 2> hands{"right", "left"};
        if (name == "rotation-sign") shown.choices = hands;
        if (const std::optional<Value> value = value_row(ui, shown, parameter.get(rows.style()), look)) {
            rows.change(std::string(parameter.label), [&](Style& style) {
                if (kind_of(style) == PathKind::pipe) set_bender_setting(style, parameter, *value);
            });
        }
    }
}

void tape_row(Ui& ui) {
    constexpr auto labels = tape_words(&TapeChoice::label);
    row_label(ui, "Lengths", "How marks are written, here and on a sheet.");
    const auto current = static_cast<int>(std::ranges::find(tape_choices, sheet_tape(ui.bench), &TapeChoice::tape) -
                                          tape_choices.begin());
    if (const std::optional<int> chosen = combo(ui, "lengths", labels, current)) ui.bench.chosen_tape = *chosen;
}

}  // namespace tubewright
