#pragma once

#include <functional>

#include "core/base/result.hpp"
#include "core/scenery/model.hpp"

namespace tubewright {

/// An edit changes a copy of the document in any way. It need not know what is attached to the paths that it changes.
using Edit = std::function<void(Document&)>;

struct Apply {
    [[nodiscard]] Result<Document> operator()(const Document& document, const Edit& edit, Models models = {}) const;
};

/// `apply(document, edit, models)` returns the document after the edit, with every attachment in step:
///
/// - An attached node goes where its seat on the host now is.
/// - An attached node that the edit itself moved takes a new seat if it is still on its host, and else comes free.
/// - A node whose host, or that part of it, has gone stays where it is, and comes free. A valve there is removed.
/// - A tie on a locked path comes free instead of moving.
/// - Paths that hold each other are placed again and again, in a fixed order, until none moves.
///
/// Its cost depends only on what changed and what is attached to that. It fails if the document would pass a limit.
/// `models` are the loaded reference models, without which a node that is moved comes free of its model.
///
/// It is an object so that a call with a `std::function` is not taken for `std::apply`.
inline constexpr Apply apply;

/// Replaces one of the document's paths with a changed copy.
template <class Change>
void change_path(Document& document, PathId id, const Change& change) {
    Path path = *document.paths.find(id);
    change(path);
    document.paths.put(std::move(path));
}

}  // namespace tubewright
