// Blocks and goals in a link: as lists of cells, or in a compact form when there are many.
#pragma once

#include "game/link_keys.hpp"
#include "lab/rules.hpp"

namespace chipboard::lab {

// The tiles that the rules allow end with this one, since only two chips have goals of their own.
inline Tile lastTileOf(const Rules& rules) { return rules.hasTwoChips ? Tile::bobGoal : Tile::goal; }

// The name of each key begins with the prefix. The board's sides are within the limits.
void tileKeys(LinkKeys& keys, std::string_view prefix, Tiles& tiles, Board board, Tile lastTile);

}  // namespace chipboard::lab
