#include "app/ui/widgets/theme.hpp"

#include <initializer_list>

namespace tubewright {

void apply_theme(float scale) {
    ImGuiStyle& style = ImGui::GetStyle();
    style = {};
    style.WindowPadding = {12, 10};
    style.FramePadding = {8, 4};
    style.ItemSpacing = {8, 5};
    style.ItemInnerSpacing = {6, 4};
    style.CellPadding = {2, 1};
    style.ScrollbarSize = 10;
    style.GrabMinSize = 10;
    style.ChildBorderSize = 0;
    style.FrameRounding = style.GrabRounding = style.ChildRounding = 4;
    style.PopupRounding = style.ScrollbarRounding = 6;
    style.DisabledAlpha = 0.4F;
    style.ScaleAllSizes(scale);
    style.WindowMinSize = {1, 1};

    const auto paint = [&](ImU32 with, std::initializer_list<ImGuiCol> parts) {
        for (const ImGuiCol part : parts) style.Colors[part] = ImGui::ColorConvertU32ToFloat4(with);
    };
    paint(colour::text, {ImGuiCol_Text});
    paint(colour::faint, {ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabHovered, ImGuiCol_ScrollbarGrabActive});
    paint(colour::panel, {ImGuiCol_WindowBg, ImGuiCol_TableHeaderBg});
    paint(colour::bar, {ImGuiCol_MenuBarBg});
    paint(rgb(0x23272d), {ImGuiCol_PopupBg});
    paint(rgb(0x49505d), {ImGuiCol_Border, ImGuiCol_ScrollbarGrab});
    paint(colour::line, {ImGuiCol_Separator, ImGuiCol_TableBorderLight, ImGuiCol_TableBorderStrong});
    paint(colour::field, {ImGuiCol_FrameBg});
    paint(colour::raised, {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_Button, ImGuiCol_HeaderHovered});
    paint(rgb(0x444b58), {ImGuiCol_ButtonHovered});
    paint(colour::chosen, {ImGuiCol_ButtonActive, ImGuiCol_HeaderActive, ImGuiCol_TextSelectedBg});
    paint(faded(colour::chosen, 150), {ImGuiCol_Header});
    paint(colour::accent, {ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive, ImGuiCol_PlotHistogram});
    paint(0, {ImGuiCol_ScrollbarBg, ImGuiCol_NavHighlight});
    paint(rgb(0x000000, 140), {ImGuiCol_ModalWindowDimBg});
}

}  // namespace tubewright
