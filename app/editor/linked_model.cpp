#include "app/editor/linked_model.hpp"

#include "app/editor/worker.hpp"
#include "core/io/files/needed_files.hpp"
#include "core/io/import/models/load_model.hpp"

namespace tubewright {

bool loads_alike(Reference a, const Reference& b) {
    a.hidden = b.hidden;
    return a == b;
}

LinkedModel load_linked_model(const Reference& reference, const Progress& progress) {
    const std::filesystem::path file = reference.file.path;
    FileStamps stamps{{file, stamp_of(file)}};
    try {
        for (const std::filesystem::path& needed : files_needed_by(file)) stamps.emplace(needed, stamp_of(needed));
        return {reference, load_model(reference, progress), stamps};
    } catch (const std::bad_alloc&) {
        return {reference, fail(file.string() + ": is too large for this computer's memory"), stamps};
    }
}

LinkedModel reload_linked_model(LinkedModel linked, const Progress& progress) {
    do {
        linked.stamps = restamped(std::move(linked.stamps));
        sleep_unless_stopped(file_settling_time, progress.stop);
        if (!linked.is_stale()) linked = load_linked_model(linked.reference, progress);
    } while (linked.is_stale() && !progress.stop.stop_requested());
    return linked;
}

}  // namespace tubewright
