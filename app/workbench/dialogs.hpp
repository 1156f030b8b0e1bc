#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/workbench/job.hpp"

namespace tubewright {

/// A question. Enter takes the first answer, and Escape the last.
struct Prompt {
    struct Answer {
        std::string label;
        std::function<void()> act = [] {};
    };
    std::string title;
    std::string text;
    std::vector<Answer> answers;
};

struct FileKind {
    std::string label;
    std::vector<std::string_view> extensions;  ///< in lower case, with their dots
};

struct FileRequest {
    std::string title;
    std::string verb;  ///< on the button
    bool saving = false;
    std::vector<FileKind> kinds;
    std::filesystem::path folder;
    std::string name;
    std::function<void(const std::filesystem::path&)> chosen;
};

/// Panels of options that open over the editor.
enum class Sheet { none, keys, picture, simplify, import_preview, export_options, bend_sheet };

struct ImportPreview;

/// Whatever is waiting on the user, or keeping the user waiting. The interface shows it.
class Dialogs {
public:
    explicit Dialogs(Wake wake) : wake_(std::move(wake)) {}

    std::optional<Prompt> prompt;
    std::optional<FileRequest> file_request;
    Sheet sheet = Sheet::none;
    std::shared_ptr<ImportPreview> import_preview;  ///< what that sheet shows
    std::unique_ptr<Job> job;

    [[nodiscard]] bool any_open() const { return prompt || file_request || sheet != Sheet::none || job; }

    void answer(std::size_t index);
    /// Ends the file request. The user is asked first about replacing a file, or writing through a symbolic link.
    void choose(const std::filesystem::path& file);
    /// Says that something failed, and waits for the user to have seen it.
    void report(std::string title, const Error& error);

    /// A job that is done in a moment ends before this returns, and is never seen.
    void start(std::string title, Job::Work work);
    /// Ends the job if it is done.
    void poll(std::chrono::milliseconds timeout = {});

private:
    Wake wake_;
};

}  // namespace tubewright
