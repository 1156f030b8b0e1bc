#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/document/path.hpp"
#include "core/document/units.hpp"
#include "core/sweep/skeleton.hpp"

namespace tubewright {

struct Problem;

/// A path and its skeleton: immutable, so problems can be looked for on another thread.
struct Body {
    PathPtr path;
    std::shared_ptr<const Skeleton> skeleton;
    /// Set only on a body that stands for the path's fittings, whose skeleton is their envelopes: those that had no
    /// room.
    std::shared_ptr<const std::vector<Problem>> misfits;

    [[nodiscard]] bool is_fittings() const { return misfits != nullptr; }
};

enum class ProblemKind {
    bend_does_not_fit,
    tight_bend,
    reversal,
    clash,
    low_precision,
    short_grip,
    fitting_does_not_fit,
    wrong_die
};

/// Something that keeps a tube from being what was asked for. A long run of the same problem is one entry.
struct Problem {
    ProblemKind kind = ProblemKind::clash;
    PathPtr path;
    NodeIndex node = 0;       ///< the nearest, or the first of a run
    NodeIndex last_node = 0;  ///< of a run; otherwise `node`
    Vec3 position{};
    double size = 0;                   ///< the tube's bounding radius there
    bool certain = true;               ///< false where a bounding circle stood in for the section
    std::optional<double> radius;      ///< of the bend: the one asked for if it does not fit, else the one it has
    std::optional<double> max_radius;  ///< the largest bend radius that fits; unset except at an elbow
    PathPtr other_path;                ///< of a clash; null if it is with scenery
    NodeIndex other_node = 0;
    std::string scenery;        ///< the name of the model that a clash is with
    double clearance = 0;       ///< of a clash in which the two do not touch
    bool by_fitting = false;    ///< the clash is of one of the path's fittings
    bool with_fitting = false;  ///< and with one of the other's
    double straight = 0;        ///< the length of a straight that is too short
    double needed = 0;          ///< and the length that it needs; or the radius of the die that a bend does not match
};

/// Such as "bend-does-not-fit".
[[nodiscard]] std::string_view name_of(ProblemKind kind);

/// A sentence that says what is wrong. It does not name the problem's own path or node.
[[nodiscard]] std::string describe(const Problem& problem, Unit unit);

/// Such as "Pipe 1, node 3" or "Pipe 1, nodes 3 to 9". Nodes count from 0.
[[nodiscard]] std::string describe_place(const Problem& problem);

}  // namespace tubewright
