#include "core/io/export/export_job.hpp"

#include <fmt/core.h>

#include <fstream>

#include "core/document/text.hpp"
#include "core/io/files/files.hpp"

namespace tubewright {
namespace {

namespace fs = std::filesystem;

bool is_free_or_starts_with(const fs::path& file, std::string_view signature) {
    std::error_code ignored;
    const fs::file_status status = fs::symlink_status(file, ignored);
    if (!fs::exists(status)) return true;
    if (!fs::is_regular_file(file, ignored)) return false;
    std::string start(signature.size(), '\0');
    return std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start)) && start == signature;
}

}  // namespace

ExportJob::ExportJob(const fs::path& file, Unit shown_in, const Progress& progress)
    : unit(shown_in), progress_(progress) {
    files_.emplace_back(file);
}

AtomicFile& ExportJob::side_file(const std::string& stem, std::string_view extension, std::string_view signature) {
    const fs::path folder = main_file().file().parent_path();
    const std::string wanted = fmt::format("{}{}", stem, extension);
    std::string name = wanted;
    for (int number = 2; !is_free_or_starts_with(folder / name, signature); ++number) {
        name = fmt::format("{}-{}{}", stem, number, extension);
    }
    if (name != wanted) {
        report.warnings.push_back(one_line(fmt::format("{} is another file, so {} is used instead", wanted, name)));
    }
    files_.emplace_back(folder / name).write(signature);
    return files_.back();
}

std::string ExportJob::image_file(const EncodedImage& image) {
    const auto [entry, added] = image_files_.try_emplace(image.key);
    if (added) {
        AtomicFile& file = side_file(image.key, image.extension(), image.bytes);
        check(file.close());
        entry->second = file.file().filename().string();
    }
    return entry->second;
}

void ExportJob::check(Result<> outcome) {
    if (status_) status_ = std::move(outcome);
}

bool ExportJob::advance(std::size_t count) {
    if (!status_) return false;
    done_ += count;
    status_ = progress_.reach(static_cast<double>(done_) / static_cast<double>(expected_))
                  .transform_error([&](const Error& error) { return in_file(main_file().file(), error); });
    return status_.has_value();
}

Result<> ExportJob::commit() {
    for (AtomicFile& file : files_) {
        if (status_) status_ = file.close();
        report.files.push_back(file.file());
        report.bytes += file.size();
    }
    // The main file goes last, so that a program that watches it finds its side files there.
    for (auto file = files_.rbegin(); file != files_.rend() && status_; ++file) status_ = file->commit();
    return status_;
}

}  // namespace tubewright
