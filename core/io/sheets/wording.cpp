#include "core/io/sheets/wording.hpp"

#include <fmt/format.h>

#include "core/document/text.hpp"
#include "core/fabrication/bender_settings.hpp"
#include "core/problems/kinds/missing_model.hpp"

namespace tubewright {
namespace {

/// Says which way the hands turn the tube, which is the same whichever sign the table is in.
std::string turn_of_tube(double rotation, RotationSign sign) {
    const std::string size = format_rotation(std::abs(rotation));
    if (size == "0") return "none";
    if (size == "180") return "180°";
    return fmt::format("{}° {}", size.substr(1), (rotation > 0) == (sign == RotationSign::right_handed) ? "CW" : "CCW");
}

std::string dial_reading(double dial) {
    return format_number(std::fmod(std::round(dial * 10), 3600) / 10) + "°";
}

bool has_corner_marks(const BendPlan& plan) {
    return std::ranges::any_of(plan.marks, [](const BendMarks& marks) { return marks.corner.has_value(); });
}

std::ptrdiff_t column_of(const Cells& cells, std::string_view heading) {
    return std::ranges::find(cells.front(), heading) - cells.front().begin();
}

void drop_column(Cells& cells, std::string_view heading) {
    const std::ptrdiff_t column = column_of(cells, heading);
    for (std::vector<std::string>& row : cells) row.erase(row.begin() + column);
}

std::vector<Convention> bending_conventions(const Bender& bender, bool jointed) {
    const bool right = bender.rotation_sign == RotationSign::right_handed;
    return {
        {"Marks",
         fmt::format("Measure them all from {} on the straight tube, and bend in order from that end. A start mark "
                     "is where the bend begins{}",
                     jointed ? "the start of their piece" : "end A",
                     bender.die_offset == 0 ? ". A corner mark, up to 90°, is where its straights would meet, for a "
                                              "hand bender with angle marks. Use one kind or the other."
                                            : ", less the die offset, so it lines up with the die's own mark.")},
        {"Rotation",
         fmt::format(
             "The sign is {}. Stand at end B, the unbent end, and look toward the die: before the bend, turn "
             "the tube {} for a positive rotation. The other way makes a mirror image. The dial counts from {}.",
             name_of(bender.rotation_sign), right ? "clockwise (CW)" : "counter-clockwise (CCW)",
             jointed ? "each piece's first bend, whose own rotation is set as the run is put together" : "bend 1")},
        {"Angles", bender.springback > 0 || bender.springback_angle > 0
                       ? "An angle is how far the finished tube turns. Bend to is that angle plus the springback "
                         "percentage of it, plus any fixed springback."
                       : "An angle is how far the finished tube turns. No springback is allowed for."},
        {"Lengths",
         fmt::format(
             "Straights run between tangent points, and radii are to the centreline. {}",
             bender.gain
                 ? "A right angle uses two radii of tube less the measured gain, and other angles use it in proportion."
                 : "No stretch is allowed for, so the cut length is the centreline's.")},
    };
}

}  // namespace

std::vector<double> taped_straights(const BendPlan& plan, const CutPiece& piece, const Tape& tape) {
    std::vector<double> straights;
    double from = 0;
    for (const BendMarks& marks : std::span(plan.marks).subspan(piece.first_bend, piece.bend_count())) {
        straights.push_back(tape.rounded(marks.start) - from);
        from = tape.rounded(marks.end);
    }
    straights.push_back(tape.rounded(piece.cut_length) - from);
    return straights;
}

Cells bend_cells(const BendPlan& plan, const Tape& tape) {
    const BendTable& table = *plan.table;
    const bool jointed = plan.has_joints();
    bool needs_dial = false;
    Cells cells{{"Piece", "Bend", "Straight", "Rotation", "Angle", "Radius", "In bend", "Start mark", "Corner mark",
                 "Turn tube", "Dial", "Bend to"}};
    for (std::size_t index = 0; index < plan.pieces.size(); ++index) {
        const CutPiece& piece = plan.pieces[index];
        if (piece.bend_count() == 0) continue;
        const std::vector<double> straights = taped_straights(plan, piece, tape);
        for (std::size_t i = piece.first_bend; i < piece.end_bend; ++i) {
            const BendRow& bend = table.bends[i];
            const BendMarks& marks = plan.marks[i];
            cells.push_back({piece_name(index), std::to_string(i + 1), tape.number(straights[i - piece.first_bend]),
                             format_rotation(bend.rotation) + "°", format_angle(bend.angle) + "°",
                             tape.size(bend.radius), tape.number(tape.rounded(marks.end) - tape.rounded(marks.start)),
                             tape.number(marks.mark), marks.corner ? tape.number(*marks.corner) : "",
                             turn_of_tube(i == piece.first_bend ? 0 : bend.rotation, table.sign),
                             dial_reading(marks.dial), format_angle(marks.bend_to) + "°"});
            needs_dial = needs_dial || std::abs(std::remainder(marks.dial, 180)) >= slightest_bend;
        }
        cells.push_back({"", jointed ? "End" : "End B", tape.number(straights.back())});
        cells.back().resize(cells.front().size());
    }
    if (!jointed) drop_column(cells, "Piece");
    if (!has_corner_marks(plan)) drop_column(cells, "Corner mark");
    if (!needs_dial) drop_column(cells, "Dial");
    return cells;
}

std::size_t first_setting_column(const Cells& cells) {
    return static_cast<std::size_t>(column_of(cells, "Start mark"));
}

Cells piece_cells(const BendPlan& plan, const Tape& tape) {
    Cells cells{{"Piece", "From", "To", "Bends", "Cut length"}};
    for (const CutPiece& piece : plan.pieces) {
        std::string bends = piece.bend_count() > 0 ? fmt::format("No. {}", piece.first_bend + 1) : "";
        if (piece.bend_count() > 1) bends += fmt::format(" to {}", piece.end_bend);
        cells.push_back({piece_name(cells.size() - 1), describe_end(piece, 0, tape), describe_end(piece, 1, tape),
                         bends, tape.length(piece.cut_length)});
    }
    if (plan.marks.empty()) drop_column(cells, "Bends");
    return cells;
}

Cells parts_cells(const JobSheet& sheet) {
    Cells cells{{"Item", "Size", "Count", "Centreline length", "Cut length"}};
    for (const PartsLine& line : sheet.parts) {
        const auto length = [&](double metres) {
            return line.group == PartsLine::Group::fitting ? "" : sheet.tape.length(metres);
        };
        cells.push_back(
            {line.item, line.size, std::to_string(line.count), length(line.length), length(line.cut_length)});
    }
    return cells;
}

std::string describe_piece(const BendPlan& plan, std::size_t index) {
    return plan.lists_pieces() ? fmt::format("{} {}", plan.path->name, piece_name(index)) : plan.path->name;
}

std::string describe_end(const CutPiece& piece, std::size_t end, const Tape& tape) {
    const CutEnd& at = piece.ends[end];
    if (!at.fitting) return fmt::format("End {}", "AB"[end]);
    const std::string name(name_of(*at.fitting));
    return at.take_off > 0 ? fmt::format("{} ({} taken off)", name, tape.length(at.take_off)) : name;
}

std::string describe_material(const BendPlan& plan, const Tape& tape) {
    const PartsLine line = material_of(plan, tape);
    return fmt::format("{}: {}", line.item, line.size);
}

std::string describe_bender(const Bender& bender, const Tape& tape) {
    std::vector<std::string> facts;
    const auto add_length = [&](std::string_view name, double metres) {
        facts.push_back(fmt::format("{} {} {}", name, tape.size(metres), symbol_of(tape.unit)));
    };
    if (bender.die_radius) add_length("die radius", *bender.die_radius);
    if (bender.die_offset != 0) add_length("die offset", bender.die_offset);
    if (bender.shortest_grip > 0) add_length("shortest grip", bender.shortest_grip);
    if (bender.gain) add_length("right-angle gain", *bender.gain);
    if (bender.springback > 0) facts.push_back(fmt::format("springback {}%", format_number(bender.springback)));
    if (bender.springback_angle > 0)
        facts.push_back(fmt::format("fixed springback {}°", format_number(bender.springback_angle)));
    return fmt::format("{}{}{}", one_line(bender.name), bender.name.empty() || facts.empty() ? "" : ": ",
                       fmt::join(facts, ", "));
}

std::string describe_reason(const BendPlan& plan) {
    return fmt::format("Length only: {}.", plan.reason);
}

std::vector<Convention> conventions(const BendPlan& plan) {
    std::vector<Convention> all;
    if (!plan.marks.empty()) all = bending_conventions(plan.path->style.bender, plan.has_joints());
    if (!plan.has_joints()) return all;
    all.insert(
        all.begin(),
        {"Pieces",
         "Each starts at its end nearer A. It runs to the middle of a weld, a coupling or a pair of slip-on "
         "flanges, with no gap or gasket. At a valve or a tee it stops short of the centre by the length "
         "that has been taken off, which is that of the fitting as drawn: check it against the one that you buy."});
    return all;
}

std::vector<Convention> conventions(const JobSheet& sheet) {
    std::vector<Convention> all;
    for (const BendPlan& plan : sheet.plans) {
        if (plan.is_blocked()) continue;
        for (Convention& convention : conventions(plan)) {
            if (std::ranges::count(all, convention) == 0) all.push_back(std::move(convention));
        }
    }
    return all;
}

std::string describe_on_sheet(const Problem& problem, const Tape& tape) {
    std::string line = problem_line(problem, tape.unit);
    // A sheet is handed on, so it does not show the folders of the computer that made it.
    if (const auto* missing = problem.as<MissingModel>()) {
        const std::filesystem::path folder = std::filesystem::path(missing->reference.file.path).parent_path();
        if (folder.has_relative_path()) line = replaced(line, one_line((folder / "").string()), "");
    }
    return "Problem: " + line;
}

Result<> check_unblocked(const JobSheet& sheet) {
    if (const std::vector<Problem> blockers = sheet.blockers(); !blockers.empty())
        return fail(problem_line(blockers.front(), sheet.tape.unit));
    return {};
}

}  // namespace tubewright
