// A position of Eat the Chip as a case of its judge.
#pragma once

#include "chips/solution.hpp"
#include "game/format.hpp"

namespace chipboard::chips {

extern const Format format;

// Indices into a judge's case.
namespace field {
inline constexpr size_t h = 0, w = 1, xa = 2, ya = 3, xb = 4, yb = 5;
}

constexpr Position positionOf(const Case& numbers) {
  using namespace field;
  return {{numbers[h], numbers[w]}, {numbers[xa], numbers[ya]}, {numbers[xb], numbers[yb]}};
}

constexpr int64_t gapOf(const Case& numbers) { return gap(positionOf(numbers)); }

constexpr Case caseOf(const Position& position) {
  const auto& [board, alice, bob, toMove] = position;
  return {board.rows, board.columns, alice.row, alice.column, bob.row, bob.column};
}

// The column of the meeting row that the runner gets to and the hunter cannot. The hunt must fail.
constexpr int64_t escapeColumn(const Hunt& chase) {
  return chase.runnerReach.first < chase.hunterReach.first ? chase.runnerReach.first : chase.runnerReach.last;
}

}  // namespace chipboard::chips
