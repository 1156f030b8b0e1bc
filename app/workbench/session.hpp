#pragma once

#include <filesystem>
#include <map>

#include "app/tools/toolbox.hpp"
#include "app/workbench/dialogs.hpp"
#include "app/workbench/export_record.hpp"
#include "app/workbench/host.hpp"
#include "app/workbench/preferences.hpp"
#include "app/workbench/recovery.hpp"
#include "core/io/import.hpp"

namespace tubewright {

/// The open project's life as a file: opening, saving, recovering and closing it. No unsaved work is dropped unasked.
class ProjectSession {
public:
    using Then = std::function<void()>;

    ProjectSession(const Host& host, Preferences& preferences, Editor& editor, Toolbox& toolbox, Dialogs& dialogs);

    /// The name is empty if the project has never been saved.
    [[nodiscard]] const std::filesystem::path& file() const { return file_; }
    /// Returns the project's name, without a folder or an extension.
    [[nodiscard]] const std::string& name() const { return name_; }
    /// Returns the folder that the file browser starts in.
    [[nodiscard]] std::filesystem::path folder() const;
    [[nodiscard]] bool unsaved() const { return unsaved_; }
    [[nodiscard]] bool has_quit() const { return quit_; }
    /// These settings are saved with the project, but undo leaves them alone. A new name for the project clears their
    /// target.
    [[nodiscard]] const ExportSettings& export_settings() const { return export_settings_; }
    void set_export_settings(ExportSettings settings);
    /// Returns this user's last export of this project, whatever the project's file says.
    [[nodiscard]] std::optional<ExportRecord> last_export() const;
    /// Records that the user has just exported the project to the file.
    void remember_export(const std::filesystem::path& file);

    /// Keeps any doubt about a table's radius column until the project is closed, so that sheets can repeat it.
    void remember_table(const std::optional<TableLayout>& layout, const std::vector<PathId>& paths);
    [[nodiscard]] const std::map<PathId, std::string>& radius_doubts() const { return radius_doubts_; }

    /// Takes up a document that was read from a file, or is to be saved to one that is not there yet.
    void adopt(OpenedDocument opened, const std::filesystem::path& source);
    /// Asks about work that a dead editor left behind, if there is any.
    void offer_recovery();

    void start_new();
    void ask_to_open();
    void open(const std::filesystem::path& source);
    void open_example(std::string_view file_name);
    /// Asks first if something else has written the file since it was opened or saved here.
    void save(const Then& then = [] {});
    void save_as(const Then& then = [] {});
    void quit();

    /// Call after anything may have changed: it keeps the recovery copy up to date.
    void update();

private:
    void after_asking_to_save(const Then& then);
    void load(const std::filesystem::path& source, bool as_template);
    void save_to(const std::filesystem::path& target, const Then& then);
    void recover(const std::shared_ptr<RecoveryCopy>& copy);
    void set_file(const std::filesystem::path& file);
    /// Returns the committed document, with the export settings as they are now.
    [[nodiscard]] Document current() const;

    const Host& host_;
    Preferences& preferences_;
    Editor& editor_;
    Toolbox& toolbox_;
    Dialogs& dialogs_;
    Recovery recovery_;
    std::filesystem::path file_;
    std::filesystem::file_time_type file_time_;  ///< of the version of the file that this work started from
    std::filesystem::path folder_;
    std::string name_;
    std::optional<Document> saved_;  ///< nothing for recovered work, which is saved nowhere
    std::uint64_t checked_revision_ = 0;
    ExportSettings export_settings_;
    std::optional<ExportRecord> last_export_;  ///< since the project was opened or renamed
    std::map<PathId, std::string> radius_doubts_;
    bool unsaved_ = false;
    bool quit_ = false;
};

/// Lists the example projects' file names.
[[nodiscard]] std::vector<std::string_view> example_names();

}  // namespace tubewright
