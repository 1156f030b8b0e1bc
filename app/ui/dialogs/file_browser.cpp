#include "app/ui/dialogs/file_browser.hpp"

#include <fmt/format.h>
#include <imgui_stdlib.h>

#include "app/ui/widgets/fields.hpp"
#include "app/ui/widgets/icons.hpp"
#include "core/document/text.hpp"
#include "core/io/files/files.hpp"

namespace tubewright {

namespace fs = std::filesystem;

FileBrowser::FileBrowser(const FileRequest& request) : request_(request) {
    for (std::size_t kind = 0; kind < request_.kinds.size(); ++kind)
        kind_ = is_of_kind(request_.name, kind) ? kind : kind_;
    go_to(request.folder);
}

bool FileBrowser::is_of_kind(const std::string& name, std::size_t kind) const {
    return std::ranges::count(request_.kinds[kind].extensions, extension_of(name)) > 0;
}

void FileBrowser::go_to(const fs::path& folder) {
    std::error_code error;
    fs::directory_iterator next(folder, error);
    trouble_ = error ? in_file(folder, {system_message(error.value())}).message : "";
    if (error) return;
    request_.folder = (folder / "").lexically_normal().parent_path();
    entries_.clear();
    for (; !error && next != fs::directory_iterator(); next.increment(error)) {
        std::error_code ignored;
        const Entry entry{next->path().filename().string(), next->is_directory(ignored), next->file_size(ignored)};
        if (!entry.name.starts_with('.') && (entry.is_folder || is_of_kind(entry.name, kind_)))
            entries_.push_back(entry);
    }
    std::ranges::sort(entries_, {},
                      [](const Entry& entry) { return std::pair(!entry.is_folder, lower_case(entry.name)); });
}

void FileBrowser::folder_bar(Ui& ui) {
    if (flat_button(ui, "folder up", icon::up)) go_to(request_.folder.parent_path());
    ImGui::SameLine(0, 0);
    if (flat_button(ui, "folder home", icon::home)) go_to(Folders::home());
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-FLT_MIN);
    if (const std::optional<std::string> typed = text_field(ui, "folder", request_.folder.string()))
        go_to(request_.folder / *typed);
}

bool FileBrowser::listing(Ui& ui) {
    std::optional<Entry> opened;
    ImGui::PushStyleColor(ImGuiCol_ChildBg, colour::bar);
    ImGui::BeginChild("entries", {0, std::min(ui.px(320), ImGui::GetIO().DisplaySize.y * 0.45F)}, false,
                      ImGuiWindowFlags_AlwaysUseWindowPadding);
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(entries_.size()));
    while (clipper.Step()) {
        for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
            const Entry& entry = entries_[static_cast<std::size_t>(i)];
            const bool clicked = ImGui::Selectable(
                fmt::format("##{}", i).c_str(), entry.name == request_.name,
                ImGuiSelectableFlags_AllowDoubleClick | ImGuiSelectableFlags_DontClosePopups, {0, ui.px(19)});
            ui.mark(entry.name);
            if (clicked && !entry.is_folder) request_.name = entry.name;
            if (clicked && ImGui::IsMouseDoubleClicked(0)) opened = entry;
            const Rect row{vec(ImGui::GetItemRectMin()), vec(ImGui::GetItemRectMax())};
            const double sizes = row.high.x - ui.px(80);
            text_in(ui, {row.low + Vec2(ui.px(4), 0), row.high}, entry.is_folder ? icon::folder : icon::file,
                    entry.is_folder ? colour::accent : colour::dim);
            text_in(ui, {row.low + Vec2(ui.px(28), 0), {sizes, row.high.y}}, one_line(entry.name));
            if (!entry.is_folder) text_in(ui, {{sizes, row.low.y}, row.high}, format_bytes(entry.bytes), colour::faint);
        }
    }
    if (entries_.empty()) text(ui, "Nothing of this kind here.", colour::faint);
    if (opened && opened->is_folder) ImGui::SetScrollY(0);
    ImGui::EndChild();
    ImGui::PopStyleColor();
    if (opened && opened->is_folder) go_to(request_.folder / opened->name);
    return opened && !opened->is_folder;
}

void FileBrowser::kind_choice(Ui& ui) {
    std::vector<std::string_view> labels;
    labels.reserve(request_.kinds.size());
    for (const FileKind& kind : request_.kinds) labels.push_back(kind.label);
    const std::optional<int> chosen = combo(ui, "file kind", labels, static_cast<int>(kind_));
    tooltip(ui, fmt::format("{}", fmt::join(request_.kinds[kind_].extensions, "  ")));
    if (!chosen) return;
    const bool named = is_of_kind(request_.name, kind_);
    kind_ = static_cast<std::size_t>(*chosen);
    if (request_.saving && named)
        request_.name = fs::path(request_.name).replace_extension(request_.kinds[kind_].extensions.front()).string();
    go_to(request_.folder);
}

std::optional<fs::path> FileBrowser::entered() {
    const std::string name(trimmed(request_.name));
    wants_focus_ = true;
    if (name.empty()) return std::nullopt;
    fs::path file =
        (name.starts_with("~/") ? Folders::home() / name.substr(2) : request_.folder / name).lexically_normal();
    std::error_code ignored;
    if (fs::is_directory(file, ignored)) {
        request_.name.clear();
        go_to(file);
        return std::nullopt;
    }
    bool known = false;
    for (std::size_t kind = 0; kind < request_.kinds.size(); ++kind) known = known || is_of_kind(name, kind);
    if (!known && (request_.saving || !fs::exists(file, ignored))) file += request_.kinds[kind_].extensions.front();
    const fs::path needed = request_.saving ? file.parent_path() : file;
    if (fs::exists(needed, ignored)) return file;
    trouble_ = needed.string() + " does not exist.";
    return std::nullopt;
}

void FileBrowser::draw(Ui& ui) {
    folder_bar(ui);
    bool accepted = listing(ui);
    const float kind_width = ui.px(170);
    if (std::exchange(wants_focus_, false)) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(-kind_width - ImGui::GetStyle().ItemSpacing.x);
    accepted |= ImGui::InputTextWithHint("##name", "File name", &request_.name,
                                         ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
    ui.mark("file name");
    ui.fonts.need(request_.name);
    ImGui::SameLine();
    ImGui::SetNextItemWidth(kind_width);
    kind_choice(ui);
    if (!trouble_.empty()) wrapped_text(ui, trouble_, colour::error);

    const std::optional<std::size_t> answer = answer_buttons(ui, {request_.verb, "Cancel"});
    if (answer == 1) return ui.bench.dialogs.file_request.reset();
    if (const std::optional<fs::path> file = accepted || answer ? entered() : std::nullopt)
        ui.bench.dialogs.choose(*file);
}

}  // namespace tubewright
