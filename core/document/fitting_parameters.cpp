#include <array>

#include "core/document/parameter_groups.hpp"

namespace tubewright {
namespace {

constexpr auto joint_styles = std::to_array<std::string_view>({"none", "flange", "coupling", "weld"});
constexpr auto end_styles = std::to_array<std::string_view>({"none", "flange", "cap"});
constexpr auto branch_styles = std::to_array<std::string_view>({"tee", "saddle"});

}  // namespace

std::vector<Parameter<Style>> parameter_groups::fittings() {
    return {
        bind<Style>(choice("joints", "Joints", joint_styles,
                           "What joins the lengths of a round pipe: bolted flanges, couplings or weld beads.")
                        .only_for(requirements::round_pipe),
                    FIELD(fittings.joints)),
        bind<Style>(plain(ValueKind::flag, "elbow-joints", "At elbows", "Puts a joint at both ends of each elbow.")
                        .only_for(requirements::joints),
                    FIELD(fittings.at_elbows)),
        bind<Style>(length_or_zero("joint-spacing", "Spacing",
                                   "A longer stretch between fittings is divided by joints. 0 is for none.")
                        .only_for(requirements::joints),
                    FIELD(fittings.joint_spacing)),
        bind<Style>(choice("start-fitting", "Start", end_styles, "A flange or a cap on the start of an open pipe.")
                        .only_for(requirements::open_round_pipe),
                    FIELD(fittings.start)),
        bind<Style>(choice("end-fitting", "End", end_styles, "A flange or a cap on the end of an open pipe.")
                        .only_for(requirements::open_round_pipe),
                    FIELD(fittings.end)),
        bind<Style>(plain(ValueKind::flag, "brackets", "Brackets",
                          "Holds the straights from the nearest surface of a reference model, or from the ground.")
                        .only_for(requirements::round_pipe),
                    FIELD(fittings.brackets)),
        bind<Style>(length("bracket-spacing", "Spacing",
                           "The furthest apart that brackets stand on a straight. Automatic follows the pipe's size.")
                        .only_for(requirements::brackets),
                    FIELD(fittings.bracket_spacing)),
        bind<Style>(length("bracket-reach", "Reach", "A bracket with no surface this near is left out.")
                        .only_for(requirements::brackets),
                    FIELD(fittings.bracket_reach)),
        bind<Style>(choice("branch-joint", "Branch joint", branch_styles,
                           "Where this path starts or ends on another: a tee fitting, or a welded saddle.")
                        .only_for(requirements::branch),
                    FIELD(fittings.branch)),
    };
}

std::span<const Parameter<Valve>> valve_parameters() {
    using namespace parameter_groups;
    static const std::array table{
        bind<Valve>(
            {"along", "Along leg", "How far the valve is from one node to the next.", ValueKind::percent, 0, 100},
            FIELD(along)),
        bind<Valve>(angle("roll", "Turn", -360, 360, "Turns the handwheel about the pipe, from upright."), FIELD(roll)),
    };
    return table;
}

}  // namespace tubewright
