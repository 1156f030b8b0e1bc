#pragma once

#include <cstdio>
#include <cstdlib>

#include "core/base/limits.hpp"
#include "core/document/node_edits.hpp"
#include "core/io/import/drawings/drawing.hpp"

/// What the parsers' fuzzers require, beyond not crashing.
namespace tubewright {

inline std::string_view text_of(const std::uint8_t* bytes, std::size_t size) {
    return {reinterpret_cast<const char*>(bytes), size};
}

inline void require(bool holds, const char* what) {
    if (holds) return;
    std::fprintf(stderr, "Broken invariant: %s\n", what);
    std::abort();
}

inline void check_error(const Error& error) {
    require(!error.message.empty() && error.message.find_first_of("\r\n") == std::string::npos, "an error is one line");
}

inline void check_drawing(const Result<Drawing>& drawing) {
    if (!drawing) return check_error(drawing.error());
    require(!drawing->paths.empty(), "there is a path");
    for (const Path& path : drawing->paths) {
        require(!path.nodes.empty(), "a path has a node");
        for (const Node& node : path.nodes) {
            require(glm::length(node.position) <= 2 * limits::coordinate, "a node is in range");
        }
    }
    require(std::isfinite(centreline_of(drawing->paths.front()).length), "a path has a finite length");
}

}  // namespace tubewright
