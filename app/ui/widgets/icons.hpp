#pragma once

/// The glyphs of Font Awesome 4 that are used, in UTF-8.
namespace tubewright::icon {

inline constexpr const char* undo = "\uf0e2";
inline constexpr const char* redo = "\uf01e";
inline constexpr const char* magnet = "\uf076";
inline constexpr const char* grid = "\uf00a";
inline constexpr const char* eye = "\uf06e";
inline constexpr const char* eye_shut = "\uf070";
inline constexpr const char* lock = "\uf023";
inline constexpr const char* unlock = "\uf09c";
inline constexpr const char* warning = "\uf071";
inline constexpr const char* tick = "\uf00c";
inline constexpr const char* cross = "\uf00d";
inline constexpr const char* plus = "\uf067";
inline constexpr const char* folder = "\uf07b";
inline constexpr const char* file = "\uf016";
inline constexpr const char* up = "\uf062";
inline constexpr const char* home = "\uf015";
inline constexpr const char* upload = "\uf093";
inline constexpr const char* cube = "\uf1b2";
inline constexpr const char* hand = "\uf256";
inline constexpr const char* zoom = "\uf002";
inline constexpr const char* frame = "\uf0b2";
inline constexpr const char* open = "\uf0d7";
inline constexpr const char* shut = "\uf0da";

inline constexpr const char* all[] = {undo,    redo, magnet, grid, eye,    eye_shut, lock, unlock,
                                      warning, tick, cross,  plus, folder, file,     up,   home,
                                      upload,  cube, hand,   zoom, frame,  open,     shut};

}  // namespace tubewright::icon
