// Wrong solutions to chips that each write their formula or their simulation out.
// The model that wrote them saw nothing of the project but blind.hpp.
#include <algorithm>
#include <cstdlib>
#include <vector>

#include "blind.hpp"

namespace chipboard::blind {
namespace {

constexpr Word aliceWord = "Alice";
constexpr Word bobWord = "Bob";
constexpr Word drawWord = "Draw";

struct Span {
  Int low, high;
};

// The columns that a chip can be in after some moves.
Span reach(Int column, Int moves, Int width) {
  return {std::max<Int>(1, column - moves), std::min(width, column + moves)};
}

bool covers(Span outer, Span inner) { return outer.low <= inner.low && inner.high <= outer.high; }

Int sign(Int value) { return (value > 0) - (value < 0); }

Int stepTowards(Int column, Int target) { return column + sign(target - column); }

Int stepAway(Int column, Int threat, Int width) {
  return std::clamp<Int>(column + (column > threat ? 1 : -1), 1, width);
}

// The parity of the row gap leaves only one player, the hunter, able to win.
struct Chase {
  bool aliceHunts;
  Word winner;
  Int hunter, prey, hunterMoves, preyMoves;
};

Chase chaseOf(Chips c) {
  const Int gap = c.xb - c.xa;
  if (gap % 2 != 0) return {true, aliceWord, c.ya, c.yb, (gap + 1) / 2, gap / 2};
  return {false, bobWord, c.yb, c.ya, gap / 2, gap / 2};
}

}  // namespace

std::vector<Program<Chips, Word>> chipsWrittenOut() {
  return {
      {"the early draw tests xa > xb, so chips in the same row play a round",
       [](Chips c) -> Word {
         if (c.xa > c.xb) return drawWord;
         const Chase s = chaseOf(c);
         Int hunter = s.hunter, prey = s.prey;
         do {
           if (s.aliceHunts) hunter = stepTowards(hunter, prey);
           if (++c.xa == c.xb) break;
           prey = stepAway(prey, hunter, c.w);
           if (!s.aliceHunts) hunter = stepTowards(hunter, prey);
         } while (c.xa < --c.xb);
         return hunter == prey ? s.winner : drawWord;
       }},
      {"takes the absolute row gap, so chips that have passed still meet",
       [](Chips c) -> Word {
         const Int gap = std::abs(c.xb - c.xa);
         if (gap == 0) return drawWord;
         const Span alice = reach(c.ya, (gap + 1) / 2, c.w);
         const Span bob = reach(c.yb, gap / 2, c.w);
         if (gap % 2 == 1) return covers(alice, bob) ? aliceWord : drawWord;
         return covers(bob, alice) ? bobWord : drawWord;
       }},
      {"clamps the reach to columns 0..w instead of 1..w",
       [](Chips c) -> Word {
         if (c.xa >= c.xb) return drawWord;
         const Chase s = chaseOf(c);
         const Span hunter{std::max<Int>(0, s.hunter - s.hunterMoves),
                           std::min(c.w, s.hunter + s.hunterMoves)};
         const Span prey{std::max<Int>(0, s.prey - s.preyMoves), std::min(c.w, s.prey + s.preyMoves)};
         return covers(hunter, prey) ? s.winner : drawWord;
       }},
      {"measures the distance to the right wall with h instead of w",
       [](Chips c) -> Word {
         if (c.xa >= c.xb) return drawWord;
         const Chase s = chaseOf(c);
         if (std::abs(c.ya - c.yb) <= s.hunterMoves - s.preyMoves) return s.winner;
         const Int toWall = s.prey > s.hunter ? c.h - s.hunter : s.hunter - 1;
         return toWall <= s.hunterMoves ? s.winner : drawWord;
       }},
      {"rounds Alice's number of moves down",
       [](Chips c) -> Word {
         const Int gap = c.xb - c.xa;
         if (gap <= 0) return drawWord;
         const Span alice = reach(c.ya, gap / 2, c.w);
         const Span bob = reach(c.yb, gap / 2, c.w);
         if (gap % 2 == 1) return covers(alice, bob) ? aliceWord : drawWord;
         return covers(bob, alice) ? bobWord : drawWord;
       }},
      {"gives Bob the adjacent-column shortcut that only Alice has",
       [](Chips c) -> Word {
         if (c.xa >= c.xb) return drawWord;
         const Chase s = chaseOf(c);
         if (std::abs(c.ya - c.yb) <= 1) return s.winner;
         const Int toWall = s.prey > s.hunter ? c.w - s.hunter : s.hunter - 1;
         return toWall <= s.hunterMoves ? s.winner : drawWord;
       }},
      {"measures the prey's distance to the wall instead of the hunter's",
       [](Chips c) -> Word {
         if (c.xa >= c.xb) return drawWord;
         const Chase s = chaseOf(c);
         if (std::abs(c.ya - c.yb) <= s.hunterMoves - s.preyMoves) return s.winner;
         const Int toWall = s.prey > s.hunter ? c.w - s.prey : s.prey - 1;
         return toWall <= s.hunterMoves ? s.winner : drawWord;
       }},
      {"Bob's branch, copied from Alice's, keeps her test for which wall to use",
       [](Chips c) -> Word {
         const Int gap = c.xb - c.xa;
         if (gap <= 0) return drawWord;
         const Int moves = (gap + 1) / 2;
         if (gap % 2 == 1) {
           if (std::abs(c.ya - c.yb) <= 1) return aliceWord;
           const Int toWall = c.ya < c.yb ? c.w - c.ya : c.ya - 1;
           return toWall <= moves ? aliceWord : drawWord;
         }
         if (c.ya == c.yb) return bobWord;
         const Int toWall = c.ya < c.yb ? c.w - c.yb : c.yb - 1;
         return toWall <= moves ? bobWord : drawWord;
       }},
      {"strict comparison when the hunter just reaches the wall",
       [](Chips c) -> Word {
         if (c.xa >= c.xb) return drawWord;
         const Chase s = chaseOf(c);
         if (std::abs(c.ya - c.yb) <= s.hunterMoves - s.preyMoves) return s.winner;
         if (s.hunter < s.prey) return s.hunter + s.hunterMoves > c.w ? s.winner : drawWord;
         return s.hunter - s.hunterMoves < 1 ? s.winner : drawWord;
       }},
      {"tests whether the reaches overlap instead of whether one contains the other",
       [](Chips c) -> Word {
         if (c.xa >= c.xb) return drawWord;
         const Chase s = chaseOf(c);
         const Span hunter = reach(s.hunter, s.hunterMoves, c.w);
         const Span prey = reach(s.prey, s.preyMoves, c.w);
         return std::max(hunter.low, prey.low) <= std::min(hunter.high, prey.high) ? s.winner : drawWord;
       }},
      {"uses the whole row gap as the number of moves for reaching the wall",
       [](Chips c) -> Word {
         const Int gap = c.xb - c.xa;
         if (gap <= 0) return drawWord;
         const Chase s = chaseOf(c);
         if (std::abs(c.ya - c.yb) <= gap % 2) return s.winner;
         const Int toWall = s.prey > s.hunter ? c.w - s.hunter : s.hunter - 1;
         return toWall <= gap ? s.winner : drawWord;
       }},
      {"assumes that the prey runs to the wall nearest to itself",
       [](Chips c) -> Word {
         if (c.xa >= c.xb) return drawWord;
         const Chase s = chaseOf(c);
         const Span prey = reach(s.prey, s.preyMoves, c.w);
         const Int end = s.prey - 1 <= c.w - s.prey ? prey.low : prey.high;
         return std::abs(end - s.hunter) <= s.hunterMoves ? s.winner : drawWord;
       }},
      {"forgets Alice's win from an adjacent column",
       [](Chips c) -> Word {
         if (c.xa >= c.xb) return drawWord;
         const Chase s = chaseOf(c);
         if (c.ya == c.yb) return s.winner;
         const Int toWall = s.prey > s.hunter ? c.w - s.hunter : s.hunter - 1;
         return toWall <= s.hunterMoves ? s.winner : drawWord;
       }},
      {"the simulated hunter never moves straight",
       [](Chips c) -> Word {
         if (c.xa >= c.xb) return drawWord;
         const Chase s = chaseOf(c);
         Int hunter = s.hunter, prey = s.prey;
         for (Int turn = 0; turn < c.xb - c.xa; ++turn) {
           if ((turn % 2 == 0) == s.aliceHunts) {
             hunter = std::clamp<Int>(hunter + (hunter < prey ? 1 : -1), 1, c.w);
           } else {
             prey = stepAway(prey, hunter, c.w);
           }
         }
         return hunter == prey ? s.winner : drawWord;
       }},
      {"the simulation always moves the hunter first, even when it is Bob",
       [](Chips c) -> Word {
         if (c.xa >= c.xb) return drawWord;
         const Chase s = chaseOf(c);
         Int hunter = s.hunter, prey = s.prey;
         for (Int turn = 0; turn < c.xb - c.xa; ++turn) {
           if (turn % 2 == 0) {
             hunter = stepTowards(hunter, prey);
           } else {
             prey = stepAway(prey, hunter, c.w);
           }
         }
         return hunter == prey ? s.winner : drawWord;
       }},
      {"the simulated prey bounces off the wall instead of moving straight",
       [](Chips c) -> Word {
         if (c.xa >= c.xb) return drawWord;
         const Chase s = chaseOf(c);
         Int hunter = s.hunter, prey = s.prey;
         for (Int turn = 0; turn < c.xb - c.xa; ++turn) {
           if ((turn % 2 == 0) == s.aliceHunts) {
             hunter = stepTowards(hunter, prey);
           } else {
             Int step = prey > hunter ? 1 : -1;
             if (prey + step < 1 || prey + step > c.w) step = -step;
             prey = std::clamp<Int>(prey + step, 1, c.w);
           }
         }
         return hunter == prey ? s.winner : drawWord;
       }},
      {"the simulation plays whole rounds only and drops Alice's last move",
       [](Chips c) -> Word {
         if (c.xa >= c.xb) return drawWord;
         const bool aliceHunts = (c.xb - c.xa) % 2 == 1;
         for (; c.xa + 1 < c.xb; ++c.xa, --c.xb) {
           c.ya = aliceHunts ? stepTowards(c.ya, c.yb) : stepAway(c.ya, c.yb, c.w);
           c.yb = aliceHunts ? stepAway(c.yb, c.ya, c.w) : stepTowards(c.yb, c.ya);
         }
         if (c.ya != c.yb) return drawWord;
         return aliceHunts ? aliceWord : bobWord;
       }},
      {"both simulated chips move at once, from the previous round's columns",
       [](Chips c) -> Word {
         if (c.xa >= c.xb) return drawWord;
         const Chase s = chaseOf(c);
         Int hunter = s.hunter, prey = s.prey;
         for (Int round = 0; round < s.hunterMoves; ++round) {
           const Int nextHunter = stepTowards(hunter, prey);
           if (round < s.preyMoves) prey = stepAway(prey, hunter, c.w);
           hunter = nextHunter;
         }
         return hunter == prey ? s.winner : drawWord;
       }},
      {"mirrors the hunter's column but forgets to mirror the prey's",
       [](Chips c) -> Word {
         if (c.xa >= c.xb) return drawWord;
         Chase s = chaseOf(c);
         if (s.hunter > s.prey) s.hunter = c.w + 1 - s.hunter;
         const Int furthest = std::min(c.w, s.prey + s.preyMoves);
         return s.hunter + s.hunterMoves >= furthest ? s.winner : drawWord;
       }},
      {"calls it a draw early when the column gap is at least the row gap",
       [](Chips c) -> Word {
         if (std::abs(c.ya - c.yb) >= c.xb - c.xa) return drawWord;
         const Chase s = chaseOf(c);
         return covers(reach(s.hunter, s.hunterMoves, c.w), reach(s.prey, s.preyMoves, c.w)) ? s.winner
                                                                                             : drawWord;
       }},
  };
}

}  // namespace chipboard::blind
