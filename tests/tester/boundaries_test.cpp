#include <gtest/gtest.h>

#include <set>

#include "chips/game.hpp"

namespace chipboard::chips {
namespace {

// Worked out from the numbers alone: -1 if the runner is stopped by the wall, 0 if it just gets there.
int standing(int64_t room, int64_t moves) { return room < moves ? -1 : room > moves ? 1 : 0; }

TEST(Boundaries, HoldEveryCombinationAtEverySize) {
  const std::vector<Case> cases = boundaries();
  for (const Interval gaps : {Interval{2, 100}, {1001, 2000}, {250'001, 300'000}, {999'998, 999'999}}) {
    std::set<std::tuple<int64_t, int, int, bool>> seen;
    std::set<int64_t> sharedColumnInTheOpen;
    for (const Case& numbers : cases) {
      const auto [h, w, xa, ya, xb, yb] =
          std::array{numbers[0], numbers[1], numbers[2], numbers[3], numbers[4], numbers[5]};
      if (!gaps.contains(xb - xa)) continue;
      const int64_t parity = (xb - xa) % 2;
      const int64_t runner = parity == 1 ? yb : ya;
      const int left = standing(runner - 1, (xb - xa) / 2);
      const int right = standing(w - runner, (xb - xa) / 2);
      seen.insert({parity, left, right, outcome(positionOf(numbers)) == Outcome::draw});
      if (ya == yb && left > 0 && right > 0) sharedColumnInTheOpen.insert(parity);
    }
    for (const int64_t parity : {0, 1}) {
      for (const int left : {-1, 0, 1}) {
        for (const int right : {-1, 0, 1}) {
          EXPECT_TRUE(seen.contains({parity, left, right, false})) << gaps.first;
          // With both walls that near, the hunter may reach every column from anywhere.
          EXPECT_TRUE(seen.contains({parity, left, right, true}) || left + right < 0) << gaps.first;
        }
      }
    }
    EXPECT_EQ(sharedColumnInTheOpen.size(), 2);
  }
}

TEST(Boundaries, HaveLevelAndPassedChipsOnTheTallestBoard) {
  std::set<int64_t> gaps;
  for (const Case& numbers : boundaries()) {
    if (numbers[field::h] == 1'000'000) gaps.insert(numbers[field::xb] - numbers[field::xa]);
  }
  for (const int64_t gap : {-999'999, -1, 0, 1, 2, 999'999}) EXPECT_TRUE(gaps.contains(gap)) << gap;
}

TEST(Boundaries, GiveTheQuickPackEveryOutcomeAwayFromTheEndRows) {
  for (const Interval widths : {Interval{1, 1}, {2, 2}, {3, 1000}, {1001, maxColumns}}) {
    std::set<Outcome> seen;
    for (const Case& numbers : someBoundaries()) {
      const auto [h, w, xa, ya, xb, yb] =
          std::array{numbers[0], numbers[1], numbers[2], numbers[3], numbers[4], numbers[5]};
      const bool isOnEndRow = std::min(xa, xb) == 1 || std::max(xa, xb) == h;
      if (widths.contains(w) && !isOnEndRow) seen.insert(outcome(positionOf(numbers)));
    }
    EXPECT_EQ(seen.size(), 3) << widths.first;
  }
}

TEST(Boundaries, GiveTheQuickPackATallWinForEachPlayerAtEachWall) {
  std::set<std::pair<Outcome, bool>> seen;
  for (const Case& numbers : someBoundaries()) {
    if (numbers[field::h] > 200'000) {
      seen.insert({outcome(positionOf(numbers)), numbers[field::ya] < 1'000'000});
    }
  }
  EXPECT_EQ(
      seen,
      (std::set<std::pair<Outcome, bool>>{
          {Outcome::alice, false}, {Outcome::alice, true}, {Outcome::bob, false}, {Outcome::bob, true}}));
}

}  // namespace
}  // namespace chipboard::chips
