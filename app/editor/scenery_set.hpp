#pragma once

#include <optional>
#include <vector>

#include "app/editor/linked_model.hpp"

namespace tubewright {

/// The models that a document's references have loaded as, and the errors of those that would not load.
class ScenerySet {
public:
    /// Chooses the models to show, and forgets those that no reference wants. It returns true if they changed.
    bool show(std::span<const Reference> references);
    [[nodiscard]] Models shown() const { return shown_; }
    /// This has the hidden models too, which brackets still reach for.
    [[nodiscard]] Models all() const { return all_; }
    /// This goes up when the shown models change.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }

    /// Returns null if loading the reference has not been tried.
    [[nodiscard]] const Result<ModelPtr>* find(const Reference& reference) const;
    [[nodiscard]] const std::vector<LinkedModel>& loaded() const { return loaded_; }
    /// Replaces whatever the same reference loaded as before.
    void store(LinkedModel linked);
    /// Returns the first reference that has not been tried.
    [[nodiscard]] std::optional<Reference> next_to_load(std::span<const Reference> references) const;
    /// Makes every reference load afresh.
    void clear() { loaded_.clear(); }

    /// Names the references whose files have changed since they were loaded. Their old models are still shown.
    void set_stale(std::vector<Reference> stale) { stale_ = std::move(stale); }
    [[nodiscard]] bool is_stale(const Reference& reference) const;

private:
    std::vector<LinkedModel> loaded_;
    std::vector<Reference> stale_;
    std::vector<ModelPtr> shown_;
    std::vector<ModelPtr> all_;
    std::uint64_t revision_ = 0;
};

}  // namespace tubewright
