// Every start of two chips on a small board: a miniature board for each start of Alice's, in which Bob's
// start varies. Each miniature has a gutter after it.
#pragma once

#include "game/picture.hpp"
#include "lab/link.hpp"

namespace chipboard::lab {

struct Atlas {
  Board board;

  // In a larger one the cells would be specks.
  static constexpr int64_t largestSide = 12;

  Board miniature() const { return {board.rows + 1, board.columns + 1}; }
  chipboard::Grid grid(int64_t origin) const;
  Cell cellOf(Cell alice, Cell bob) const;
  // In a gutter, Bob is off the board.
  Position positionAt(Cell cell, Player toMove) const;
};

Picture atlasPicture(const ContextWith<Setup>& context);

}  // namespace chipboard::lab
