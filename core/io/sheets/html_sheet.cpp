#include <fmt/core.h>

#include "core/base/embedded.hpp"
#include "core/fabrication/bender_settings.hpp"
#include "core/io/files/escapes.hpp"
#include "core/io/files/parts_list_title.hpp"
#include "core/io/sheets.hpp"
#include "core/io/sheets/part_drawing.hpp"
#include "core/io/sheets/wording.hpp"

namespace tubewright {
namespace embedded {
std::span<const EmbeddedFile> sheet_style();
}  // namespace embedded

namespace {

class HtmlSheet {
public:
    HtmlSheet(const JobSheet& sheet, std::string_view title)
        : sheet_(sheet), tape_(sheet.tape), title_(markup_text(title)) {}

    Result<std::string> write(const Progress& progress) && {
        html_ = fmt::format(
            "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n<meta name=\"viewport\" "
            "content=\"width=device-width, initial-scale=1\">\n"
            "<title>{}: bend sheet</title>\n<style>\n{}</style>\n</head>\n<body>\n",
            title_, embedded::sheet_style().front().bytes);
        const std::size_t count = sheet_.plans.size();
        if (count != 1) add_summary();
        for (std::size_t i = 0; i < count; ++i) {
            const BendPlan& plan = sheet_.plans[i];
            if (!plan.table && !plan.has_joints()) continue;
            if (const Result<> going = progress.reach(static_cast<double>(i) / static_cast<double>(count)); !going)
                return fail(going.error());
            add_part(plan, i + 1);
        }
        if (count == 1) add_summary();
        html_ += "</body>\n</html>\n";
        return std::move(html_);
    }

private:
    /// `classes` has one entry for each column.
    void add_rows(std::span<const std::vector<std::string>> rows, std::string_view tag,
                  std::span<const std::string_view> classes) {
        for (const std::vector<std::string>& row : rows) {
            html_ += "<tr>";
            for (std::size_t i = 0; i < row.size(); ++i) {
                html_ +=
                    classes[i].empty() ? fmt::format("<{}>", tag) : fmt::format("<{} class=\"{}\">", tag, classes[i]);
                html_ += fmt::format("{}</{}>", markup_text(row[i]), tag);
            }
            html_ += "</tr>\n";
        }
    }

    /// The table and its head must be open.
    void finish_table(const Cells& cells, std::span<const std::string_view> classes) {
        add_rows(std::span(cells).first(1), "th", classes);
        html_ += "</thead>\n<tbody>\n";
        add_rows(std::span(cells).subspan(1), "td", classes);
        html_ += "</tbody>\n</table>\n";
    }

    void add_list(std::string_view heading, const Cells& cells, std::initializer_list<std::string_view> classes) {
        html_ += fmt::format("<h2>{}</h2>\n<table>\n<thead>\n", heading);
        finish_table(cells, classes);
    }

    [[nodiscard]] Cells cut_cells() const {
        Cells cells{{"No.", "Part", "Made of", "Bends", "Centreline length", "Cut length"}};
        for (std::size_t part = 0; part < sheet_.plans.size(); ++part) {
            const BendPlan& plan = sheet_.plans[part];
            for (std::size_t i = 0; i < plan.pieces.size(); ++i) {
                const CutPiece& piece = plan.pieces[i];
                cells.push_back({std::to_string(part + 1), describe_piece(plan, i),
                                 i == 0 ? describe_material(plan, tape_) : "The same",
                                 plan.table ? std::to_string(piece.bend_count()) : describe_reason(plan),
                                 tape_.length(piece.length()), tape_.length(piece.cut_length)});
            }
        }
        return cells;
    }

    void add_problems(std::span<const Problem> problems) {
        for (const Problem& problem : problems)
            html_ += fmt::format("<p class=\"note problem\">{}</p>\n", markup_text(describe_on_sheet(problem, tape_)));
    }

    /// The sheet of a single part has said all but the parts list already.
    void add_summary() {
        const bool brief = sheet_.plans.size() == 1 && sheet_.plans.front().table;
        html_ +=
            brief ? "<section class=\"plain\">\n"
                  : fmt::format("<section>\n<header><div class=\"job\">Bend sheet</div><h1>{}</h1></header>\n", title_);
        if (!brief) add_problems(sheet_.problems());
        if (!brief) add_list("Cut list", cut_cells(), {"", "words", "words", "words", "", ""});
        add_list(parts_list_title, parts_cells(sheet_), {"words", "words", "", "", ""});
        html_ += "</section>\n";
    }

    void add_header(const BendPlan& plan, std::size_t number) {
        const bool whole = plan.pieces.size() == 1;
        html_ += fmt::format(
            "<header><div class=\"job\"><span>{}</span><span>Part {} of {}</span></div>\n<div "
            "class=\"title\"><h1>{}</h1>\n"
            "<div class=\"total\">Centreline length<b>{}</b></div><div class=\"total "
            "cut\">{}<b>{}</b></div></div></header>\n",
            title_, number, sheet_.plans.size(), markup_text(plan.path->name), tape_.length(plan.length),
            whole ? "Cut length" : "Pieces",
            whole ? tape_.length(plan.cut_length()) : std::to_string(plan.pieces.size()));
        html_ += fmt::format("<dl><dt>Stock</dt><dd>{}</dd>", markup_text(describe_material(plan, tape_)));
        const std::string bender = describe_bender(plan.path->style.bender, tape_);
        if (!bender.empty() && !plan.marks.empty())
            html_ += fmt::format("<dt>Bender</dt><dd>{}</dd>", markup_text(bender));
        html_ += "</dl>\n";
        add_problems(sheet_.project_problems);
        add_problems(plan.warnings);
        for (const std::string& note : plan.notes)
            html_ += fmt::format("<p class=\"note\">{}</p>\n", markup_text(note));
    }

    void add_bends(const BendPlan& plan, std::size_t number) {
        const Cells cells = bend_cells(plan, tape_);
        const std::size_t first_setting = first_setting_column(cells);
        std::vector<std::string_view> classes{"words"};
        classes.resize(first_setting);
        for (const std::string& heading : std::span(cells.front()).subspan(first_setting))
            classes.emplace_back(heading == "Corner mark" || heading == "Dial" ? "setting aside" : "setting");
        // The head is repeated on each page of a long table, so it says which part this is, and which way to turn it.
        html_ += fmt::format(
            "<table class=\"bends\">\n<thead>\n<tr><th class=\"group\" colspan=\"{}\">Part {} in {}, with {} "
            "rotation</th><th class=\"group setting\" colspan=\"{}\">At the bender, seen from end B</th></tr>\n",
            first_setting, number, tape_.unit_name(), name_of(plan.table->sign), classes.size() - first_setting);
        finish_table(cells, classes);
    }

    void add_pieces(const BendPlan& plan) {
        const Cells cells = piece_cells(plan, tape_);
        std::vector<std::string_view> classes(cells.front().size(), "words");
        classes.back() = "setting";
        html_ += "<table class=\"bends pieces\">\n<thead>\n";
        finish_table(cells, classes);
    }

    void add_conventions(const BendPlan& plan) {
        html_ += "<dl class=\"conventions\">\n";
        for (const auto& [topic, words] : conventions(plan))
            html_ += fmt::format("<dt>{}</dt><dd>{}</dd>\n", topic, markup_text(words));
        if (!plan.marks.empty())
            html_ += fmt::format(
                "<dt>Rounding</dt><dd>Running lengths are rounded to {}. Straights and bends are their differences, so "
                "they add up to the cut length, and equal legs may differ by that much.</dd>\n",
                tape_.step());
        html_ += "</dl>\n";
    }

    void add_part(const BendPlan& plan, std::size_t number) {
        const bool bent = !plan.marks.empty();
        html_ += fmt::format("<section class=\"{}\">\n", bent ? "bent" : "plain");
        add_header(plan, number);
        if (plan.table) html_ += part_figure(plan, tape_);
        if (plan.has_joints()) add_pieces(plan);
        if (bent) add_bends(plan, number);
        if (bent || plan.has_joints()) add_conventions(plan);
        html_ += "</section>\n";
    }

    const JobSheet& sheet_;
    Tape tape_;
    std::string title_;
    std::string html_;
};

}  // namespace

Result<std::string> html_sheet(const JobSheet& sheet, std::string_view title, const Progress& progress) {
    return check_unblocked(sheet).and_then([&] { return HtmlSheet(sheet, title).write(progress); });
}

}  // namespace tubewright
