#pragma once

#include "core/fabrication/job_sheet.hpp"

/// What every form of sheet says, so that they all say the same.
namespace tubewright {

/// Cells of plain text, with the headings in the first row.
using Cells = std::vector<std::vector<std::string>>;

/// Gives the piece's straights, each as the difference of two rounded running lengths, so that rounding never adds up.
[[nodiscard]] std::vector<double> taped_straights(const BendPlan& plan, const CutPiece& piece, const Tape& tape);

/// Each piece that is bent gets a row for each bend, and one for its end. The plan must have a table.
[[nodiscard]] Cells bend_cells(const BendPlan& plan, const Tape& tape);
/// The columns of `bend_cells` from this one on are what the bender is set to. Those before describe the part.
[[nodiscard]] std::size_t first_setting_column(const Cells& cells);
/// Each piece gets a row.
[[nodiscard]] Cells piece_cells(const BendPlan& plan, const Tape& tape);
[[nodiscard]] Cells parts_cells(const JobSheet& sheet);

/// Gives the path's name, and the piece's too if the pieces are listed.
[[nodiscard]] std::string describe_piece(const BendPlan& plan, std::size_t index);
/// Says what a piece's start or end meets, such as "End A", "Weld" or "Valve (33.0 mm taken off)".
[[nodiscard]] std::string describe_end(const CutPiece& piece, std::size_t end, const Tape& tape);
/// Names the stock, such as "EMT 1/2: Ø0.706 in, wall 0.042 in".
[[nodiscard]] std::string describe_material(const BendPlan& plan, const Tape& tape);
/// Gives the bender's name and the settings that it has. The text is empty if it has none.
[[nodiscard]] std::string describe_bender(const Bender& bender, const Tape& tape);
/// Says in a sentence why the path has no table.
[[nodiscard]] std::string describe_reason(const BendPlan& plan);

struct Convention {
    std::string_view topic;
    std::string text;

    bool operator==(const Convention&) const = default;
};

/// Explains what the part's numbers mean.
[[nodiscard]] std::vector<Convention> conventions(const BendPlan& plan);
/// Gathers the conventions of all the parts that can be made, each once.
[[nodiscard]] std::vector<Convention> conventions(const JobSheet& sheet);

/// Writes a problem as a sheet has it, such as "Problem: Pipe 1, node 3: clash: The tube runs into wall.obj."
[[nodiscard]] std::string describe_on_sheet(const Problem& problem, const Tape& tape);

/// Fails with the first problem that blocks the sheet, if there is any.
[[nodiscard]] Result<> check_unblocked(const JobSheet& sheet);

}  // namespace tubewright
