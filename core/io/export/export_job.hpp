#pragma once

#include <list>
#include <map>

#include "core/io/export/export_plan.hpp"
#include "core/io/files/atomic_file.hpp"
#include "core/material/surface.hpp"

namespace tubewright {

/// What every writer works with: the plan, the files that are being written, and the report.
class ExportJob {
public:
    ExportJob(const std::filesystem::path& file, Unit shown_in, const Progress& progress);

    ExportPlan plan;
    Unit unit;  ///< the document's
    ExportReport report;

    [[nodiscard]] AtomicFile& main_file() { return files_.front(); }
    /// Starts a file beside the main one with the signature. It replaces a file only if that starts the same way,
    /// and otherwise gets a number after its name.
    [[nodiscard]] AtomicFile& side_file(const std::string& stem, std::string_view extension,
                                        std::string_view signature);
    /// Writes the image as a side file, once, and returns the file's name.
    [[nodiscard]] std::string image_file(const EncodedImage& image);

    /// What all the calls of `advance` add up to.
    void expect_items(std::size_t count) { expected_ = count; }
    /// Counts items as done. False if the export has failed or been cancelled.
    bool advance(std::size_t count);
    /// Keeps the first failure. Its error must name the file.
    void check(Result<> outcome);
    [[nodiscard]] bool failed() const { return !status_; }

    /// Puts all the files in place, if all of them are whole.
    [[nodiscard]] Result<> commit();

private:
    const Progress& progress_;
    std::list<AtomicFile> files_;
    std::map<std::string, std::string> image_files_;
    std::size_t expected_ = 1;
    std::size_t done_ = 0;
    Result<> status_;
};

/// A point or a direction in the axes of glTF, FBX and OBJ. Subtracting from zero never gives -0.
template <class Vector>
[[nodiscard]] Vector to_y_up(const Vector& v) {
    return {v.x, v.z, 0 - v.y};
}

/// The same turn, in those axes.
[[nodiscard]] inline glm::mat3 to_y_up(const glm::mat3& turn) {
    return {to_y_up(turn[0]), to_y_up(turn[2]), -to_y_up(turn[1])};
}

}  // namespace tubewright
