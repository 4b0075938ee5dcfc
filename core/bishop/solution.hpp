// Where the bishop can go. Everything here takes constant time.
#pragma once

#include <optional>

#include "rules.hpp"

namespace chipboard::bishop {

// Up-left, up-right, down-left, down-right.
constexpr std::array<int64_t, 4> diagonalLengths(Cell square) {
  std::array<int64_t, 4> lengths{};
  std::ranges::transform(diagonals, lengths.begin(),
                         [square](Diagonal direction) { return stepsToEdge(board, square, direction); });
  return lengths;
}

// The number of squares that one move reaches.
constexpr int64_t countMoves(Cell square) {
  int64_t count = 0;
  for (const int64_t length : diagonalLengths(square)) count += length;
  return count;
}

// Where a route of two moves turns; nothing when the target takes fewer, or is of the other colour.
constexpr std::optional<Cell> turningSquare(Cell from, Cell to) {
  if (from == to || isMove(from, to) || isLight(from) != isLight(to)) return std::nullopt;
  const int64_t down = to.row - from.row;
  const int64_t right = to.column - from.column;
  // The two squares' diagonals cross twice, and on a square board at least one crossing is on it.
  const Cell crossing = Diagonal{1, 1}.from(from, (down + right) / 2);
  return board.contains(crossing) ? crossing : Diagonal{1, -1}.from(from, (down - right) / 2);
}

}  // namespace chipboard::bishop
