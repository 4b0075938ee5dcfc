// A long slide of one piece is not walked. The cells of its line are summed up instead, so that it costs the
// same whatever its length.
#pragma once

#include <cstdlib>

#include "lab/solver/grid.hpp"

namespace chipboard::lab {

// A slide of fewer steps is quicker to walk, and a long one counts as so many against the limits.
inline constexpr int64_t stepsOfLongSlide = 32;

inline bool crossesJoinedEdge(Wrap wrap, Move move) {
  return (wrap != Wrap::off && move.right != 0) || (wrap == Wrap::both && move.down != 0);
}

// How often the move's step fits into the board, between edges that are not joined.
inline int64_t stepsAcross(Board board, Move move) {
  const auto along = [](int64_t size, int64_t step) {
    return step == 0 ? maxCells : (size - 1) / std::abs(step);
  };
  return move.isPass() ? 1 : std::min(along(board.rows, move.down), along(board.columns, move.right));
}

// Only a block or an edge stops it.
inline bool isLongSlide(const Rules& rules, Move move) {
  const int64_t across = stepsAcross(rules.board, move);
  return !rules.hasTwoChips && !crossesJoinedEdge(rules.wrap, move) && across >= stepsOfLongSlide &&
         move.steps >= across;
}

}  // namespace chipboard::lab
