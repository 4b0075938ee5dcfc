#pragma once

#include "app/shown.hpp"

namespace chipboard {

// The keys that work in the present game and mode.
std::vector<Shortcut> shortcutsOf(const Shown& shown);
// Nothing if the key is none of them, and belongs to the browser.
std::optional<Action> actionOfKey(const Shown& shown, std::string_view key);

// For the modes' own keys.
struct Arrow {
  std::string_view key;
  std::string_view direction;
  char cursorKey;
  Cell offset;
};

// Within a single row, there is no up or down.
std::vector<Arrow> arrowsWithin(const Shown& shown, Block block);

constexpr Cell shifted(Cell cell, Cell offset, int64_t times) {
  return {cell.row + offset.row * times, cell.column + offset.column * times};
}

inline Action moveCursor(Block range, Cell wanted) { return action::MoveCursor{range.nearest(wanted)}; }
// Arrows that move a cursor, which appears at `home`, and Enter, which clicks its cell.
std::vector<Shortcut> cursorKeys(const Shown& shown, Block range, Cell home, std::string_view enterHelp);

}  // namespace chipboard
