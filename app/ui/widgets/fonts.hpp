#pragma once

#include <imgui.h>

#include <set>
#include <string>
#include <string_view>

namespace tubewright {

/// The interface's fonts. Beyond Latin-1, only the glyphs that have been asked for are baked.
class Fonts {
public:
    /// Call with any text of the user's before showing it. Its glyphs are there from the next frame on.
    void need(std::string_view text);

    /// Call between frames. It returns true if it baked the atlas afresh, so that its texture must be sent again.
    bool bake(float scale);
    [[nodiscard]] bool is_stale() const { return stale_; }

    [[nodiscard]] ImFont* bold() const { return bold_; }
    [[nodiscard]] ImFont* small() const { return small_; }

private:
    std::set<ImWchar> extra_{u'…', u'•', u'→'};
    bool stale_ = true;
    float scale_ = 0;
    std::string chinese_;  ///< the font's file, read when it is first needed
    ImVector<ImWchar> text_ranges_;
    ImVector<ImWchar> icon_ranges_;
    ImFont* bold_ = nullptr;
    ImFont* small_ = nullptr;
};

}  // namespace tubewright
