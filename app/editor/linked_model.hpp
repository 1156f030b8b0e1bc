#pragma once

#include <chrono>

#include "core/io/files/file_stamps.hpp"
#include "core/scenery/model.hpp"

namespace tubewright {

/// A file is taken to be whole once it has not changed for this long.
inline constexpr std::chrono::milliseconds file_settling_time{500};

/// What a reference loaded as, and the state of its files just before they were read.
struct LinkedModel {
    Reference reference;
    Result<ModelPtr> model;
    FileStamps stamps;  ///< of the model's file, and of those that it needs

    /// This looks at the disk.
    [[nodiscard]] bool is_stale() const { return restamped(stamps) != stamps; }
};

/// Whether the two references give the same model. Hiding one changes nothing in it.
[[nodiscard]] bool loads_alike(Reference a, const Reference& b);

[[nodiscard]] LinkedModel load_linked_model(const Reference& reference, const Progress& progress);

/// Waits until nothing is writing the model's files, and loads them. It starts again if they change meanwhile. If it is
/// stopped, what it returns is of no use.
[[nodiscard]] LinkedModel reload_linked_model(LinkedModel linked, const Progress& progress);

}  // namespace tubewright
