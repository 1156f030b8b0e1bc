#pragma once

#include <filesystem>

#include "app/ui/widgets/ui.hpp"

namespace tubewright {

/// Answers a `FileRequest`. A name, or a whole path, can be typed at once and entered.
class FileBrowser {
public:
    explicit FileBrowser(const FileRequest& request);

    /// Draws into the current window, and ends the request once the user has chosen or cancelled.
    void draw(Ui& ui);

private:
    struct Entry {
        std::string name;
        bool is_folder;
        std::uintmax_t bytes;
    };

    void go_to(const std::filesystem::path& folder);
    void folder_bar(Ui& ui);
    /// Returns true if a file was double-clicked.
    bool listing(Ui& ui);
    void kind_choice(Ui& ui);
    [[nodiscard]] bool is_of_kind(const std::string& name, std::size_t kind) const;
    /// The file to use, unless the name is a folder to go into or will not do.
    [[nodiscard]] std::optional<std::filesystem::path> entered();

    FileRequest request_;
    std::size_t kind_ = 0;
    std::vector<Entry> entries_;
    std::string trouble_;
    bool wants_focus_ = true;
};

}  // namespace tubewright
