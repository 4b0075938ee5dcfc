// Eat the Chip as its judge poses it.
#pragma once

#include "chips/solution.hpp"
#include "game/problem.hpp"

namespace chipboard::chips {

extern const Format format;
Vocabulary vocabulary();
// It is made when it is first asked for, so a program that tests nothing links none of its test cases.
const Problem& problem();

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

// The cases where the outcome changes. The cheap ones come first, and within each size they are mixed, so
// that a fault of any one kind shows early.
std::vector<Case> boundaries();
// Some of each size that fits a short file.
std::vector<Case> someBoundaries();

}  // namespace chipboard::chips
