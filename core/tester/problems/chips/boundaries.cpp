// The boundaries are a product of dimensions: the size of the gap x its parity x how far the runner is from
// each wall x the hunter's columns around each change of outcome. Free rows above and below the chips change
// no outcome, so they take turns instead of multiplying the cases.

#include <cstdlib>

#include "tester/problems/chips/problem.hpp"
#include "tester/problems/random.hpp"

namespace chipboard::chips {
namespace {

// Where a wall is, for the runner who makes all its moves towards it.
enum class Wall : std::uint8_t { beside, passed, justPassed, justReached, justMissed, outOfReach };
using enum Wall;

constexpr std::array everyWall{beside, passed, justPassed, justReached, justMissed, outOfReach};
constexpr std::array mainWalls{passed, justReached, outOfReach};
constexpr std::array extremeWalls{beside, justReached, outOfReach};
constexpr std::array oneWall{passed, outOfReach};
constexpr std::array noWall{outOfReach};

// One product. Its gaps are this one and the next, for both parities.
struct Tier {
  int64_t gap;
  std::span<const Wall> walls;
  int64_t width = maxColumns;  // where a wall is out of reach
  int64_t height = 0;          // of a board that is taller than the gap needs; the chips are at its bottom
  size_t quick = 0;            // how many of its cases the quick pack takes
  // Wins from afar at one wall, which need every number right. They tell the most where only a few cases fit.
  bool hasOnlyTraps = false;
};

// The judge allows a million rows in a file, so a case costs its height. The tall tiers have fewer walls.
constexpr std::array tiers{
    Tier{.gap = -2, .walls = everyWall, .width = 40, .quick = 40},
    Tier{.gap = 0, .walls = everyWall, .width = 40, .quick = 60},
    Tier{.gap = 2, .walls = everyWall, .width = 40, .quick = 130},
    Tier{.gap = 4, .walls = everyWall, .width = 40, .quick = 200},
    Tier{.gap = 31, .walls = everyWall, .width = 200, .quick = 200},
    Tier{.gap = -1, .walls = mainWalls, .quick = 10},
    Tier{.gap = 1, .walls = mainWalls, .width = 32'768, .quick = 15},
    Tier{.gap = 3, .walls = mainWalls, .width = 65'537, .quick = 15},
    Tier{.gap = 1, .walls = everyWall, .quick = 50},
    Tier{.gap = 31, .walls = everyWall, .quick = 110},
    Tier{.gap = 1001, .walls = everyWall, .quick = 80},
    Tier{.gap = -1002, .walls = mainWalls, .quick = 8},
    Tier{.gap = -1, .walls = extremeWalls, .width = 40, .height = 2000, .quick = 10},
    Tier{.gap = 1, .walls = extremeWalls, .width = 40, .height = 2000, .quick = 10},
    Tier{.gap = 2501, .walls = mainWalls, .quick = 24},
    Tier{.gap = 32'769, .walls = mainWalls},
    Tier{.gap = 200'003, .walls = oneWall, .quick = 4, .hasOnlyTraps = true},
    Tier{.gap = -1, .walls = noWall, .height = maxRows},
    Tier{.gap = 250'001, .walls = mainWalls},
    Tier{.gap = maxRows - 2, .walls = extremeWalls},
    Tier{.gap = 1, .walls = noWall, .height = maxRows},
    Tier{.gap = 1 - maxRows, .walls = noWall},
};

// The free rows above both chips, and below both.
struct Margins {
  int64_t above = 0;
  int64_t below = 0;
};

constexpr std::array everyMargin{Margins{0, 0}, Margins{1, 2}, Margins{2, 0}, Margins{0, 1}, Margins{2, 1}};

Case withMargins(Case numbers, Margins margins) {
  numbers[field::h] += margins.above + margins.below;
  numbers[field::xa] += margins.above;
  numbers[field::xb] += margins.above;
  return numbers;
}

// Programs often treat one or two columns apart, so here every margin goes with every start.
std::vector<Case> narrowBoards() {
  std::vector<Case> cases;
  for (const int64_t width : {1, 2}) {
    for (int64_t rowGap = -1; rowGap <= 5 - width; ++rowGap) {
      const int64_t aliceRow = rowGap < 0 ? 1 - rowGap : 1;
      for (const auto [alice, bob] : cellsOf(Board{width, width})) {
        const Position position{{std::abs(rowGap) + 1, width}, {aliceRow, alice}, {aliceRow + rowGap, bob}};
        if (!isValid(position)) continue;
        for (const Margins margins : everyMargin) cases.push_back(withMargins(caseOf(position), margins));
      }
    }
  }
  return cases;
}

// The number of columns between the runner and a wall within reach.
int64_t roomAt(Wall wall, int64_t moves) {
  const std::array<int64_t, 5> rooms{0, moves / 2, moves - 1, moves, moves + 1};
  return std::max<int64_t>(rooms[static_cast<size_t>(wall)], 0);
}

// The board's width, and the runner's column.
std::pair<int64_t, int64_t> placeRunner(Wall left, Wall right, int64_t moves, int64_t fullWidth) {
  if (left == outOfReach) {
    return {fullWidth, right == outOfReach ? fullWidth / 2 : fullWidth - roomAt(right, moves)};
  }
  const int64_t column = 1 + roomAt(left, moves);
  return {right == outOfReach ? fullWidth : column + roomAt(right, moves), column};
}

void addHunters(std::vector<Case>& cases, const Tier& tier, int64_t rowGap, Wall left, Wall right) {
  const int64_t apart = std::abs(rowGap);
  const int64_t rows = std::max(apart + 1, tier.height);
  const auto [width, column] = placeRunner(left, right, apart / 2, tier.width);
  const int64_t aliceRow = rowGap > 0 ? rows - apart : rows;
  Position position{{rows, width}, {aliceRow, column}, {aliceRow + rowGap, column}};

  const Player hunter = apart % 2 != 0 ? Player::alice : Player::bob;
  const Interval wins = winsInRow(position, hunter, position.chip(hunter).row).columns;
  const Interval change = wins.empty() ? Interval{column, column} : wins;
  for (const int64_t start : {change.first - 1, change.first, column, change.last, change.last + 1}) {
    position.chip(hunter).column = start;
    if (isValid(position)) addOnce(cases, caseOf(position));
  }
}

std::vector<Case> casesOf(const Tier& tier) {
  std::vector<Case> cases;
  for (const int64_t rowGap : {tier.gap, tier.gap + 1}) {
    for (const Wall left : tier.walls) {
      for (const Wall right : tier.walls) addHunters(cases, tier, rowGap, left, right);
    }
  }
  std::erase_if(cases, [&tier](const Case& numbers) {
    const bool isFar = std::abs(numbers[field::ya] - numbers[field::yb]) > 1;
    const bool isTrap =
        isFar && numbers[field::w] == tier.width && outcome(positionOf(numbers)) != Outcome::draw;
    return tier.hasOnlyTraps && !isTrap;
  });
  Random(1).shuffle(cases);
  for (size_t i = 0; i < cases.size(); ++i) {
    const Case taller = withMargins(cases[i], everyMargin[i % everyMargin.size()]);
    if (taller[field::h] <= maxRows) cases[i] = taller;
  }
  return cases;
}

}  // namespace

std::vector<Case> boundaries() {
  std::vector<Case> cases = narrowBoards();
  for (const Tier& tier : tiers) {
    for (const Case& numbers : casesOf(tier)) addOnce(cases, numbers);
  }
  return cases;
}

std::vector<Case> someBoundaries() {
  std::vector<Case> cases = narrowBoards();
  for (const Tier& tier : tiers) {
    const std::vector<Case> all = casesOf(tier);
    for (size_t i = 0; i < std::min(tier.quick, all.size()); ++i) addOnce(cases, all[i]);
  }
  return cases;
}

}  // namespace chipboard::chips
