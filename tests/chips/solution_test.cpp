#include "chips/game.hpp"
#include "helpers.hpp"
#include "reference/naive.hpp"

namespace chipboard::chips {
namespace {

constexpr std::array players{Player::alice, Player::bob};

TEST(ChipsSolution, AgreesWithMinimaxOnEveryPositionUpTo10x10) {
  for (const Board board : naive::boardsUpTo(10)) {
    naive::Chips reference(board);
    int64_t disagreements = 0;
    naive::forEachPair(board, [&](Cell alice, Cell bob) {
      for (const Player mover : players) {
        const Position position{board, alice, bob, mover};
        const Outcome expected = reference.outcome(alice, bob, mover);
        disagreements += outcome(position) != expected;
        for (const Player varied : players) {
          const RowWins wins = winsInRow(position, varied, position.chip(varied).row);
          disagreements += (wins.columns.contains(position.chip(varied).column) ? winFor(wins.winner)
                                                                                : Outcome::draw) != expected;
        }
      }
    });
    ASSERT_EQ(disagreements, 0) << board.rows << "x" << board.columns;
  }
}

TEST(ChipsRules, LegalMovesAreThoseOfTheRules) {
  for (const Board board : naive::boardsUpTo(4)) {
    const naive::Chips reference(board);
    naive::forEachPair(board, [&](Cell alice, Cell bob) {
      for (const Player mover : players) {
        const Position position{board, alice, bob, mover};
        const Interval columns = legalColumns(position, mover);
        std::vector<Cell> targets;
        for (int64_t column = columns.first; column <= columns.last; ++column) {
          targets.push_back(afterMove(position, column).chip(mover));
        }
        EXPECT_EQ(targets, reference.moves(position.chip(mover), mover));
      }
    });
  }
}

TEST(ChipsSolution, AnswersThePublishedSample) {
  std::string answers;
  for (const Preset& preset : game.presets) writeAnswers(format, {&preset.numbers, 1}, 1, answers);
  EXPECT_EQ(answers, "Alice\nBob\nDraw\nDraw\nDraw\nAlice\nDraw\nDraw\nBob\nAlice\nAlice\nDraw\n");
}

// Worked out by hand: with gap 999999 Alice has 500000 moves to get to Bob's wall, and with gap 999998
// Bob has 499999.
TEST(ChipsSolution, IsExactAtTheExtremes) {
  constexpr Board largest{maxRows, maxColumns};
  EXPECT_EQ(outcome({largest, {1, 999'500'000}, {maxRows, maxColumns}}), Outcome::alice);
  EXPECT_EQ(outcome({largest, {1, 999'499'999}, {maxRows, maxColumns}}), Outcome::draw);
  EXPECT_EQ(outcome({largest, {2, maxColumns}, {maxRows, 999'500'001}}), Outcome::bob);
  EXPECT_EQ(outcome({largest, {2, maxColumns}, {maxRows, 999'500'000}}), Outcome::draw);
  EXPECT_EQ(outcome({largest, {maxRows, 1}, {1, 1}}), Outcome::draw);
  EXPECT_EQ(winsInRow({largest, {}, {maxRows, maxColumns}}, Player::alice, 1).columns,
            (Interval{999'500'000, maxColumns}));
}

std::string printed(const Counts& counts) {
  return formatted("{} {} {}", decimal(counts.alice), decimal(counts.bob), decimal(counts.draw));
}

TEST(ChipsCounts, AgreeWithMinimaxUpTo10x10) {
  for (const Board board : naive::boardsUpTo(10)) {
    naive::Chips reference(board);
    std::array<int64_t, 3> tally{};
    naive::forEachPair(
        board, [&](Cell alice, Cell bob) { ++tally[static_cast<size_t>(reference.outcome(alice, bob))]; });
    EXPECT_EQ(printed(countOutcomes(board)), printed({tally[0], tally[1], tally[2]}))
        << board.rows << "x" << board.columns;
  }
}

TEST(ChipsCounts, MatchTheKnownFigures) {
  EXPECT_EQ(printed(countOutcomes({1, 1})), "0 0 0");
  EXPECT_EQ(printed(countOutcomes({2, 1})), "1 0 1");
  EXPECT_EQ(printed(countOutcomes({6, 5})), "129 50 691");
  EXPECT_EQ(printed(countOutcomes({8, 8})), "392 156 3484");
  EXPECT_EQ(printed(countOutcomes({1000, 1000})), "11166125000 10707791500 978125083500");
  EXPECT_EQ(printed(countOutcomes({maxRows, maxColumns})),
            "11166666666125000000000 10666707833291666500000 999999978166624500583333500000");
  Counts sum;
  for (const Board board : naive::boardsUpTo(8)) {
    const Counts counts = countOutcomes(board);
    sum = {sum.alice + counts.alice, sum.bob + counts.bob, sum.draw + counts.draw};
  }
  EXPECT_EQ(printed(sum), "5028 2102 33190");
}

}  // namespace
}  // namespace chipboard::chips
