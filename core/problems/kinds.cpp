// The table of problem kinds. A kind that has no row here fails to link.

#include "core/problems/kinds/attachment_lost.hpp"
#include "core/problems/kinds/bad_gain.hpp"
#include "core/problems/kinds/bend_does_not_fit.hpp"
#include "core/problems/kinds/clash.hpp"
#include "core/problems/kinds/corner_not_rounded.hpp"
#include "core/problems/kinds/fitting_does_not_fit.hpp"
#include "core/problems/kinds/fitting_moved.hpp"
#include "core/problems/kinds/gain_on_two_dies.hpp"
#include "core/problems/kinds/hidden_model.hpp"
#include "core/problems/kinds/low_precision.hpp"
#include "core/problems/kinds/mark_off_tube.hpp"
#include "core/problems/kinds/missing_model.hpp"
#include "core/problems/kinds/mitre_does_not_fit.hpp"
#include "core/problems/kinds/reversal.hpp"
#include "core/problems/kinds/short_grip.hpp"
#include "core/problems/kinds/tight_bend.hpp"
#include "core/problems/kinds/tight_die.hpp"
#include "core/problems/kinds/wrong_die.hpp"

namespace tubewright {
namespace {

/// `Details` must have a `describe`. It may also have `facts` for the JSON, and `fixes`.
template <class Details>
constexpr ProblemKind row(std::string_view name, std::string_view title, OnSheet on_sheet) {
    const auto words = [](const Problem& problem, Unit unit) { return problem.as<Details>()->describe(problem, unit); };
    const auto facts = []([[maybe_unused]] const Problem& problem) -> std::vector<Fact> {
        if constexpr (requires { &Details::facts; }) return problem.as<Details>()->facts();
        return {};
    };
    const auto fixes = []([[maybe_unused]] const Problem& problem, [[maybe_unused]] Unit unit) -> std::vector<Fix> {
        if constexpr (requires { &Details::fixes; }) return problem.as<Details>()->fixes(problem, unit);
        return {};
    };
    return {name, title, on_sheet, words, facts, fixes};
}

}  // namespace

constinit const ProblemKind BendDoesNotFit::kind =
    row<BendDoesNotFit>("bend-does-not-fit", "bend does not fit", OnSheet::blocks);
constinit const ProblemKind MitreDoesNotFit::kind =
    row<MitreDoesNotFit>("bend-does-not-fit", "mitre does not fit", OnSheet::blocks);
constinit const ProblemKind CornerNotRounded::kind =
    row<CornerNotRounded>("bend-does-not-fit", "corner not rounded", OnSheet::blocks);
constinit const ProblemKind TightBend::kind = row<TightBend>("tight-bend", "tight bend", OnSheet::blocks);
constinit const ProblemKind Reversal::kind = row<Reversal>("reversal", "reversal", OnSheet::blocks);
constinit const ProblemKind Clash::kind = row<Clash>("clash", "clash", OnSheet::warns);
constinit const ProblemKind MissingModel::kind = row<MissingModel>("missing-model", "missing model", OnSheet::warns);
constinit const ProblemKind HiddenModel::kind = row<HiddenModel>("hidden-model", "hidden model", OnSheet::warns);
constinit const ProblemKind LowPrecision::kind = row<LowPrecision>("low-precision", "low precision", OnSheet::warns);
constinit const ProblemKind FittingDoesNotFit::kind =
    row<FittingDoesNotFit>("fitting-does-not-fit", "fitting does not fit", OnSheet::blocks);
constinit const ProblemKind FittingMoved::kind = row<FittingMoved>("fitting-moved", "valve moved", OnSheet::blocks);
constinit const ProblemKind AttachmentLost::kind =
    row<AttachmentLost>("attachment-lost", "attachment lost", OnSheet::warns);
constinit const ProblemKind ShortGrip::kind = row<ShortGrip>("short-grip", "short grip", OnSheet::blocks);
constinit const ProblemKind WrongDie::kind = row<WrongDie>("wrong-die", "wrong die", OnSheet::blocks);
constinit const ProblemKind TightDie::kind = row<TightDie>("tight-die", "die too tight", OnSheet::blocks);
constinit const ProblemKind BadGain::kind = row<BadGain>("bad-gain", "bad gain", OnSheet::blocks);
constinit const ProblemKind GainOnTwoDies::kind = row<GainOnTwoDies>("bad-gain", "bad gain", OnSheet::blocks);
constinit const ProblemKind MarkOffTube::kind = row<MarkOffTube>("mark-off-tube", "mark off the tube", OnSheet::blocks);

}  // namespace tubewright
