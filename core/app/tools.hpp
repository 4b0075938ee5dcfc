// The tools in the band below the board: undo and redo, and the zoom tools when the board needs them.
#pragma once

#include "app/shown.hpp"
#include "draw/layout.hpp"
#include "draw/minimap.hpp"

namespace chipboard {

struct Tools {
  std::vector<Control> controls;  // the page's own, and then the game's brushes
  Band band;
};

Tools toolsOf(const Shown& shown);
// With the minimap.
void paintTools(Scene& scene, const Shown& shown, const Tools& tools);
// The minimap, if it lies under this point.
std::optional<Minimap> minimapAt(const Shown& shown, Point point);

}  // namespace chipboard
