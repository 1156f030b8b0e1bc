#pragma once

#include "app/ui/widgets/style_rows.hpp"
#include "core/io/sheets/wording.hpp"

namespace tubewright {

/// The Bends tab: the selected path's table, its marks and its bender, and the project's parts list.
class BendsPanel {
public:
    void draw(Ui& ui, StyleRows& rows);
    /// Numbers the bends in the viewport and names the ends, while the tab is open.
    void draw_overlay(Ui& ui);

private:
    enum class Page { table, marks, bender, parts };

    /// What a cached result was worked out for.
    struct Stamp {
        std::uint64_t revision = 0;
        std::uint64_t problems_revision = 0;
        PathId path = 0;
        Tape tape;

        bool operator==(const Stamp&) const = default;
    };

    void refresh(Ui& ui);
    /// Says why if the selection has no table, and then returns false.
    bool explain(Ui& ui) const;
    void totals(Ui& ui) const;
    void piece_list(Ui& ui, float height) const;
    void table_page(Ui& ui, StyleRows& rows);
    void marks_page(Ui& ui);
    void parts_page(Ui& ui);

    Page page_ = Page::table;
    Stamp stamp_;
    std::optional<BendPlan> plan_;  ///< of the only selected path
    BentShape shape_;
    Cells marks_;    ///< a row for each bend, under the headings; empty until they are shown
    BendRow draft_;  ///< what has been typed in the last row, which becomes a bend once it has an angle

    Stamp parts_stamp_;
    std::uint64_t parts_step_ = 0;
    std::vector<PartsLine> parts_;
    std::vector<PathId> blocked_;
};

/// The rows that are typed in, under the buttons that act on them. `path` is null for a part that is not yet begun.
void bend_rows(Ui& ui, const Path* path, const BendTable& table, BendRow& draft);

/// Starts a table that scrolls under its headings. The first column holds numbers of rows, up to `count`.
bool begin_bend_table(Ui& ui, const char* name, std::span<const std::string_view> headings, std::size_t count);
/// A row's number, which selects its bend.
void bend_number(Ui& ui, const Path* path, const BendTable& table, std::size_t row);
/// Whether one of the bend's corners is selected.
[[nodiscard]] bool is_selected(const Editor& editor, const Path& path, const BendRow& bend);

}  // namespace tubewright
