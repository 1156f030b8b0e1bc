#include "app/workbench/dialogs.hpp"

#include <fmt/core.h>

#include <utility>

#include "core/io/files/files.hpp"

namespace tubewright {

void Dialogs::answer(std::size_t index) {
    const Prompt asked = *std::exchange(prompt, std::nullopt);
    asked.answers[index].act();
}

void Dialogs::choose(const std::filesystem::path& file) {
    FileRequest request = *std::exchange(file_request, std::nullopt);
    std::error_code ignored;
    const bool is_link = std::filesystem::is_symlink(file, ignored);
    if (!request.saving || !(is_link || std::filesystem::exists(file, ignored))) return request.chosen(file);
    request.folder = file.parent_path();
    request.name = file.filename().string();
    prompt = {"Replace the file?",
              is_link ? fmt::format("{} is a link, so the file that would be written is {}.", request.name,
                                    real_name(file).string())
                      : fmt::format("{} already exists in {}.", request.name, request.folder.string()),
              {{"Replace", [file, chosen = request.chosen] { chosen(file); }},
               {"Cancel", [this, request] { file_request = request; }}}};
}

void Dialogs::report(std::string title, const Error& error) {
    prompt = {std::move(title), error.message, {{"Close"}}};
}

void Dialogs::start(std::string title, Job::Work work) {
    job = std::make_unique<Job>(std::move(title), std::move(work), wake_);
    poll(std::chrono::milliseconds(200));
}

void Dialogs::poll(std::chrono::milliseconds timeout) {
    if (!job || !job->is_done(timeout)) return;
    const std::unique_ptr<Job> done = std::move(job);
    try {
        done->take_ending()();
    } catch (const std::bad_alloc&) {
        report(done->title(), {"There is not enough memory."});
    }
}

}  // namespace tubewright
