#include "app/workbench/session.hpp"

#include <fmt/core.h>

#include "app/editor/view_control.hpp"
#include "core/base/embedded.hpp"
#include "core/io/files/atomic_file.hpp"
#include "core/io/files/files.hpp"
#include "core/io/import/tables/vague_columns.hpp"
#include "core/io/project.hpp"

namespace tubewright {

namespace embedded {
std::span<const EmbeddedFile> examples();
}

namespace fs = std::filesystem;

namespace {

/// Examples link to models, so they have to be real files.
Result<> unpack_examples(const fs::path& folder) {
    std::error_code ignored;  // The writes say what is wrong.
    fs::create_directories(folder, ignored);
    for (const EmbeddedFile& file : embedded::examples()) {
        if (read_file(folder / file.name) == file.bytes) continue;
        if (Result<> written = write_file(folder / file.name, file.bytes); !written) return written;
    }
    return {};
}

/// Returns the earliest time for a file that is not there.
fs::file_time_type modified_time(const fs::path& file) {
    std::error_code ignored;
    return fs::last_write_time(file, ignored);
}

}  // namespace

std::vector<std::string_view> example_names() {
    std::vector<std::string_view> names;
    for (const EmbeddedFile& file : embedded::examples()) {
        if (file.name.ends_with(project_extension)) names.push_back(file.name);
    }
    return names;
}

ProjectSession::ProjectSession(const Host& host, Preferences& preferences, Editor& editor, Toolbox& toolbox,
                               Dialogs& dialogs)
    : host_(host),
      preferences_(preferences),
      editor_(editor),
      toolbox_(toolbox),
      dialogs_(dialogs),
      recovery_(host.folders.state, host.wake) {
    adopt({{.unit = preferences.unit}}, {});
}

fs::path ProjectSession::folder() const {
    std::error_code ignored;
    return folder_.empty() ? fs::current_path(ignored) : folder_;
}

void ProjectSession::set_file(const fs::path& file) {
    file_ = file;
    file_time_ = modified_time(file);
    name_ = file.empty() ? "Untitled" : file.stem().string();
    if (!file.empty()) folder_ = file.parent_path();
}

Document ProjectSession::current() const {
    Document document = editor_.history.committed();
    document.export_settings = export_settings_;
    return document;
}

void ProjectSession::set_export_settings(ExportSettings settings) {
    export_settings_ = std::move(settings);
    // Exporting a file that was only imported is no reason to ask for a project to be saved.
    if (file_.empty() && saved_) saved_->export_settings = export_settings_;
    checked_revision_ = editor_.history.committed_revision() - 1;
}

std::optional<ExportRecord> ProjectSession::last_export() const {
    return last_export_ || file_.empty() ? last_export_ : load_export_record(file_, host_.folders.state);
}

void ProjectSession::remember_export(const fs::path& file) {
    last_export_ = ExportRecord::of(file);
    // If the record cannot be saved, the only cost is that the next run asks again.
    if (!file_.empty()) std::ignore = save_export_record(*last_export_, file_, host_.folders.state);
}

void ProjectSession::remember_table(const std::optional<TableLayout>& layout, const std::vector<PathId>& paths) {
    const std::optional<std::string> doubt = layout.and_then(vague_radius_warning);
    for (const PathId id : paths) {
        if (doubt)
            radius_doubts_[id] = *doubt;
        else
            radius_doubts_.erase(id);
    }
}

void ProjectSession::adopt(OpenedDocument opened, const fs::path& source) {
    toolbox_.reset();
    recovery_.discard();
    const bool has_camera = opened.document.camera.has_value();
    export_settings_ = opened.document.export_settings;
    last_export_.reset();
    radius_doubts_.clear();
    remember_table(opened.layout, opened.document.paths.ids());
    editor_.open(std::move(opened.document));
    host_.reload_images();
    set_file(source);
    if (opened.imported) file_.clear();
    saved_ = editor_.document();
    unsaved_ = false;
    toolbox_.use(editor_.document().paths.empty() ? draw_tool : select_tool);
    if (!has_camera) frame(editor_, shown_bounds(editor_));
    for (std::string& warning : opened.warnings) editor_.notify(Notice::Level::warning, std::move(warning));
    std::error_code ignored;
    if (!file_.empty() && fs::exists(file_, ignored)) preferences_.remember(file_);
}

void ProjectSession::after_asking_to_save(const Then& then) {
    update();
    if (!unsaved_) return then();
    dialogs_.prompt = {"Save your changes?",
                       fmt::format("{} has changes that are not saved.", name_),
                       {{"Save", [this, then] { save(then); }}, {"Don't save", then}, {"Cancel"}}};
}

void ProjectSession::start_new() {
    after_asking_to_save([this] { adopt({{.unit = preferences_.unit}}, {}); });
}

void ProjectSession::ask_to_open() {
    dialogs_.file_request = {.title = "Open",
                             .verb = "Open",
                             .kinds = {{"Projects", {project_extension}}},
                             .folder = folder(),
                             .chosen = [this](const fs::path& chosen) { open(chosen); }};
}

void ProjectSession::open(const fs::path& source) {
    after_asking_to_save([this, source] { load(source, false); });
}

void ProjectSession::open_example(std::string_view file_name) {
    const fs::path examples = host_.folders.data / "examples";
    if (const Result<> unpacked = unpack_examples(examples); !unpacked)
        return dialogs_.report("The example cannot be opened", unpacked.error());
    after_asking_to_save([this, source = examples / file_name] { load(source, true); });
}

void ProjectSession::load(const fs::path& source, bool as_template) {
    dialogs_.start("Opening " + source.filename().string(), [=, this](const Progress& progress) -> Job::Ending {
        Result<OpenedDocument> opened = open_document(source, {}, progress);
        if (progress.stop.stop_requested()) return [] {};
        if (!opened) return [this, error = opened.error()] { dialogs_.report("The file cannot be opened", error); };
        opened->imported = opened->imported || as_template;
        return [=, this, document = std::move(*opened)] {
            const fs::path users_folder = folder_;
            adopt(document, source);
            if (as_template) folder_ = users_folder;
        };
    });
}

void ProjectSession::save(const Then& then) {
    if (file_.empty()) return save_as(then);
    std::error_code ignored;
    if (!fs::exists(file_, ignored) || modified_time(file_) == file_time_) return save_to(file_, then);
    dialogs_.prompt = {
        "Replace the changed file?",
        fmt::format(
            "{} has been changed by something else since this work began from it. Replacing it loses those changes.",
            file_.string()),
        {{"Save as…", [this, then] { save_as(then); }},
         {"Replace", [this, then] { save_to(file_, then); }},
         {"Cancel"}}};
}

void ProjectSession::save_as(const Then& then) {
    dialogs_.file_request = {"Save As",
                             "Save",
                             true,
                             {{"Project", {project_extension}}},
                             folder(),
                             name_ + std::string(project_extension),
                             [this, then](const fs::path& chosen) { save_to(chosen, then); }};
}

void ProjectSession::save_to(const fs::path& target, const Then& then) {
    Document document = current();
    if (target != file_) document.export_settings.target = {};
    document.camera = editor_.camera.viewpoint();
    if (const Result<> written = save_project(document, target); !written) {
        return dialogs_.report("The project was not saved",
                               {written.error().message + "\nAny older file there is as it was."});
    }
    if (target != file_) last_export_.reset();
    set_file(target);
    export_settings_ = document.export_settings;
    saved_ = current();
    unsaved_ = false;
    recovery_.discard();
    preferences_.remember(file_);
    editor_.notify(Notice::Level::done, "Saved " + file_.string());
    then();
}

void ProjectSession::quit() {
    after_asking_to_save([this] {
        recovery_.discard();
        quit_ = true;
    });
}

void ProjectSession::offer_recovery() {
    const std::shared_ptr<RecoveryCopy> copy = recovery_.claim_abandoned();
    if (!copy) return;
    const fs::path original = copy->original();
    const auto discard = [this, copy] {
        copy->remove();
        offer_recovery();
    };
    dialogs_.prompt = {
        "Recover unsaved work?",
        fmt::format("Tubewright stopped while {} had changes that were not saved. A copy of them was kept.",
                    original.empty() ? "an untitled project" : original.string()),
        {{"Recover", [this, copy] { recover(copy); }}, {"Delete the copy", discard}, {"Not now"}}};
}

void ProjectSession::recover(const std::shared_ptr<RecoveryCopy>& copy) {
    Result<Document> document = load_project(copy->file());
    if (!document) return dialogs_.report("The work cannot be recovered", document.error());
    adopt({std::move(*document)}, copy->original());
    // The project may have been saved again while the copy lay waiting.
    file_time_ = std::min(file_time_, modified_time(copy->file()));
    recovery_.adopt(copy);
    saved_.reset();
    unsaved_ = true;
}

void ProjectSession::update() {
    if (const std::optional<Error> failure = recovery_.take_failure()) {
        editor_.notify(Notice::Level::error, "No recovery copy can be kept, so save often: " + failure->message);
    }
    const std::uint64_t revision = editor_.history.committed_revision();
    if (quit_ || std::exchange(checked_revision_, revision) == revision) return;
    Document document = current();
    // Nodes that have only followed a model would follow it again when the saved file is opened.
    unsaved_ = document != saved_ && (!saved_ || document != editor_.following_models(*saved_));
    document.camera = editor_.camera.viewpoint();
    unsaved_ ? recovery_.keep(std::move(document), file_) : recovery_.discard();
}

}  // namespace tubewright
