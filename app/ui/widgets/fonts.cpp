#include "app/ui/widgets/fonts.hpp"

#include <imgui_internal.h>

#include <cmath>

#include "app/tools/tool.hpp"
#include "app/ui/widgets/icons.hpp"
#include "core/base/embedded.hpp"
#include "core/io/files/files.hpp"

namespace tubewright {

namespace embedded {
std::span<const EmbeddedFile> fonts();
}

namespace {

constexpr ImWchar first_chinese = 0x2e80;
constexpr ImWchar first_icon = 0xf000;
constexpr ImWchar last_icon = 0xf2ff;

ImFont* add_font(std::string_view bytes, float size, const ImVector<ImWchar>& ranges, ImFontConfig config) {
    config.FontDataOwnedByAtlas = false;
    config.OversampleH = 2;
    config.RasterizerMultiply = 1.15F;
    // ImGui only reads the bytes, though it asks for them writable.
    return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(bytes.data()), static_cast<int>(bytes.size()),
                                                      std::round(size), &config, ranges.Data);
}

}  // namespace

void Fonts::need(std::string_view text) {
    for (const char* at = text.data(); at < text.data() + text.size();) {
        unsigned character = 0;
        at += std::max(1, ImTextCharFromUtf8(&character, at, text.data() + text.size()));
        const bool is_icon = character >= first_icon && character <= last_icon;
        if (character > 0xff && !is_icon && extra_.insert(static_cast<ImWchar>(character)).second) stale_ = true;
    }
}

bool Fonts::bake(float scale) {
    if (!stale_ && scale == scale_) return false;
    stale_ = false;
    scale_ = scale;
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    atlas.Clear();

    ImFontGlyphRangesBuilder text;
    ImFontGlyphRangesBuilder icons;
    text.AddRanges(atlas.GetGlyphRangesDefault());
    for (const ImWchar character : extra_) text.AddChar(character);
    for (const char* glyph : icon::all) icons.AddText(glyph);
    for (const ToolType* tool : tool_types) icons.AddText(tool->icon);
    text_ranges_.clear();
    icon_ranges_.clear();
    text.BuildRanges(&text_ranges_);
    icons.BuildRanges(&icon_ranges_);
    if (chinese_.empty() && extra_.lower_bound(first_chinese) != extra_.end())
        chinese_ = read_file(TUBEWRIGHT_CHINESE_FONT).value_or("");

    const std::span<const EmbeddedFile> files = embedded::fonts();
    const auto add_face = [&](std::string_view bytes, float size) {
        ImFont* font = add_font(bytes, size * scale, text_ranges_, {});
        ImFontConfig merged;
        merged.MergeMode = true;
        if (!chinese_.empty()) add_font(chinese_, (size + 2) * scale, text_ranges_, merged);
        merged.GlyphMinAdvanceX = size * scale;
        add_font(files[2].bytes, (size - 2) * scale, icon_ranges_, merged);
        return font;
    };
    add_face(files[0].bytes, 16);
    bold_ = add_face(files[1].bytes, 16);
    small_ = add_face(files[0].bytes, 15);
    atlas.Build();
    return true;
}

}  // namespace tubewright
