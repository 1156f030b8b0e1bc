#pragma once

#include <imgui.h>

#include <array>

namespace tubewright {

[[nodiscard]] constexpr ImU32 rgb(unsigned hex, unsigned alpha = 255) {
    return IM_COL32(hex >> 16, (hex >> 8) & 255, hex & 255, alpha);
}

[[nodiscard]] constexpr ImU32 faded(ImU32 colour, unsigned alpha) {
    return (colour & ~IM_COL32_A_MASK) | alpha << IM_COL32_A_SHIFT;
}

namespace colour {
inline constexpr ImU32 bar = rgb(0x17191d);
inline constexpr ImU32 panel = rgb(0x1e2126);
inline constexpr ImU32 field = rgb(0x2b2f37);
inline constexpr ImU32 raised = rgb(0x363b45);
inline constexpr ImU32 line = rgb(0x32363e);
inline constexpr ImU32 text = rgb(0xe4e7ec);
inline constexpr ImU32 dim = rgb(0xa0a8b4);
inline constexpr ImU32 faint = rgb(0x737b88);
inline constexpr ImU32 accent = rgb(0x4c9aff);
inline constexpr ImU32 chosen = rgb(0x2f68b8);
inline constexpr ImU32 selected = rgb(0xffa733);
inline constexpr ImU32 good = rgb(0x6fcf8f);
inline constexpr ImU32 warning = rgb(0xffc94d);
inline constexpr ImU32 error = rgb(0xff6b66);
inline constexpr ImU32 smoothing = rgb(0x62dcdc);
inline constexpr ImU32 shadow = rgb(0x101216, 215);
inline constexpr std::array<ImU32, 3> axes{rgb(0xf4615e), rgb(0x7ed05a), rgb(0x58a2ff)};
}  // namespace colour

/// Sets the current context's colours and spacing, for so many screen pixels to a nominal one.
void apply_theme(float scale);

}  // namespace tubewright
