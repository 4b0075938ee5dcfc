#include "guess/game.hpp"
#include "helpers.hpp"
#include "reference/match_checks.hpp"
#include "reference/naive.hpp"

namespace chipboard::guess {
namespace {

State stateOf(const Case& numbers) { return State(guess::Setup{positionOf(numbers)}); }

void forEachCase(int64_t largest, const auto& visit) {
  for (int64_t target = 1; target <= largest; ++target) {
    naive::Guess reference(target);
    for (int64_t low = 1; low <= target; ++low) {
      for (int64_t high = target; high <= largest; ++high) {
        visit(Position{{low, high}, target}, stateOf({low, high, target}), reference);
      }
    }
  }
}

TEST(Guess, EveryGuessUpTo30AgreesWithMinimax) {
  forEachCase(30, [](const Position& position, const State& state, naive::Guess& reference) {
    const auto [low, high] = position.range;
    ASSERT_EQ(winner(position) == Player::alice, reference.moverWins(low, high));
    ASSERT_EQ(winner({position.range, position.target, Player::bob}) == Player::bob,
              reference.moverWins(low, high));
    for (int64_t guess = low; guess <= high; ++guess) {
      ASSERT_EQ(winningGuess(position) == guess, reference.wins(low, high, guess));
      ASSERT_EQ(Answers{state.afterNaming(guess)}.outcome() == Outcome::alice,
                reference.wins(low, high, guess));
    }
  });
}

TEST(Guess, ThePerfectPlayerNeverGivesUpValue) {
  forEachCase(10, [](const Position& position, const State& state, naive::Guess& reference) {
    expectPerfectPlayKeeps(state, reference.moverWins(position.range.first, position.range.last)
                                      ? Outcome::alice
                                      : Outcome::bob);
    expectShortcutsMatchStepping(state);
  });
}

TEST(Guess, IsExactAtTheExtremes) {
  EXPECT_EQ(winner({{1, 999'999'999}, 500'000'000}), Player::bob);
  EXPECT_EQ(winningGuess({{1, maxNumber}, 500'000'000}), maxNumber);
  EXPECT_EQ(winningGuess({{1, maxNumber}, 1}), 2);
  // The loser holds out for as long as there are numbers.
  EXPECT_EQ(Answers{stateOf({1, 999'999'999, 500'000'000})}.bestLength(), 999'999'999);
}

TEST(Guess, TheRefereeRepliesToEachGuess) {
  const State state = stateOf({1, 9, 4});
  EXPECT_EQ(state.describeMove({8}), "names 8, too large");
  EXPECT_EQ(state.describeMove({2}), "names 2, too small");
  EXPECT_EQ(state.describeMove({4}), "names 4, which is X");
}

TEST(Guess, TheExplanationGivesTheHeapsAndTheWinningGuess) {
  EXPECT_CONTAINS(reasonText(Answers{stateOf({1, 9, 4})}), "3 below and 5 above");
  EXPECT_CONTAINS(reasonText(Answers{stateOf({1, 9, 4})}),
                  "Alice names 8. That takes the 2 numbers without a mirror image, and leaves 3 in each");
  EXPECT_CONTAINS(reasonText(Answers{stateOf({1, 9, 5})}), "are equal, so Bob mirrors");
}

TEST(Guess, TheStripMarksEachGuess) {
  Session session;
  session.openLink("#guess?l=2&r=9&x=4");
  naive::Guess reference(4);
  const auto fillOfGuess = [&](int64_t guess) {
    return fillAt(session.scene(), session.shown().camera.centerOf({1, guess}));
  };
  for (int64_t guess = 2; guess <= 9; ++guess) {
    EXPECT_EQ(fillOfGuess(guess), reference.wins(2, 9, guess) ? Role::alice : Role::bob);
  }
  EXPECT_EQ(fillOfGuess(1), Role::cell);
  EXPECT_EQ(fillOfGuess(10), Role::cell);

  session.openLink("#guess?l=1&r=1e9&x=3e8");
  EXPECT_EQ(fillOfGuess(600'000'000), Role::alice);
  EXPECT_EQ(fillOfGuess(700'000'000), Role::bob);
}

TEST(Guess, ArcsJoinEachNumberToItsMirrorImage) {
  const Session session = sessionAt("#guess?l=1&r=9&x=4&why=3");
  std::vector<Interval> arcs;
  for (const shape::Path& path : shapesOf<shape::Path>(session.scene())) {
    const Camera camera = session.shown().camera;
    if (path.points.size() > 8) {
      arcs.push_back(
          {camera.nearestCell(path.points.front()).column, camera.nearestCell(path.points.back()).column});
    }
  }
  EXPECT_EQ(arcs, (std::vector<Interval>{{1, 7}, {2, 6}, {3, 5}}));
  EXPECT_CONTAINS(textsOf(session.scene()), "|Name 8|");
  EXPECT_CONTAINS(session.reason().text(), "Nim");
}

TEST(Guess, EveryPairOfHeapsShowsItsWinnerAndOpensItself) {
  const Session session = sessionAt("#guess?l=1&r=9&x=4&mode=pairs&heaps=11");
  const Scene scene = session.scene();
  int bobs = 0;
  for (const Cell cell : naive::cellsOf({12, 12})) {
    const Position opened = stateOf({1, 9, 4}).startAt(cell)->as<State>()->position;
    ASSERT_EQ((Cell{opened.target - opened.range.first + 1, opened.range.last - opened.target + 1}), cell);
    const bool aliceWins = naive::Guess(opened.target).moverWins(opened.range.first, opened.range.last);
    bobs += aliceWins ? 0 : 1;
    ASSERT_EQ(fillAt(scene, session.shown().camera.centerOf(cell)), aliceWins ? Role::alice : Role::bob);
  }
  EXPECT_CONTAINS(session.reason().text(), formatted("Alice {} (91.67%), Bob {} (", 144 - bobs, bobs));
  EXPECT_CONTAINS(shownAt("#guess?l=1&r=1e9&x=1&mode=pairs").reason().text(), "Alice 999999999000000000 (");
}

}  // namespace
}  // namespace chipboard::guess
