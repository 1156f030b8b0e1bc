#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/fabrication/bend_plan.hpp"
#include "core/fabrication/tape.hpp"

namespace tubewright {

/// One line of a parts list.
struct PartsLine {
    enum class Group { tube, rope, fitting };
    Group group;
    std::string item;  ///< such as "EMT 1/2", "Three-strand laid rope" or "Valve"
    std::string size;
    std::size_t count = 0;  ///< of pieces or fittings
    double length = 0;      ///< of centreline; 0 for a fitting
    double cut_length = 0;
};

/// Everything that a shop is given.
struct JobSheet {
    Tape tape;
    std::vector<BendPlan> plans;
    std::vector<PartsLine> parts;
    std::vector<Problem> project_problems;  ///< those that belong to no path, such as a missing model
    std::size_t hidden_paths = 0;           ///< that it would list if they were shown

    [[nodiscard]] bool is_blocked() const;
    /// Lists the problems that keep it from being written.
    [[nodiscard]] std::vector<Problem> blockers() const;
    /// Lists every problem that the sheet prints or is blocked by, each once.
    [[nodiscard]] std::vector<Problem> problems() const;
};

/// Lists the paths that are shown, or those of them in `only`. `problems` are the whole scene's, as `find_problems` or
/// `find_all_problems` gives them. Sizes in its words are written with the tape.
[[nodiscard]] JobSheet job_sheet(const Scene& scene, std::span<const Problem> problems, const Tape& tape,
                                 const std::optional<std::set<PathId>>& only = {});

/// Says what a part is made of, as the parts list has it.
[[nodiscard]] PartsLine material_of(const BendPlan& plan, const Tape& tape);

}  // namespace tubewright
