#pragma once

#include <list>
#include <map>
#include <set>

#include "core/io/atomic_file.hpp"
#include "core/io/export.hpp"
#include "core/material/surface.hpp"

namespace tubewright {

/// A path that has triangles.
struct ExportObject {
    std::string name;  ///< on one line
    const SceneItem* item;
};

/// What every writer works with: the objects, the files that are being written, and the report.
class ExportJob {
public:
    /// Writers work through a mesh in pieces of this many vertices or triangles, which stay in the cache.
    static constexpr std::size_t piece = 4096;

    ExportJob(const Scene& from, const std::filesystem::path& file, const Progress& progress);

    const Scene& scene;
    std::vector<ExportObject> objects;
    ExportReport report;

    [[nodiscard]] AtomicFile& main_file() { return files_.front(); }
    /// Starts a file beside the main one with the signature. It replaces a file only if that starts the same way,
    /// and otherwise gets a number after its name.
    [[nodiscard]] AtomicFile& side_file(const std::string& stem, std::string_view extension,
                                        std::string_view signature);
    /// Writes the image as a side file, once, and returns the file's name.
    [[nodiscard]] std::string image_file(const EncodedImage& image);

    /// Calls `fill(first, count, bytes)` for each piece of `total` items, and writes the bytes that it leaves.
    /// All the calls in an export should add up to `expect_items`. It stops early if the export has failed.
    void write_pieces(AtomicFile& file, std::size_t total,
                      const std::function<void(std::size_t, std::size_t, std::string&)>& fill);
    void expect_items(std::size_t count) { expected_ = count; }
    [[nodiscard]] bool failed() const { return !status_; }

    /// Puts all the files in place, if all of them are whole.
    [[nodiscard]] Result<> commit();

private:
    const Progress& progress_;
    std::list<AtomicFile> files_;
    std::map<std::string, std::string> image_files_;
    std::string bytes_;
    std::size_t expected_ = 1;
    std::size_t done_ = 0;
    Result<> status_;
};

/// A point or a direction in the axes of glTF and OBJ. Subtracting from zero never gives -0.
template <class Vector>
[[nodiscard]] Vector to_y_up(const Vector& v) {
    return {v.x, v.z, 0 - v.y};
}

/// Hands out names that differ, by numbering repeats.
class DistinctNames {
public:
    [[nodiscard]] std::string take(const std::string& wanted);

private:
    std::set<std::string> taken_;
    std::map<std::string, int> repeats_;
};

}  // namespace tubewright
