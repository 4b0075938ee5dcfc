// A bishop alone on a chessboard. Row 1 is at the top, so (1, 1) is a8.
#pragma once

#include "../terms/grid.hpp"

namespace chipboard::bishop {

inline constexpr Board board{8, 8};

// Every other function of this game expects squares that pass this test.
constexpr bool isValid(Cell square) { return board.contains(square); }

constexpr bool isMove(Cell from, Cell to) {
  const int64_t down = to.row - from.row;
  const int64_t right = to.column - from.column;
  return down != 0 && (down == right || down == -right);
}

constexpr bool isLight(Cell square) { return (square.row + square.column) % 2 == 0; }

}  // namespace chipboard::bishop
