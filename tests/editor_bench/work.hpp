#pragma once

#include <ctime>
#include <functional>
#include <string>

#include "core/document/document.hpp"

namespace tubewright {

/// A scene to be timed. Its last path is the one that is edited, and starts at (-1, -1, 1).
struct Work {
    enum class Kind { plain, dressed, clashing, diagonal, cables, branches, long_path };

    Kind kind;
    int size;  ///< paths; or the nodes of the long path, or of the parent, which has a branch for every ten

    [[nodiscard]] std::string name() const;
    [[nodiscard]] Document make() const;
};

/// The median processor time of `act(round)`, on one thread or on all as the clock says. Slow jobs get fewer rounds.
[[nodiscard]] double milliseconds(clockid_t clock, const std::function<void(int)>& act, int most_rounds = 21);

/// Each prints a table, of the scenes whose names contain `only`.
void time_moves(std::string_view only);
void time_events(std::string_view only);
void time_frames(std::string_view only);

}  // namespace tubewright
