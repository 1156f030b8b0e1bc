#pragma once

#include <optional>
#include <vector>

#include "app/editor/linked_model.hpp"
#include "core/problems/problem.hpp"

namespace tubewright {

/// The models that a document's references have loaded as, and the errors of those that would not load.
class ScenerySet {
public:
    /// Chooses the models to show, and forgets those that no reference wants. It returns true if the models or
    /// their problems changed.
    bool show(std::span<const Reference> references);
    [[nodiscard]] Models shown() const { return shown_; }
    /// This has the hidden models too, which brackets still reach for.
    [[nodiscard]] Models all() const { return all_; }
    /// Lists the references that nothing is checked against, because they are hidden or would not load.
    [[nodiscard]] std::vector<Problem> problems() const;
    /// Whether a model is still to be loaded or reloaded, so that a lack of problems proves nothing yet.
    [[nodiscard]] bool is_loading() const { return has_untried_ || !stale_.empty(); }
    /// This goes up whenever `show` returns true.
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
    /// Each has the error of its loading, or none if it is hidden.
    std::vector<std::pair<Reference, std::optional<std::string>>> left_out_;
    bool has_untried_ = false;
    std::uint64_t revision_ = 0;
};

}  // namespace tubewright
