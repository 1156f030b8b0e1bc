#pragma once

#include "core/problems/problem.hpp"
#include "core/scenery/model.hpp"

namespace tubewright {

/// Lists a path's nodes that were put on one of these models, at a place that the model no longer has.
[[nodiscard]] std::vector<Problem> find_lost_attachments(const PathPtr& path, Models models);

}  // namespace tubewright
