#include "chips/solution.hpp"

namespace chipboard::chips {
namespace {

// The sum of (rows - 2m) * (constant - curve * m * (m + 1)) over m = 0..last; 0 when last is -1.
Count sumOverGaps(Count last, Count rows, Count constant, Count curve) {
  const Count ones = last + 1;
  const Count firsts = last * (last + 1) / 2;
  const Count squares = last * (last + 1) * (2 * last + 1) / 6;
  const Count cubes = firsts * firsts;
  return constant * (rows * ones - 2 * firsts) - curve * (rows * (squares + firsts) - 2 * (cubes + squares));
}

// Sums over the gaps 2m + odd, where m is the runner's number of moves. Each gap fits h - gap pairs of
// rows, and on (w - odd)(w - odd - 1) - m(m + 1) of the w^2 pairs of columns the runner escapes, for
// as long as that is positive. docs/games.md has the proof.
Count countWins(Board board, int64_t odd) {
  const int64_t rows = board.rows - odd;
  const int64_t columns = board.columns - odd;
  const int64_t lastMeeting = rows / 2;
  const int64_t lastEscape = std::min(lastMeeting, columns - 1);
  return sumOverGaps(lastMeeting, rows, Count{board.columns} * board.columns, 0) -
         sumOverGaps(lastEscape, rows, Count{columns} * (columns - 1), 1);
}

}  // namespace

Counts countOutcomes(Board board) {
  const Count cells = Count{board.rows} * board.columns;
  const Count alice = countWins(board, 1);
  // The sum over even gaps includes gap 0, whose "wins" are the pairs on one cell.
  const Count bob = countWins(board, 0) - cells;
  return {alice, bob, cells * (cells - 1) - alice - bob};
}

}  // namespace chipboard::chips
