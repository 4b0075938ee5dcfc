#include "lab/solution.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <numbers>

#include "chips/solution.hpp"
#include "lab/link.hpp"
#include "lab/solver/solvers.hpp"
#include "naive.hpp"
#include "random_rules.hpp"

namespace chipboard::lab {
namespace {

Solution solved(std::string_view keys) {
  return solve(readSetup(formatted("#lab?{}", keys)).value().rules).value();
}

void expectTotalsOf(const Naive& naive, const Solution& solution, Player first) {
  std::array<int64_t, 3> counts{};
  Counts early;
  std::optional<int64_t> longest;
  for (const Position& start : naive.starts()) {
    if (start.toMove != first) continue;
    const Value value = naive.at(start);
    ++counts[static_cast<size_t>(value.outcome)];
    ++(value.moves.value_or(3) > 2 ? early.draw : value.outcome == Outcome::alice ? early.alice : early.bob);
    longest = std::max(longest, value.moves);
  }
  EXPECT_EQ(solution.counts(first), (Counts{counts[0], counts[1], counts[2]}));
  EXPECT_EQ(solution.countsByRound(first, 2), early);
  EXPECT_EQ(solution.longestGame(first), longest);
}

void expectAsNaive(const Solution& solution) {
  const Rules& rules = solution.rules();
  SCOPED_TRACE(writeRequest({rules}));
  const Naive naive(rules);
  for (const Position& start : naive.starts()) {
    const Value value = naive.at(start);
    ASSERT_TRUE(isStart(rules, start) && solution.at(start) == value)
        << formatted("{} {} {}", start.a, start.b, start.toMove);
    const std::vector<Cell> targets = naive.targets(start);
    ASSERT_TRUE(legalMoves(rules, start) == targets);
    const std::optional<Cell> best = solution.bestMove(start);
    ASSERT_EQ(best.has_value(), !targets.empty());
    if (!best) continue;
    const Value next = solution.at(afterMove(rules, start, *best));
    ASSERT_TRUE(next.outcome == value.outcome && next.moves.value_or(-2) + 1 == value.moves.value_or(-1));
  }
  for (const Player first : {Player::alice, Player::bob}) expectTotalsOf(naive, solution, first);
  const auto numbers = naive.grundyNumbers();
  ASSERT_EQ(solution.hasGrundyNumbers(), numbers.has_value());
  if (!numbers) return;
  for (const auto& [cell, number] : *numbers) ASSERT_EQ(solution.grundy({cell.first, cell.second}), number);
}

void expectAsNaive(const Rules& rules) { expectAsNaive(solve(rules).value()); }

TEST(LabSolver, AgreesWithANaiveOneForOnePiece) {
  Random random(1);
  for (int i = 0; i < 300; ++i) {
    expectAsNaive(randomRules(random, {random.within({1, 9}), random.within({1, 9})}, false));
  }
}

// A slide across a long side is not walked, but summed up along its line.
TEST(LabSolver, AgreesWithANaiveOneOnLongSlides) {
  Random random(4);
  const Moves slides{{0, -1}, {-1, 0}, {-1, -1}, {0, 1}, {1, 0}, {0, -2}};
  for (int i = 0; i < 120; ++i) {
    const Board board = i % 20 == 0  ? Board{33, 34}
                        : i % 2 == 0 ? Board{random.within({1, 3}), random.within({33, 70})}
                                     : Board{random.within({33, 70}), random.within({1, 3})};
    Rules rules = randomRules(random, board, false);
    const bool isImpartial = rules.alice == rules.bob;
    for (int64_t count = random.within({1, 3}); count > 0; --count) {
      const Move step = slides[static_cast<size_t>(random.within({0, random.oneIn(4) ? 5 : 2}))];
      rules.alice.push_back({step.down, step.right, Move::unlimited});
    }
    rules.alice = simplified(rules.alice);
    if (isImpartial) rules.bob = rules.alice;
    if (random.oneIn(2)) rules.tiles = {};
    expectAsNaive(rules);
  }
}

TEST(LabSolver, AgreesWithANaiveOneForTwoChips) {
  Random random(2);
  for (int i = 0; i < 200; ++i) {
    expectAsNaive(randomRules(random, {random.within({1, 4}), random.within({2, 5})}, true));
  }
}

TEST(LabSolver, AgreesHoweverOftenItSwapsTheChipsRoles) {
  Random random(5);
  for (int i = 0; i < 100; ++i) {
    const Rules rules = randomRules(random, {random.within({1, 4}), random.within({2, 5})}, true);
    const OnProgress goOn = [](Progress /*progress*/) { return true; };
    expectAsNaive(Solution::from(rules, solveTwoChips(rules, goOn, random.within({1, 200})).value()).value());
  }
}

// It works on bands of eight rows, and on words of 64 columns.
TEST(LabSolver, AgreesAcrossBandsAndToTheEndOfAWord) {
  Random random(3);
  for (int i = 0; i < 2; ++i) {
    for (const Board board : {Board{9, 3}, Board{17, 2}, Board{64, 1}, Board{1, 64}}) {
      expectAsNaive(randomRules(random, board, true));
    }
  }
}

TEST(LabSolver, AgreesWithTheClosedFormOfChips) {
  for (const Board board : {Board{1, 3}, Board{6, 5}, Board{19, 11}}) {
    const Solution solution = solved(formatted("h={}&w={}&b=1,2", board.rows, board.columns));
    for (const Cell a : startingCells(solution.rules(), Player::alice)) {
      for (const Cell b : startingCells(solution.rules(), Player::bob)) {
        for (const Player first : {Player::alice, Player::bob}) {
          ASSERT_TRUE(a == b || solution.at({a, b, first}).outcome == chips::outcome({board, a, b, first}));
        }
      }
    }
  }
  const chips::Counts known = chips::countOutcomes({33, 64});
  const Counts counts = solved("h=33&w=64&b=1,2").counts(Player::alice);
  EXPECT_TRUE(counts.alice == static_cast<int64_t>(known.alice) &&
              counts.bob == static_cast<int64_t>(known.bob) &&
              counts.draw == static_cast<int64_t>(known.draw));
}

constexpr std::string_view wythoff = "h=40&w=40&alice=-1,0*;0,-1*;-1,-1*&stuck=loses";
constexpr std::string_view nim = "h=10&w=10&alice=-1,0*;0,-1*&stuck=loses";
constexpr std::string_view chessboard = "h=15&w=15&alice=-2,1;-2,-1;1,-2;-1,-2&stuck=loses";
constexpr std::string_view boardGame =
    "h=8&w=8&b=8,8&alice=-1,0;0,-1;pass&bob=-1,0;0,-1;-1,-1;pass&goals=1,1&meet=blocked";

// The figures are from a plain backward solver that was written apart from this project.
TEST(LabSolver, CountsTheFamousGames) {
  const auto expect = [](std::string_view keys, Counts counts, int64_t longest) {
    const Solution solution = solved(keys);
    EXPECT_EQ(solution.counts(Player::alice), counts) << keys;
    EXPECT_EQ(solution.longestGame(Player::alice), longest) << keys;
  };
  expect(nim, {90, 10, 0}, 18);
  expect(wythoff, {1569, 31, 0}, 30);
  expect(chessboard, {161, 64, 0}, 13);
  expect("h=1&w=11&alice=0,-1;0,-3;0,-4&stuck=loses", {7, 4, 0}, 6);
  expect("h=12&w=12&alice=-1,-2;-2,-1&goals=1,1", {8, 3, 132}, 7);
  expect("h=1&w=5&alice=0,2;0,3&bob=0,1;0,2;0,3&goals=1,1&wrap=sides", {2, 1, 1}, 2);
  expect("h=6&w=5&b=6,5", {129, 50, 691}, 5);
  expect("h=6&w=5&b=6,5&wrap=sides", {135, 30, 705}, 5);
  expect(boardGame, {1589, 2317, 0}, 25);
  expect("h=1&w=7&b=1,3&alice=0,1*4;0,-1*4;pass&bob=straight;pass&goals=1,7&meet=bob&draws=bob", {28, 2, 0},
         5);
  expect("h=8&w=8&b=8,8&alice=king;pass&bob=straight;pass&goalb=4,8&blocks=3,3,3,4,3,5,6,2&meet=alice",
         {2148, 884, 449}, 29);
  expect("h=8&w=8&b=8,8&alice=bishop&bob=knight", {872, 0, 3160}, 3);
}

TEST(LabSolver, FindsTheKnownPatterns) {
  const Solution heaps = solved(nim);
  for (const Cell cell : startingCells(heaps.rules(), Player::alice)) {
    EXPECT_EQ(heaps.grundy(cell), (cell.row - 1) ^ (cell.column - 1));
  }
  const Solution queen = solved(wythoff);
  for (const Cell cell : startingCells(queen.rules(), Player::alice)) {
    const int64_t k = std::abs(cell.row - cell.column);
    const bool isCold = std::min(cell.row, cell.column) - 1 ==
                        static_cast<int64_t>(static_cast<double>(k) * std::numbers::phi);
    EXPECT_EQ(queen.at({cell}).outcome, isCold ? Outcome::bob : Outcome::alice);
  }
}

TEST(LabSolver, GivesTheJudgesSampleAnswers) {
  EXPECT_EQ(solved(chessboard).at({{5, 2}}).outcome, Outcome::bob);
  EXPECT_EQ(solved(chessboard).at({{5, 3}}).outcome, Outcome::alice);
  EXPECT_EQ(solved(chessboard).at({{8, 8}}).outcome, Outcome::alice);
  EXPECT_EQ(solved(boardGame).at({{3, 2}, {3, 3}}).outcome, Outcome::alice);
  EXPECT_EQ(solved(boardGame).at({{5, 8}, {8, 5}}).outcome, Outcome::bob);
  for (const auto& [jump, winner] : {std::pair(4, Outcome::alice), std::pair(3, Outcome::bob)}) {
    const std::string keys = formatted(
        "h=1&w=7&b=1,3&alice=0,1*{};0,-1*{};pass&bob=straight;pass&goals=1,7&meet=bob&draws=bob", jump, jump);
    EXPECT_EQ(solved(keys).at({{1, 1}, {1, 3}}).outcome, winner);
  }
}

TEST(LabSolver, CanBeCancelledAndRefusesWhatDoesNotFit) {
  // Rules without a way back need no rounds, so their solve reports only that it starts.
  EXPECT_FALSE(solve(solved(nim).rules(), [](Progress /*progress*/) { return false; }));
  constexpr std::string_view ring = "h=1&w=19&alice=0,1&bob=0,1;0,2&goals=1,1&wrap=sides";
  for (const std::string_view keys : {ring, boardGame}) {
    const Solution whole = solved(keys);
    int64_t lastRound = 0;
    EXPECT_FALSE(solve(whole.rules(),
                       [&](Progress progress) { return lastRound = progress.round, progress.round < 3; }));
    EXPECT_EQ(lastRound, 3);
    EXPECT_TRUE(Solution::from(whole.rules(), whole.table()));
    Rules larger = whole.rules();
    larger.board = {30, 30};
    EXPECT_FALSE(Solution::from(larger, whole.table()));
  }
  EXPECT_FALSE(solve({.board = {65, 2}, .hasTwoChips = true}));
  EXPECT_FALSE(solve({.board = {0, 2}}));
}

}  // namespace
}  // namespace chipboard::lab
