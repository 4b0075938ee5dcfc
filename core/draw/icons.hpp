// The icons of the tools below the board, drawn with lines.
#pragma once

#include "draw/scene.hpp"

namespace chipboard {

enum class Icon : std::uint8_t { none, zoomOut, zoomIn, fitBoard, fitPieces, piece, undo, redo, block, goal };

// Only a piece and a goal can have a letter.
void paintIcon(Scene& scene, Point center, Icon icon, std::string_view letter, Role role);

}  // namespace chipboard
