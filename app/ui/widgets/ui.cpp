#include "app/ui/widgets/ui.hpp"

#include <imgui_internal.h>

namespace tubewright {

void Ui::keep_preview() {
    previewing = previewing || scrub;
    if (!previewing) editor.history.commit();
    editor.refresh();
}

void Ui::stop_typing() {
    ImGui::ClearActiveID();
    typing.clear();
    scrub.reset();
}

void Ui::mark(std::string_view name) {
    if (landmarks) (*landmarks)[std::string(name)] = {vec(ImGui::GetItemRectMin()), vec(ImGui::GetItemRectMax())};
}

}  // namespace tubewright
