#include "app/editor/scenery_set.hpp"

namespace tubewright {

bool ScenerySet::show(std::span<const Reference> references) {
    std::erase_if(loaded_, [&](const LinkedModel& entry) {
        return std::ranges::none_of(references,
                                    [&](const Reference& wanted) { return loads_alike(entry.reference, wanted); });
    });
    std::vector<ModelPtr> models;
    std::vector<ModelPtr> all;
    for (const Reference& reference : references) {
        const Result<ModelPtr>* model = find(reference);
        if (!model || !*model) continue;
        all.push_back(**model);
        if (!reference.hidden) models.push_back(**model);
    }
    if (models == shown_ && all == all_) return false;
    all_ = std::move(all);
    shown_ = std::move(models);
    ++revision_;
    return true;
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
