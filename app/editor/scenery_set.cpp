#include "app/editor/scenery_set.hpp"

#include "core/problems/kinds/hidden_model.hpp"
#include "core/problems/kinds/missing_model.hpp"

namespace tubewright {

bool ScenerySet::show(std::span<const Reference> references) {
    std::erase_if(loaded_, [&](const LinkedModel& entry) {
        return std::ranges::none_of(references,
                                    [&](const Reference& wanted) { return loads_alike(entry.reference, wanted); });
    });
    std::vector<ModelPtr> models;
    std::vector<ModelPtr> all;
    decltype(left_out_) left_out;
    has_untried_ = next_to_load(references).has_value();
    for (const Reference& reference : references) {
        const Result<ModelPtr>* model = find(reference);
        if (reference.hidden) {
            left_out.emplace_back(reference, std::nullopt);
        } else if (model && !*model) {
            left_out.emplace_back(reference, model->error().message);
        }
        if (!model || !*model) continue;
        all.push_back(**model);
        if (!reference.hidden) models.push_back(**model);
    }
    if (models == shown_ && all == all_ && left_out == left_out_) return false;
    left_out_ = std::move(left_out);
    all_ = std::move(all);
    shown_ = std::move(models);
    ++revision_;
    return true;
}

std::vector<Problem> ScenerySet::problems() const {
    std::vector<Problem> problems;
    problems.reserve(left_out_.size());
    for (const auto& [reference, error] : left_out_)
        problems.push_back(error ? Problem(MissingModel{reference, *error}, {}) : Problem(HiddenModel{reference}, {}));
    return problems;
}

const Result<ModelPtr>* ScenerySet::find(const Reference& reference) const {
    const auto found = std::ranges::find_if(
        loaded_, [&](const LinkedModel& entry) { return loads_alike(entry.reference, reference); });
    return found == loaded_.end() ? nullptr : &found->model;
}

void ScenerySet::store(LinkedModel linked) {
    std::erase_if(loaded_, [&](const LinkedModel& entry) { return loads_alike(entry.reference, linked.reference); });
    loaded_.push_back(std::move(linked));
}

bool ScenerySet::is_stale(const Reference& reference) const {
    return std::ranges::any_of(stale_, [&](const Reference& stale) { return loads_alike(stale, reference); });
}

std::optional<Reference> ScenerySet::next_to_load(std::span<const Reference> references) const {
    const auto found = std::ranges::find_if(references, [this](const Reference& r) { return !find(r); });
    return found == references.end() ? std::nullopt : std::optional(*found);
}

}  // namespace tubewright
