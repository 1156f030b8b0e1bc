#include "core/io/export/export_job.hpp"

#include <fmt/core.h>

#include "core/document/text.hpp"
#include "core/io/files/files.hpp"

namespace tubewright {
namespace {

namespace fs = std::filesystem;

/// A symbolic link takes its name even if it leads nowhere.
bool is_name_taken(const fs::path& file) {
    std::error_code ignored;
    return fs::exists(fs::symlink_status(file, ignored));
}

bool holds_exactly(const fs::path& file, std::string_view bytes) {
    std::error_code ignored;
    return fs::file_size(file, ignored) == bytes.size() && read_file(file) == bytes;
}

}  // namespace

ExportJob::ExportJob(const fs::path& file, const ExportOptions& options, const Progress& progress)
    : unit(options.unit), report{.files = {file}}, options_(options), progress_(progress), main_file_(file) {
    remove_abandoned_temporaries(main_file_.folder());
}

ExportJob::~ExportJob() {
    std::error_code ignored;
    for (const fs::path& image : added_images_) fs::remove(image, ignored);
}

fs::path ExportJob::choose_name(const std::string& stem, std::string_view extension, const Objection& objection) {
    const fs::path folder = main_file_.file().parent_path();
    const std::string wanted = fmt::format("{}{}", stem, extension);
    const std::optional<std::string> cause = objection(folder / wanted);
    if (!cause) return folder / wanted;
    for (int number = 2;; ++number) {
        const std::string name = fmt::format("{}-{}{}", stem, number, extension);
        if (objection(folder / name)) continue;
        report.warnings.push_back(one_line(fmt::format("{} {}, so {} is used instead", wanted, *cause, name)));
        return folder / name;
    }
}

SideFile& ExportJob::side_file(const std::string& stem, std::string_view extension) {
    const auto objection = [&](const fs::path& file) -> std::optional<std::string> {
        if (const ProtectedFile* needed = find_protected(file, options_.protect)) return "is " + needed->role;
        if (!is_name_taken(file)) return std::nullopt;
        const SideFile::State state = SideFile::state_of(file, main_file_.file());
        if (state == SideFile::State::as_written) return std::nullopt;
        return state == SideFile::State::changed ? "has been changed since it was exported" : "is another file";
    };
    report.files.push_back(choose_name(stem, extension, objection));
    return side_files_.emplace_back(report.files.back(), main_file_.file());
}

// There may be more images than a process can hold open, and a new one disturbs nothing, so each is put in place at
// once.
std::string ExportJob::image_file(const EncodedImage& image) {
    const auto [entry, added] = image_names_.try_emplace(image.key);
    if (!added) return entry->second;
    const auto objection = [&](const fs::path& file) -> std::optional<std::string> {
        if (!is_name_taken(file) || holds_exactly(file, image.bytes)) return std::nullopt;
        return "is another file";
    };
    const fs::path file = choose_name(image.key, image.extension(), objection);
    if (!failed() && !is_name_taken(file)) {
        AtomicFile output(file);
        output.write(image.bytes);
        check(output.commit());
        if (!failed()) added_images_.push_back(file);
    }
    report.files.push_back(file);
    report.bytes += image.bytes.size();
    return entry->second = file.filename().string();
}

void ExportJob::note_image(const fs::path& image) {
    if (!is_inside(image, options_.project_folder)) report.outside_images.insert(real_name(image));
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
    std::vector<AtomicFile*> outputs;
    for (SideFile& file : side_files_) {
        file.seal();
        outputs.push_back(&file.output());
    }
    // The main file goes last, so that a program that watches it finds its side files there.
    outputs.push_back(&main_file_);
    for (AtomicFile* output : outputs) {
        if (status_) status_ = output->close();
        report.bytes += output->size();
    }
    for (AtomicFile* output : outputs) {
        if (status_) status_ = output->commit();
    }
    if (status_) added_images_.clear();
    return status_;
}

}  // namespace tubewright
