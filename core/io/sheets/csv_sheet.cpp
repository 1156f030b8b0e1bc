#include <fmt/format.h>

#include "core/fabrication/bender_settings.hpp"
#include "core/io/files/escapes.hpp"
#include "core/io/files/parts_list_title.hpp"
#include "core/io/sheets.hpp"
#include "core/io/sheets/wording.hpp"

namespace tubewright {
namespace {

/// Numbers are always decimals, because a spreadsheet takes 3/16 for a date.
std::string number(double value) {
    return format_number(std::round(value * 1e6) / 1e6, 15);
}

class CsvSheet {
public:
    explicit CsvSheet(const JobSheet& sheet) : sheet_(sheet) {}

    std::string write() && {
        // Without a byte-order mark, Excel does not read the file as UTF-8.
        text_ = fmt::format(
            "\ufeffPart,Bend,Straight [{0}],Rotation [deg],Angle [deg],Radius [{0}],Start mark [{0}],Corner mark "
            "[{0}],Bend to [deg],Rotation sign,"
            "Centreline length [{0}],Cut length [{0}],Diameter [{0}],Wall [{0}],Stock,Bender,Notes\r\n",
            symbol_of(sheet_.tape.unit));
        for (const BendPlan& plan : sheet_.plans) add_part(plan);
        add_parts_list();
        text_ += "\r\n";
        for (const Problem& problem : sheet_.project_problems)
            text_ += fmt::format("Project,{}\r\n", csv_text(describe_on_sheet(problem, sheet_.tape)));
        for (const auto& [topic, words] : conventions(sheet_))
            text_ += fmt::format("{},{}\r\n", topic, csv_text(words));
        return std::move(text_);
    }

private:
    [[nodiscard]] std::string length(std::optional<double> metres) const {
        return metres ? number(from_metres(*metres, sheet_.tape.unit)) : "";
    }

    void add_part(const BendPlan& plan) {
        const Style& style = plan.path->style;
        const bool round = plan.tube_radius && style.tube.section.shape == SectionShape::circle;
        const std::string made_of =
            fmt::format("{},{},{},{}", round ? length(2 * *plan.tube_radius) : "", length(style.tube.section.wall),
                        csv_text(material_of(plan, sheet_.tape).item),
                        csv_text(plan.table ? describe_bender(style.bender, sheet_.tape) : ""));
        for (std::size_t i = 0; i < plan.pieces.size(); ++i) add_piece(plan, i, made_of);
    }

    /// Adds a row for each bend, and a last one with the last straight and all that is said of the whole piece.
    void add_piece(const BendPlan& plan, std::size_t index, std::string_view made_of) {
        const CutPiece& piece = plan.pieces[index];
        const std::string name = csv_text(describe_piece(plan, index));
        double from = 0;
        for (std::size_t i = piece.first_bend; i < piece.end_bend; ++i) {
            const BendRow& bend = plan.table->bends[i];
            const BendMarks& marks = plan.marks[i];
            text_ += fmt::format("{},{},{},{},{},{},{},{},{},{},,,,,,,\r\n", name, i + 1, length(marks.start - from),
                                 number(bend.rotation), number(bend.angle), length(bend.radius), length(marks.mark),
                                 length(marks.corner), number(marks.bend_to), name_of(plan.table->sign));
            from = marks.end;
        }
        text_ += fmt::format("{},{},{},,,,,,,,{},{},{},{}\r\n", name, plan.table ? "end" : "none",
                             plan.table ? length(piece.cut_length - from) : "", length(piece.length()),
                             length(piece.cut_length), made_of, csv_text(notes_on(plan, index)));
    }

    /// The part's own notes go with its last piece.
    [[nodiscard]] std::string notes_on(const BendPlan& plan, std::size_t index) const {
        const CutPiece& piece = plan.pieces[index];
        std::vector<std::string> notes;
        if (!plan.table) notes.push_back(describe_reason(plan));
        if (plan.has_joints())
            notes.push_back(fmt::format("From: {}. To: {}.", describe_end(piece, 0, sheet_.tape),
                                        describe_end(piece, 1, sheet_.tape)));
        if (index + 1 == plan.pieces.size()) {
            for (const Problem& problem : plan.warnings) notes.push_back(describe_on_sheet(problem, sheet_.tape));
            notes.insert(notes.end(), plan.notes.begin(), plan.notes.end());
        }
        return fmt::format("{}", fmt::join(notes, " "));
    }

    void add_parts_list() {
        text_ += fmt::format("\r\n{0}\r\nItem,Size,Count,Centreline length [{1}],Cut length [{1}]\r\n",
                             parts_list_title, symbol_of(sheet_.tape.unit));
        for (const PartsLine& line : sheet_.parts) {
            const std::string lengths =
                line.group == PartsLine::Group::fitting ? "," : length(line.length) + ',' + length(line.cut_length);
            text_ += fmt::format("{},{},{},{}\r\n", csv_text(line.item), csv_text(line.size), line.count, lengths);
        }
    }

    const JobSheet& sheet_;
    std::string text_;
};

}  // namespace

Result<std::string> csv_sheet(const JobSheet& sheet) {
    return check_unblocked(sheet).transform([&] { return CsvSheet(sheet).write(); });
}

}  // namespace tubewright
