#include "core/io/project/migrations.hpp"

#include "core/edit/attaching.hpp"

namespace tubewright {
namespace {

/// Version 1 stored no ties: an anchor was tied to whatever it touched.
void store_implicit_ties(Document& document) {
    const std::vector<PathId> all = document.paths.ids();
    tie_anchors(document, all);
    attach_to_models(document, all);
}

}  // namespace

void migrate(Document& document, int version) {
    if (version < 2) store_implicit_ties(document);
}

}  // namespace tubewright
