#include <fmt/core.h>

#include "core/document/text.hpp"
#include "core/fabrication/bender_settings.hpp"
#include "core/io/files/parts_list_title.hpp"
#include "core/io/sheets.hpp"
#include "core/io/sheets/wording.hpp"

namespace tubewright {
namespace {

/// Counts characters, not bytes.
std::size_t width_of(std::string_view text) {
    return static_cast<std::size_t>(std::ranges::count_if(text, [](char c) { return (c & 0xc0) != 0x80; }));
}

/// The first columns hold words, and the rest numbers, which line up on the right.
void add_table(std::string& text, const Cells& cells, std::size_t word_columns) {
    std::vector<std::size_t> widths(cells.front().size());
    for (const std::vector<std::string>& row : cells) {
        for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], width_of(row[i]));
    }
    for (const std::vector<std::string>& row : cells) {
        for (std::size_t i = 0; i < row.size(); ++i) {
            const std::string padding(widths[i] - width_of(row[i]), ' ');
            text += "  " + (i < word_columns ? row[i] + padding : padding + row[i]);
        }
        text.erase(text.find_last_not_of(' ') + 1);
        text += '\n';
    }
}

void add_part(std::string& text, const BendPlan& plan, const Tape& tape) {
    text += fmt::format("{}\n  {}\n", one_line(plan.path->name), describe_material(plan, tape));
    for (const Problem& problem : plan.blockers)
        text += fmt::format("  Cannot be made: {}\n", problem_line(problem, tape.unit));
    for (const Problem& problem : plan.warnings) text += fmt::format("  {}\n", describe_on_sheet(problem, tape));
    if (plan.is_blocked()) return;
    if (plan.lists_pieces()) {
        text += fmt::format("  {}, centreline length {}\n", format_count(plan.pieces.size(), "piece"),
                            tape.length(plan.length));
        add_table(text, piece_cells(plan, tape), 3);
    } else if (!plan.table) {
        text += fmt::format("  {} long\n", tape.length(plan.length));
    } else {
        text += fmt::format("  Cut length {}, centreline length {}\n", tape.length(plan.cut_length()),
                            tape.length(plan.length));
    }
    if (!plan.table) text += fmt::format("  {}\n", describe_reason(plan));
    if (!plan.marks.empty()) {
        const Bender& bender = plan.path->style.bender;
        const std::string facts = describe_bender(bender, tape);
        text +=
            fmt::format("  Bender: {}{}{} rotation\n", facts, facts.empty() ? "" : ", ", name_of(bender.rotation_sign));
        add_table(text, bend_cells(plan, tape), 1);
    }
    for (const std::string& note : plan.notes) text += fmt::format("  Note: {}\n", note);
}

void add_wrapped(std::string& text, std::string_view paragraph) {
    constexpr std::size_t width = 100;
    for (std::string_view indent; !paragraph.empty(); indent = "  ") {
        const std::size_t end = paragraph.size() <= width ? paragraph.size() : paragraph.rfind(' ', width);
        text += fmt::format("{}{}\n", indent, paragraph.substr(0, end));
        paragraph = trimmed(paragraph.substr(end));
    }
}

}  // namespace

std::string text_sheet(const JobSheet& sheet) {
    std::string text;
    for (const Problem& problem : sheet.project_problems) text += describe_on_sheet(problem, sheet.tape) + "\n\n";
    for (const BendPlan& plan : sheet.plans) {
        add_part(text, plan, sheet.tape);
        text += '\n';
    }
    if (!sheet.is_blocked()) {
        text += fmt::format("{}\n", parts_list_title);
        add_table(text, parts_cells(sheet), 2);
        text += '\n';
    }
    for (const auto& [topic, words] : conventions(sheet)) add_wrapped(text, fmt::format("{}: {}", topic, words));
    text.erase(text.find_last_not_of('\n') + 1);
    return text + '\n';
}

}  // namespace tubewright
