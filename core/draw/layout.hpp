// How a picture's bounds are shared between the board, its rulers, and the band below it that holds the
// tools, the legend and the minimap. None of them lies over the board. The rest of the program asks here, and
// so need not know whether a board is a grid or a strip of numbers.
#pragma once

#include "draw/camera.hpp"
#include "draw/scene.hpp"

namespace chipboard {

// As large as a finger needs.
inline constexpr double toolSide = 44;

// A game whose controls lie on the board keeps this margin at its right.
inline constexpr double brushMargin = toolSide - 4;

// What the rulers and the band leave for the board.
Box boardArea(const Grid& grid, Box bounds);
// Whether some of the board is out of view, or too small to pick.
bool needsZoom(const Camera& camera);

// The band on the screen. Undo and Redo are at its left, and the zoom tools and the minimap at its right.
struct Band {
  Box undoTools;
  Box zoomTools;  // empty unless needsZoom(); it may have room for fewer tools than were wanted
  Box minimap;
  Box legend;
};

Band bandOf(const Camera& camera, Box bounds, size_t zoomTools);
// A figure has no tools, so its legend has the whole band.
Box figureLegend(const Camera& camera, Box bounds);

// The bounds without the blank space around a board that is wholly in view.
Box trimmedBounds(const Camera& camera, Box bounds);
// The grid's margin below the board, across the whole picture.
Box stripArea(const Camera& camera);
// Where a dragged piece may be dropped.
Box dropArea(const Camera& camera);
// Frames a cell, and puts the text above it, or else below.
void paintTooltip(Scene& scene, const Camera& camera, Cell cell, std::string_view text);

}  // namespace chipboard
