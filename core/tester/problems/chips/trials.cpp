#include <cstdlib>

#include "tester/problems/chips/problem.hpp"
#include "tester/problems/random.hpp"

namespace chipboard::chips {
namespace {

// Every start on every board whose longer side is in this range.
std::vector<Case> everyStart(Interval longerSide) {
  std::vector<Case> cases;
  for (const auto [rows, columns] : cellsOf(Board{longerSide.last, longerSide.last})) {
    if (!longerSide.contains(std::max(rows, columns))) continue;
    const std::vector<Cell> cells = cellsOf(Board{rows, columns});
    for (const Cell alice : cells) {
      for (const Cell bob : cells) {
        if (alice != bob) cases.push_back(caseOf({{rows, columns}, alice, bob}));
      }
    }
  }
  return cases;
}

std::vector<Case> quick() {
  std::vector<Case> cases = everyStart({1, 3});
  for (const Case& numbers : someBoundaries()) addOnce(cases, numbers);
  return cases;
}

// Alice's columns on both sides of each change of outcome.
std::array<int64_t, 4> tellingColumns(const Position& position) {
  const Interval wins = winsInRow(position, Player::alice, position.alice.row).columns;
  const Interval change = wins.empty() ? Interval{position.bob.column, position.bob.column} : wins;
  return {change.first - 1, change.first, change.last, change.last + 1};
}

Case randomCase(Random& random, int64_t budget) {
  while (true) {
    Position position;
    const int64_t rows = random.oneIn(2) ? random.within({1, budget}) : random.anyMagnitude(budget);
    const int64_t width = random.anyMagnitude(random.oneIn(2) ? maxColumns : std::min(2 * rows, maxColumns));
    position.board = {rows, width};
    position.alice.row = random.within({1, rows});
    position.bob.row = random.within({1, rows});
    if (gap(position) < 0 && !random.oneIn(8)) std::swap(position.alice.row, position.bob.row);
    // The walls matter within half the gap of a chip, and most of all at that very distance.
    const int64_t moves = std::abs(gap(position)) / 2;
    const int64_t inset = random.oneIn(3) ? moves + random.within({-1, 1})
                                          : random.within({0, random.oneIn(4) ? width : moves});
    position.bob.column = Interval{1, width}.nearest(random.oneIn(2) ? 1 + inset : width - inset);
    const auto pick = static_cast<size_t>(random.within({0, 3}));
    position.alice.column = random.oneIn(6) ? random.within({1, width}) : tellingColumns(position)[pick];
    if (isValid(position)) return caseOf(position);
  }
}

// Before both chips, between them, and after both.
void addCuts(std::vector<Cut>& cuts, const Case& numbers, size_t size, size_t alice, size_t bob) {
  const auto [near, far] = numbers[alice] < numbers[bob] ? std::pair(alice, bob) : std::pair(bob, alice);
  Case step{};
  step[size] = 1;
  cuts.push_back({step, numbers[size] - numbers[far]});
  step[far] = 1;
  cuts.push_back({step, numbers[far] - numbers[near]});
  step[near] = 1;
  cuts.push_back({step, numbers[near] - 1});
}

std::vector<Cut> cuts(const Case& numbers) {
  std::vector<Cut> all;
  addCuts(all, numbers, field::h, field::xa, field::xb);
  addCuts(all, numbers, field::w, field::ya, field::yb);
  return all;
}

constexpr std::array<Case, 6> plain{{{7, 9, 2, 4, 5, 5},
                                     {8, 6, 2, 1, 6, 2},
                                     {6, 9, 1, 2, 4, 7},
                                     {9, 7, 1, 5, 8, 7},
                                     {5, 8, 3, 6, 5, 6},
                                     {7, 5, 6, 2, 3, 3}}};

std::vector<Misreading> misreadings() {
  return {
      {"It takes x for the column and y for the row, but x is the row: the order is h w xa ya xb yb.",
       [](const Case& c) { return Case{c[0], c[1], c[3], c[2], c[5], c[4]}; }},
      {"It takes the columns first and the rows second, but h and x are the rows: the order is h w xa ya xb "
       "yb.",
       [](const Case& c) { return Case{c[1], c[0], c[3], c[2], c[5], c[4]}; }},
      {"It reads a case as h w xa xb ya yb, but the order is h w xa ya xb yb.",
       [](const Case& c) { return Case{c[0], c[1], c[2], c[4], c[3], c[5]}; }},
  };
}

Trials trials() {
  return {
      .mostCases = 10'000,
      .summedField = field::h,
      .largestSum = maxRows,
      .largestNumber = maxColumns,
      .plain = {plain.begin(), plain.end()},
      .misreadings = misreadings(),
      .small = [] { return everyStart({1, 6}); },
      .moreSmall = [] { return everyStart({7, 8}); },
      .edges = boundaries,
      .quick = quick,
      .random = randomCase,
      .cells = [](const Case& numbers) { return numbers[field::h] * numbers[field::w]; },
      .cuts = cuts,
      .vocabulary = vocabulary(),
  };
}

}  // namespace

const Problem& problem() {
  static constexpr Judge codeforces{
      .name = "Codeforces", .seconds = 1, .megabytes = 256, .runsWindows = true};
  static const Problem posed{"chips", format, trials(), codeforces};
  return posed;
}

}  // namespace chipboard::chips
