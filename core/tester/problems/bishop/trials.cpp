#include "tester/problems/bishop/problem.hpp"
#include "tester/problems/random.hpp"

namespace chipboard::bishop {
namespace {

bool isOnEdge(const Case& numbers) { return std::ranges::min(diagonalLengths(squareOf(numbers))) == 0; }

std::vector<Case> everySquare() {
  return mapped<Case>(cellsOf(board), [](Cell square) { return Case{square.row, square.column}; });
}

std::vector<Case> edges() {
  std::vector<Case> cases = everySquare();
  std::erase_if(cases, [](const Case& numbers) { return !isOnEdge(numbers); });
  return cases;
}

// None is on an edge: a program that takes the count for its row would get those right.
constexpr std::array<Case, 6> plain{{{5, 4}, {2, 6}, {3, 5}, {4, 2}, {6, 3}, {4, 5}}};

std::vector<Misreading> misreadings() {
  return {
      {"It counts rows and columns from 0, but they run from 1 to 8.",
       [](const Case& c) { return Case{c[0] - 1, c[1] - 1}; }},
  };
}

// No judge sets limits. The board never changes, so the smallest case is the one nearest to (1, 1).
Trials trials() {
  return {
      .mostCases = 1000,
      .largestNumber = 8,
      .plain = {plain.begin(), plain.end()},
      .misreadings = misreadings(),
      .small = everySquare,
      .edges = edges,
      .quick = everySquare,
      .random =
          [](Random& random, int64_t /*budget*/) {
            return Case{random.within({1, board.rows}), random.within({1, board.columns})};
          },
      .cells = [](const Case& /*numbers*/) { return board.rows * board.columns; },
      .cuts =
          [](const Case& numbers) {
            return std::vector<Cut>{{{1, 0}, numbers[0] - 1}, {{0, 1}, numbers[1] - 1}};
          },
      .vocabulary = vocabulary(),
  };
}

}  // namespace

const Problem& problem() {
  static const Problem posed{"bishop", format, trials()};
  return posed;
}

}  // namespace chipboard::bishop
