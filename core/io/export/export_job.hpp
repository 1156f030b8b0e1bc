#pragma once

#include <functional>
#include <list>
#include <map>

#include "core/io/export/export_plan.hpp"
#include "core/io/export/side_file.hpp"
#include "core/material/surface.hpp"

namespace tubewright {

/// Every writer works with a job, which holds the plan, the files that are being written, and the report.
class ExportJob {
public:
    /// The options and the progress must outlive the job.
    ExportJob(const std::filesystem::path& file, const ExportOptions& options, const Progress& progress);
    ExportJob(const ExportJob&) = delete;
    ExportJob& operator=(const ExportJob&) = delete;
    /// Leaves no trace unless `commit` succeeded.
    ~ExportJob();

    ExportPlan plan;
    Unit unit;  ///< the document's
    ExportReport report;

    [[nodiscard]] AtomicFile& main_file() { return main_file_; }
    /// Starts a file beside the main one. It replaces only what an export to the same main file left there unchanged,
    /// and otherwise gets a number after its name.
    [[nodiscard]] SideFile& side_file(const std::string& stem, std::string_view extension);
    /// Makes sure that the image lies beside the main file, and returns its name there. It never replaces a file.
    [[nodiscard]] std::string image_file(const EncodedImage& image);
    /// Tells the report that the export holds one of the user's own images.
    void note_image(const std::filesystem::path& image);

    /// Sets what all the calls of `advance` add up to.
    void expect_items(std::size_t count) { expected_ = count; }
    /// Counts items as done. Returns false if the export has failed or been cancelled.
    bool advance(std::size_t count);
    /// Keeps the first failure. Its error must name the file.
    void check(Result<> outcome);
    [[nodiscard]] bool failed() const { return !status_; }

    /// Puts all the files in place, if all of them are whole.
    [[nodiscard]] Result<> commit();

private:
    /// Given a file's name, this says why the export cannot use it, or returns nothing if it can.
    using Objection = std::function<std::optional<std::string>(const std::filesystem::path&)>;
    /// Returns the first name beside the main file, of `stem`, `stem-2` and so on, to which there is no objection.
    std::filesystem::path choose_name(const std::string& stem, std::string_view extension, const Objection& objection);

    const ExportOptions& options_;
    const Progress& progress_;
    AtomicFile main_file_;
    std::list<SideFile> side_files_;
    std::map<std::string, std::string> image_names_;   ///< by the image's key
    std::vector<std::filesystem::path> added_images_;  ///< These are removed again if the export fails.
    std::size_t expected_ = 1;
    std::size_t done_ = 0;
    Result<> status_;
};

/// Returns a point or a direction in the axes of glTF, FBX and OBJ. Subtracting from zero never gives -0.
template <class Vector>
[[nodiscard]] Vector to_y_up(const Vector& v) {
    return {v.x, v.z, 0 - v.y};
}

/// Returns a rotation in those axes.
[[nodiscard]] inline glm::mat3 to_y_up(const glm::mat3& turn) {
    return {to_y_up(turn[0]), to_y_up(turn[2]), -to_y_up(turn[1])};
}

}  // namespace tubewright
