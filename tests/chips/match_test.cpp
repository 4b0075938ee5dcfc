#include "chips/game.hpp"
#include "helpers.hpp"
#include "reference/match_checks.hpp"
#include "reference/naive.hpp"

namespace chipboard::chips {
namespace {

State stateOf(const Position& position) { return State(chips::Setup{position}); }
Answers answersTo(const Case& numbers) { return Answers(stateOf(positionOf(numbers))); }

TEST(ChipsMatch, EveryMoveHasItsMinimaxValue) {
  for (const Board board : naive::boardsUpTo(7)) {
    naive::Chips reference(board);
    naive::forEachPair(board, [&](Cell alice, Cell bob) {
      for (const Player mover : {Player::alice, Player::bob}) {
        const State state = stateOf({board, alice, bob, mover});
        const bool isAlice = mover == Player::alice;
        for (const Cell to : reference.moves(isAlice ? alice : bob, mover)) {
          const MoveId move = state.moveTo(to).value();
          ASSERT_TRUE(state.isLegal(move));
          ASSERT_EQ(state.after(move)->cellOf(pieceOf(mover)), to);
          ASSERT_EQ(AnswerSource().bestPlay(state.after(move))->outcome(),
                    reference.outcome(isAlice ? to : alice, isAlice ? bob : to, opponent(mover)));
        }
      }
    });
  }
}

TEST(ChipsMatch, ThePerfectPlayerNeverGivesUpValue) {
  for (const Board board : naive::boardsUpTo(6)) {
    naive::Chips reference(board);
    naive::forEachPair(board, [&](Cell alice, Cell bob) {
      expectPerfectPlayKeeps(stateOf({board, alice, bob}), reference.outcome(alice, bob));
    });
  }
}

TEST(ChipsMatch, BestPlayInClosedFormEqualsStepping) {
  for (const Board board : {Board{1, 3}, Board{9, 1}, Board{12, 2}, Board{20, 5}, Board{15, 6}}) {
    naive::forEachPair(
        board, [&](Cell alice, Cell bob) { expectShortcutsMatchStepping(stateOf({board, alice, bob})); });
  }
}

TEST(ChipsMatch, ASideThatCannotWinStillFleesOrChases) {
  EXPECT_EQ(answersTo({20, 5, 1, 2, 19, 3}).bestMove().front(), 1);  // a doomed runner flees from the hunter
  EXPECT_EQ(answersTo({20, 5, 1, 1, 19, 1}).bestMove().front(), 2);  // and leaves the wall when cornered
  EXPECT_EQ(answersTo({4, 90, 1, 10, 4, 80}).bestMove().front(), 11);  // a hopeless hunter gives chase
}

TEST(ChipsMatch, PlaysAMillionRowsToTheCapture) {
  const Answers start = answersTo({maxRows, maxColumns, 1, 999'500'000, maxRows, maxColumns});
  ASSERT_EQ(start.bestLength(), 999'999);
  const State end = *start.afterBest(999'999).as<State>();
  EXPECT_EQ(end.position.alice, end.position.bob);
  EXPECT_EQ(end.position.alice, (Cell{500'001, maxColumns}));
}

TEST(ChipsExplanation, GivesThePositionsOwnNumbers) {
  EXPECT_CONTAINS(reasonText(answersTo({2, 3, 1, 1, 2, 2})), "in 1 move, and Bob stays in column 2.");
  const Answers win = answersTo({12, 16, 2, 4, 9, 3});
  EXPECT_EQ(win.verdict(), "Alice wins: she is 4 moves from a capture.");
  for (const char* part : {"gap is 7, which is odd", "row 6", "Alice can reach columns 1 to 8 in 4 moves",
                           "The left wall", "Bob columns 1 to 6 in 3.", "Bob's reach lies inside Alice's"}) {
    EXPECT_CONTAINS(reasonText(win), part);
  }
  EXPECT_CONTAINS(reasonText(answersTo({3, 3, 1, 1, 3, 3})),
                  "Alice escapes through column 1, which Bob cannot reach");
  EXPECT_CONTAINS(reasonText(answersTo({10, 10, 9, 1, 8, 1})),
                  "already passed each other: Alice is on row 9, below Bob on row 8");
  EXPECT_CONTAINS(reasonText(answersTo({4, 4, 2, 3, 2, 1})), "level, both on row 2");
}

// Walks both chips to the meeting row, and compares what they can reach with the sentence.
TEST(ChipsExplanation, ItsReachesAreThoseOfAWalk) {
  constexpr Board board{7, 6};
  naive::forEachPair(board, [&](Cell alice, Cell bob) {
    if (bob.row - alice.row < 2) return;
    std::array<Interval, 2> columns{{{alice.column, alice.column}, {bob.column, bob.column}}};
    std::array rows{alice.row, bob.row};
    for (size_t mover = 0; rows[0] < rows[1]; mover = 1 - mover) {
      rows[mover] += mover == 0 ? 1 : -1;
      columns[mover] = {std::max<int64_t>(1, columns[mover].first - 1),
                        std::min(board.columns, columns[mover].last + 1)};
    }
    const std::string reason = reasonText(Answers{stateOf({board, alice, bob})});
    EXPECT_CONTAINS(reason, formatted("meet on row {}.", rows[0]));
    const std::array moves{rows[0] - alice.row, bob.row - rows[1]};
    const size_t hunter = (bob.row - alice.row) % 2 != 0 ? 0 : 1;
    for (const size_t i : {0U, 1U}) {
      EXPECT_CONTAINS(reason,
                      formatted("{} {}columns {} to {} in {}", playerOf(i), i == hunter ? "can reach " : "",
                                columns[i].first, columns[i].last, moves[i]));
    }
  });
}

}  // namespace
}  // namespace chipboard::chips
