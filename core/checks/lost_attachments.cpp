#include "core/checks/lost_attachments.hpp"

#include "core/document/node_finder.hpp"
#include "core/edit/model_seats.hpp"
#include "core/problems/kinds/attachment_lost.hpp"
#include "core/sweep/section.hpp"

namespace tubewright {

std::vector<Problem> find_lost_attachments(const PathPtr& path, Models models) {
    std::vector<Problem> problems;
    const NodeFinder find(*path);
    for (const Attachment& attachment : path->attachments) {
        const OnModel* on = attachment.on_model();
        if (!on || !on->seat) continue;
        const auto model =
            std::ranges::find(models, on->seat->reference, [](const ModelPtr& each) { return each->reference.id; });
        const std::optional<NodeIndex> node = find.node(attachment.node);
        if (model == models.end() || !node || position_of(**model, *on->seat)) continue;
        const std::optional<ModelSeat> successor =
            seat_near(models, path->nodes[*node].position, 1.01 * std::abs(on->seat->gap) + 1e-4);
        problems.emplace_back(
            AttachmentLost{(*model)->name, on->seat->object, (*model)->find_object(on->seat->object) != nullptr,
                           successor},
            ProblemPlace{path, *node, path->nodes[*node].position, nominal_radius(path->style.tube.section)});
    }
    return problems;
}

}  // namespace tubewright
