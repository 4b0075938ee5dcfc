#include "helpers.hpp"
#include "lab/naive_written.hpp"
#include "lab/random_rules.hpp"
#include "lab/written/translation.hpp"

namespace chipboard::lab {
namespace {

written::Solution solvedText(std::string_view text) {
  return written::solve(written::parse(text).value()).value();
}

// The counts are those of a plain memoised search, which agrees with the games' known answers.
TEST(WrittenSolver, CountsTheStartsOfKnownGames) {
  const std::vector<std::tuple<std::string_view, int64_t, int64_t>> games{
      {"n in 0..60, m in 1..12; -> n - t, m for t in 1..m", 592, 140},
      {"n in 0..200; -> n - t for t in (2, 3, 5)", 143, 58},
      {"n in 1..200; -> n - d for d in divisors(n) if d < n", 100, 100},
      {"n in 1..600; -> n - d for d in divisors(n) if 1 < d < n", 295, 305},
      {"n in 0..600; -> n - t * t for t in 1..isqrt(n)", 516, 85},
      {"n in 0..80, k in 3..20; -> n - t, k for t in (1, 2, k)", 987, 471},
      {"n in 1..24, m in 1..24; -> n - t, m for t in 1..n if t % 2 == 1; -> n, m - t for t in 1..m if t % 2 "
       "== 1",
       288, 288},
      {"x in 0..40, y in 0..40; -> x - t, y for t in 1..x; -> x, y - t for t in 1..y; -> x - t, y - t for t "
       "in 1..min(x, y)",
       1650, 31},
      {"x in 0..24, y in 0..24; -> x - 2 * t, y + t for t in 1..x; -> x + t, y - 2 * t for t in 1..y", 552,
       73},
      {"a in 0..40, b in 0..40; -> a - t * b, b for t in 1..a if b > 0; -> a, b - t * a for t in 1..b if a > "
       "0",
       1014, 667},
      {"a in 1..24, b in 0..24 if b <= a; -> t, min(b, t) for t in 1..a - 1; -> a, t for t in 0..b - 1", 300,
       24},
      {"l in 1..14, r in 1..14, x in 1..14 if l <= x <= r; -> k + 1, r, x for k in l..x - 1; -> l, k - 1, x "
       "for k in x + 1..r",
       504, 56},
      {"a in 0..9, b in 0..9, c in 0..9; -> t, b, c for t in 0..a - 1; -> a, t, c for t in 0..b - 1; -> a, "
       "b, t for t in 0..c - 1",
       924, 76},
      {"n in 0..40, l in 1..8, r in 1..8 if l <= r; -> n - t, l, r for t in l..r", 913, 563},
      {"n in 0..100; Alice -> n - t for t in 1..n if t % 2 == 0; Bob -> n - t for t in 1..n if t % 2 == 1",
       50, 51},
      {"n in 1..100; -> [t, n - t] for t in 1..n - 1", 50, 50},
      {"n in 1..400; -> [t, n - t] for t in 1..n - 1 if 2 * t < n", 373, 27},
  };
  for (const auto& [text, wins, losses] : games) {
    EXPECT_EQ(solvedText(text).counts(), (Counts{wins, losses, 0})) << text;
  }
}

TEST(WrittenSolver, FindsGrundyNumbersThroughSplits) {
  const written::Solution grundys = solvedText("n in 1..1400; -> [t, n - t] for t in 1..n - 1 if 2 * t < n");
  EXPECT_EQ(grundys.counts().bob, 41);
  EXPECT_EQ(grundys.grundy({1222}), 0);
  EXPECT_EQ(grundys.at({1222}), (Value{Outcome::bob}));
  const written::Solution flips = solvedText("n in 0..400; -> [t, n - 2 - t] for t in 0..n - 2");
  for (int64_t n = 53; n + 34 <= 400; ++n) ASSERT_EQ(flips.grundy({n}), flips.grundy({n + 34})) << n;
  EXPECT_NE(flips.grundy({52}), flips.grundy({86}));
}

TEST(WrittenSolver, TakesTheEndOfARangeForNoWall) {
  constexpr std::string_view moves = "; -> x - 2 * t, y + t for t in 1..x; -> x + t, y - 2 * t for t in 1..y";
  const written::Solution small = solvedText(formatted("x in 0..24, y in 0..24{}", moves));
  const written::Solution large = solvedText(formatted("x in 0..70, y in 0..70{}", moves));
  const std::vector<written::Parts> own = written::legalMoves(small.rules(), {14, 20}, Player::alice).value();
  EXPECT_EQ(own.size(), 17);
  EXPECT_EQ(std::ranges::count_if(
                own, [&](const written::Parts& parts) { return !small.rules().isWithinRanges(parts[0]); }),
            3);
  for (const written::Parts& parts : own) EXPECT_EQ(small.at(parts[0]), large.at(parts[0]));
  EXPECT_EQ(small.at({60, 60}), std::nullopt);
  EXPECT_EQ(written::solve(small.rules(), written::Parts{{60, 60}}).value().at({60, 60}), large.at({60, 60}));
}

// The multiplication game of POJ 2505, with a goal that lies past 32 bits. Its solutions divide by 9 and by 2
// in turn.
TEST(WrittenSolver, ReachesPositionsThatLieFarApart) {
  constexpr int64_t goal = 4'294'967'295;
  const written::Solution solution =
      solvedText(formatted("n in 1..40; -> n * t for t in 2..9 if n < {}", goal));
  for (int64_t n = 1; n <= 40; ++n) {
    bool wins = false;
    for (int64_t limit = goal; limit > n; wins = !wins) limit = wins ? (limit + 1) / 2 : (limit + 8) / 9;
    EXPECT_EQ(solution.at({n})->outcome, wins ? Outcome::alice : Outcome::bob) << n;
  }
}

TEST(WrittenSolver, AgreesWithANaiveOneOnRandomRules) {
  Random random(28);
  std::map<std::string, int> seen;
  for (int i = 0; i < 800; ++i) {
    const naive::RandomGame made(random);
    SCOPED_TRACE(made.text);
    written::Rules rules = written::parse(made.text).value();
    rules.stuck = made.stuck;
    const written::Solution solution = written::solve(rules).value();
    const naive::WrittenSolver reference(made);
    if (reference.moves.empty()) continue;
    ASSERT_EQ(solution.hasGrundyNumbers(), !reference.grundy.empty());
    for (const auto& [node, moves] : reference.moves) {
      const auto& [position, toMove] = node;
      ASSERT_EQ(written::legalMoves(rules, position, toMove).value(),
                std::vector(moves.begin(), moves.end()));
      const Value value = reference.values.at(node);
      ASSERT_EQ(solution.at(position, toMove), value) << rules.describe(position);
      ASSERT_EQ(solution.grundy(position),
                reference.grundy.empty() ? std::nullopt : std::optional(reference.grundy.at(position)));
      seen["endless"] += value.ending == Ending::endless;
      seen["no move left"] += value.ending == Ending::noMoveLeft && !moves.empty();
      seen["long, with loops"] += made.isImpartial() && reference.grundy.empty() && value.moves > 2;
      seen["split"] += !moves.empty() && moves.begin()->size() > 1;
      seen["beyond the ranges"] += !rules.isWithinRanges(position);
    }
  }
  for (const auto& [kind, count] : seen) EXPECT_GT(count, 20) << kind;
}

TEST(WrittenSolver, AgreesWithThePaintedOne) {
  Random random(29);
  for (int i = 0; i < 200; ++i) {
    Rules painted =
        randomRules(random, {random.oneIn(4) ? 1 : random.within({2, 7}), random.within({2, 9})}, false);
    painted.tiles = {};
    painted.wrap = Wrap::off;
    written::Rules rules = written::parse(writeAsRules(painted, 1).value()).value();
    SCOPED_TRACE(rules.text);
    rules.stuck = painted.stuck;
    rules.draws = painted.draws;
    const written::Solution own = written::solve(rules).value();
    const Solution other = solve(painted).value();
    for (const Cell cell : startingCells(painted, Player::alice)) {
      const written::Position position =
          rules.names.size() == 1 ? written::Position{cell.column} : written::Position{cell.row, cell.column};
      for (const Player player : {Player::alice, Player::bob}) {
        ASSERT_EQ(own.at(position, player), other.at({cell, {}, player}));
      }
      ASSERT_EQ(own.grundy(position), other.grundy(cell));
    }
  }
}

// Moves that are too many to store, though few are legal, are gone through again until nothing changes.
TEST(WrittenSolver, SettlesLoopsWithoutStoringTheirMoves) {
  constexpr std::string_view ring =
      "n in 0..99 if n < 100; -> n - 2; -> n + 1 if n > 0; -> n - 5 if n % 7 == 0";
  const written::Solution stored = solvedText(ring);
  const written::Solution swept = solvedText(formatted("{}; -> -t for t in 1..400000", ring));
  EXPECT_GT(stored.counts().draw, 0);
  for (int64_t n = 0; n < 100; ++n) EXPECT_EQ(swept.at({n}), stored.at({n})) << n;
}

}  // namespace
}  // namespace chipboard::lab
