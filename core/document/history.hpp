#pragma once

#include <deque>
#include <optional>
#include <string>
#include <string_view>

#include "core/document/document.hpp"

namespace tubewright {

/// A document and its undo steps: labelled snapshots that share whatever an edit left alone.
/// An edit is any number of previews, then a commit or a cancel, so that a whole drag is one step.
class History {
public:
    explicit History(Document document = {});

    /// The document includes the edit in progress, if there is one.
    [[nodiscard]] const Document& document() const { return pending_ ? pending_->document : committed(); }
    [[nodiscard]] const Document& committed() const { return steps_[current_].document; }
    [[nodiscard]] bool editing() const { return pending_.has_value(); }

    void preview(std::string label, Document document);
    /// An edit that changed nothing leaves no step.
    void commit();
    void cancel();

    /// Replaces the committed document without making a step, for a change that the user did not make.
    void amend(Document document);

    /// Each cancels the edit in progress instead, if there is one.
    void undo();
    void redo();
    /// Empty if there is no such step.
    [[nodiscard]] std::string_view undo_label() const;
    [[nodiscard]] std::string_view redo_label() const;

    /// Starts afresh, with nothing to undo.
    void reset(Document document);

    /// Each goes up whenever its document may have changed.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }
    [[nodiscard]] std::uint64_t committed_revision() const { return committed_revision_; }

    /// The oldest steps are forgotten once the nodes that only they hold pass this number: about a gigabyte.
    static constexpr std::size_t most_nodes_kept = 20'000'000;

private:
    struct Step {
        std::string label;
        Document document;
        std::size_t replaced_nodes = 0;  ///< in the paths of the step before that this one replaced
    };

    void note_commit();

    std::deque<Step> steps_;
    std::size_t current_ = 0;
    std::size_t nodes_kept_ = 0;
    std::optional<Step> pending_;
    std::uint64_t revision_ = 0;
    std::uint64_t committed_revision_ = 0;
};

}  // namespace tubewright
