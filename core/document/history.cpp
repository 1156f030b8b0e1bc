#include "core/document/history.hpp"

#include <utility>

namespace tubewright {

History::History(Document document) {
    reset(std::move(document));
}

void History::reset(Document document) {
    steps_ = {{"", std::move(document)}};
    current_ = 0;
    nodes_kept_ = 0;
    note_commit();
}

void History::note_commit() {
    pending_.reset();
    committed_revision_ = ++revision_;
}

void History::preview(std::string label, Document document) {
    pending_ = {std::move(label), std::move(document)};
    ++revision_;
}

void History::cancel() {
    if (!pending_) return;
    pending_.reset();
    ++revision_;
}

void History::commit() {
    if (!pending_ || pending_->document == committed()) return cancel();
    for (; steps_.size() > current_ + 1; steps_.pop_back()) nodes_kept_ -= steps_.back().replaced_nodes;
    pending_->document.paths.for_each_change(committed().paths, [this](const PathPtr& before, const PathPtr&) {
        if (before) pending_->replaced_nodes += before->nodes.size();
    });
    nodes_kept_ += pending_->replaced_nodes;
    steps_.push_back(std::move(*pending_));
    while (nodes_kept_ > most_nodes_kept && steps_.size() > 2) {
        steps_.pop_front();
        nodes_kept_ -= std::exchange(steps_.front().replaced_nodes, 0);
    }
    current_ = steps_.size() - 1;
    note_commit();
}

void History::amend(Document document) {
    steps_[current_].document = std::move(document);
    committed_revision_ = ++revision_;
}

void History::undo() {
    if (pending_ || current_ == 0) return cancel();
    --current_;
    note_commit();
}

void History::redo() {
    if (pending_ || current_ + 1 == steps_.size()) return cancel();
    ++current_;
    note_commit();
}

std::string_view History::undo_label() const {
    return current_ > 0 ? std::string_view(steps_[current_].label) : "";
}

std::string_view History::redo_label() const {
    return current_ + 1 < steps_.size() ? std::string_view(steps_[current_ + 1].label) : "";
}

}  // namespace tubewright
