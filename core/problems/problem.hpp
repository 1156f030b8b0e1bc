#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/document/document.hpp"
#include "core/document/units.hpp"
#include "core/world/body.hpp"

/// The one list of what is wrong with a project. The Problems panel, the command line and the sheets all read it.
///
/// Each kind of problem is a struct in core/problems/kinds, which holds its details and words its message, and a row
/// of the table in kinds.cpp.
namespace tubewright {

/// A detail of a problem that scripts can read in the JSON. A `double` is a length in metres.
struct Fact {
    std::string_view key;
    std::variant<double, NodeIndex, std::string> value;
};

/// A change that cures a problem. It suits the document only while the problem's path is as it was found.
struct Fix {
    std::string label;  ///< such as "Use 10 mm, the largest that fits"
    std::function<void(Document&)> edit;
};

/// A sheet is either not written while a part has the problem, or is written with the problem printed on it.
enum class OnSheet { blocks, warns };

/// One row of the table in kinds.cpp.
struct ProblemKind {
    std::string_view name;   ///< as in the JSON, such as "bend-does-not-fit"
    std::string_view title;  ///< the few words that label it in the view
    OnSheet on_sheet;
    std::string (*describe)(const Problem&, Unit);
    std::vector<Fact> (*facts)(const Problem&);
    std::vector<Fix> (*fixes)(const Problem&, Unit);
};

/// Where a problem is. A problem of the whole project, such as a missing model, has no path and leaves all this unset.
struct ProblemPlace {
    PathPtr path;
    NodeIndex node = 0;  ///< the nearest, or the first of a run
    Vec3 position{};
    double size = 0;  ///< the tube's bounding radius there
};

/// Something that keeps a project from being what was asked for. A long run of the same problem is one entry.
struct Problem : ProblemPlace {
    const ProblemKind* kind;
    NodeIndex last_node;  ///< of a run; otherwise `node`
    PathPtr other_path;   ///< a second path that has a share in it, or null

    template <class Details>
    Problem(Details details, ProblemPlace place)
        : ProblemPlace(std::move(place)),
          kind(&Details::kind),
          last_node(node),
          details_(std::make_shared<const Details>(std::move(details))) {}

    /// The details, or null if the problem is of another kind.
    template <class Details>
    [[nodiscard]] const Details* as() const {
        return kind == &Details::kind ? static_cast<const Details*>(details_.get()) : nullptr;
    }

    template <class Details>
    void set(Details details) {
        kind = &Details::kind;
        details_ = std::make_shared<const Details>(std::move(details));
    }

private:
    std::shared_ptr<const void> details_;  ///< shared, so that a long list is cheap to copy
};

[[nodiscard]] inline std::string_view name_of(const ProblemKind* kind) {
    return kind->name;
}

/// One or two sentences that say what is wrong. They do not name the problem's own path.
[[nodiscard]] inline std::string describe(const Problem& problem, Unit unit) {
    return problem.kind->describe(problem, unit);
}

[[nodiscard]] inline std::vector<Fact> facts_of(const Problem& problem) {
    return problem.kind->facts(problem);
}

/// The list is empty if no cure is obvious.
[[nodiscard]] inline std::vector<Fix> fixes_for(const Problem& problem, Unit unit) {
    return problem.kind->fixes(problem, unit);
}

/// Such as "Pipe 1, node 3" or "Pipe 1, nodes 3 to 9". Nodes count from 0. With no path it is "Project".
[[nodiscard]] std::string describe_place(const Problem& problem);

/// Such as "Pipe 1, node 3: tight-bend: ...".
[[nodiscard]] std::string problem_line(const Problem& problem, Unit unit);

}  // namespace tubewright
