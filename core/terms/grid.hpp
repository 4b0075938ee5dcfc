// Cells, intervals and diagonals. Rows count from the top and columns from the left, both from 1.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

namespace chipboard {

using std::int64_t;

struct Cell {
  int64_t row = 0;
  int64_t column = 0;

  constexpr bool operator==(const Cell&) const = default;
};

// The whole numbers from first to last. It is empty when last < first.
struct Interval {
  int64_t first = 1;
  int64_t last = 0;

  constexpr bool empty() const { return last < first; }
  constexpr int64_t size() const { return empty() ? 0 : last - first + 1; }
  constexpr bool contains(int64_t value) const { return first <= value && value <= last; }
  constexpr bool contains(Interval inner) const { return first <= inner.first && inner.last <= last; }
  // The member closest to the value; `last` when the interval is empty.
  constexpr int64_t nearest(int64_t value) const { return std::min(std::max(value, first), last); }
  constexpr bool operator==(const Interval&) const = default;
};

constexpr Interval intersection(Interval a, Interval b) {
  return {std::max(a.first, b.first), std::min(a.last, b.last)};
}

struct Board {
  int64_t rows = 1;
  int64_t columns = 1;

  constexpr bool contains(Cell cell) const {
    return Interval{1, rows}.contains(cell.row) && Interval{1, columns}.contains(cell.column);
  }
  constexpr bool operator==(const Board&) const = default;
};

// A direction in which row and column each change by +1 or -1.
struct Diagonal {
  int64_t down = 1;
  int64_t right = 1;

  constexpr Cell from(Cell start, int64_t steps) const {
    return {start.row + down * steps, start.column + right * steps};
  }
};

// Up-left, up-right, down-left, down-right.
inline constexpr std::array<Diagonal, 4> diagonals{{{-1, -1}, {-1, 1}, {1, -1}, {1, 1}}};

// How many steps from a cell of the board stay on it.
constexpr int64_t stepsToEdge(Board board, Cell from, Diagonal direction) {
  return std::min(direction.down < 0 ? from.row - 1 : board.rows - from.row,
                  direction.right < 0 ? from.column - 1 : board.columns - from.column);
}

}  // namespace chipboard
