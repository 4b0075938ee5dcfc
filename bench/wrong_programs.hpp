// Programs with the slips that competitors make, written as their authors would. They share no code with
// the solutions or the vocabularies. Each returns the index of its answer word, or the number itself.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <string_view>
#include <vector>

#include "game/format.hpp"

namespace chipboard::corpus {

struct WrongProgram {
  std::string_view game;
  std::string_view slip;
  Answer (*solve)(std::string_view slip, const Case&);
};

inline constexpr Answer alice = 0, bob = 1, draw = 2;

// Plays the chase out, a move at a time.
inline Answer simulateChips(std::string_view slip, const Case& numbers) {
  auto [h, w, xa, ya, xb, yb] =
      std::array{numbers[0], numbers[1], numbers[2], numbers[3], numbers[4], numbers[5]};
  if (xa >= xb) return draw;
  const bool aliceHunts = (xb - xa) % 2 == 1 || slip == "the parity of the gap is ignored";
  int64_t& hunter = aliceHunts ? ya : yb;
  int64_t& runner = aliceHunts ? yb : ya;
  const bool sidesteps = slip == "the hunter steps sideways in a shared column";
  const int64_t leftmost = slip == "the runner may step to column 0" ? 0 : 1;
  const int64_t rightmost = slip == "the runner has no right wall" ? 2 * w + h : w;
  const int64_t stride = slip == "the runner stands still" ? 0 : 1;
  const int64_t moves =
      slip == "the chase stops after 1000 moves" ? std::min<int64_t>(xb - xa, 1000) : xb - xa;
  for (int64_t move = 0; move < moves; ++move) {
    if ((move % 2 == 0) != aliceHunts) {
      runner = std::clamp(runner + (runner < hunter ? -stride : stride), leftmost, rightmost);
    } else if (sidesteps && hunter == runner) {
      hunter = std::min(hunter + 1, w);
    } else {
      hunter += std::clamp<int64_t>(runner - hunter, -1, 1);
    }
  }
  return hunter != runner ? draw : aliceHunts ? alice : bob;
}

// The editorial's way: a hunter that is not close enough wins if it gets to the runner's wall.
inline Answer reckonChips(std::string_view slips, const Case& numbers) {
  const auto has = [slips](std::string_view slip) { return slips.contains(slip); };
  auto [h, w, xa, ya, xb, yb] =
      std::array{numbers[0], numbers[1], numbers[2], numbers[3], numbers[4], numbers[5]};
  const int64_t gap = xb - xa;
  if (has("passed chips in one column") && gap < 0 && ya == yb) return bob;
  if (gap < 0 || (gap == 0 && !(has("level chips on a tall board") && h > 1000))) return draw;
  if (gap == 0) return bob;
  const bool aliceHunts = gap % 2 == 1;
  const Answer win = aliceHunts != has("the winners are swapped") ? alice : bob;
  const int64_t hunter = aliceHunts ? ya : yb;
  const int64_t runner = aliceHunts ? yb : ya;
  int64_t moves = (gap + 1) / 2;
  if (has("Alice's moves are rounded down")) moves = gap / 2;
  if (has("the hunter has a move too many")) ++moves;
  if (has("Bob never wins") && !aliceHunts) return draw;
  if (has("gaps over 5000 are draws") && gap > 5000) return draw;
  if (has("one column is a draw") && w == 1) return draw;
  if (has("Bob loses at the right wall") && !aliceHunts && yb == w) return draw;
  if (has("h * w overflows") && h * w > 2'147'483'647) return draw;

  const bool winsBeside =
      aliceHunts ? !has("Alice needs Bob's column") : has("Bob wins from the next column");
  if (std::abs(ya - yb) <= (winsBeside ? 1 : 0)) return win;
  if (has("the walls are forgotten")) return draw;
  if (has("the nearer wall is tested") && std::min(hunter - 1, w - hunter) <= gap / 2) return win;
  if (has("h is taken for w")) w = h;
  int64_t toWall = runner < hunter ? hunter - 1 : w - hunter;
  if (has("the runner's distance is tested")) toWall = runner < hunter ? runner - 1 : w - runner;
  if (has("the left wall is column 0") && runner < hunter) ++toWall;
  if (has("only the left wall is tested") && runner > hunter) return draw;
  return toWall < moves || (toWall == moves && !has("< for <= at the wall")) ? win : draw;
}

inline Answer guess(std::string_view slips, const Case& numbers) {
  const auto has = [slips](std::string_view slip) { return slips.contains(slip); };
  const int64_t l = has("L is taken for 1") ? 1 : numbers[0];
  const int64_t r = numbers[1];
  const int64_t x = numbers[2];
  if (has("one number is Alice's") && l == r) return alice;
  if (has("an end of the range loses") && (x == l || x == r)) return bob;
  if (has("a table ends at 1000") && r - l >= 1000) return alice;
  if (has("the middle is rounded down")) return (l + r) / 2 == x ? bob : alice;
  if (has("the middle is rounded up")) return (l + r + 1) / 2 == x ? bob : alice;
  if (has("only the parity counts")) return (r - l) % 2 == 0 ? bob : alice;
  if (has("the sum is kept in 16 bits")) return (l + r) % 65'536 == 2 * x ? bob : alice;
  if (has("the heaps are kept in 8 bits")) return (x - l) % 256 == (r - x) % 256 ? bob : alice;
  if (has("<= for ==")) return x - l <= r - x ? bob : alice;
  return (x - l == r - x) != has("the winners are swapped") ? bob : alice;
}

inline Answer bishop(std::string_view slips, const Case& numbers) {
  const auto has = [slips](std::string_view slip) { return slips.contains(slip); };
  const int64_t up = numbers[0] - 1;
  const int64_t left = numbers[1] - 1;
  const int64_t down = 8 - numbers[0];
  const int64_t right = 8 - numbers[1];
  int64_t count = std::min(up, left) + std::min(up, right) + std::min(down, left) + std::min(down, right);
  if (has("its own square counts")) ++count;
  if (has("a diagonal is forgotten")) count -= std::min(down, right);
  if (has("max for min on one diagonal")) count += std::abs(up - left);
  if (has("the loops stop before row 8")) {
    count -= (down > 0 && down <= left ? 1 : 0) + (down > 0 && down <= right ? 1 : 0);
  }
  if (has("only the row decides")) count = 7 + 2 * std::min(up, down);
  if (has("the centre gives 9") && count == 13) count = 9;
  if (has("corners give 8") && up * down == 0 && left * right == 0) count = 8;
  return static_cast<Answer>(count);
}

inline std::vector<WrongProgram> wrongPrograms() {
  std::vector<WrongProgram> all;
  const auto add = [&all](std::string_view game, auto solve, std::initializer_list<std::string_view> slips) {
    for (const std::string_view slip : slips) all.push_back({game, slip, solve});
  };
  add("chips", simulateChips,
      {"the hunter steps sideways in a shared column", "the parity of the gap is ignored",
       "the runner may step to column 0", "the runner has no right wall", "the runner stands still",
       "the chase stops after 1000 moves"});
  add("chips", reckonChips,
      {"the nearer wall is tested",
       "passed chips in one column",
       "level chips on a tall board",
       "the winners are swapped",
       "Alice's moves are rounded down",
       "the hunter has a move too many",
       "Bob never wins",
       "gaps over 5000 are draws",
       "one column is a draw",
       "Bob loses at the right wall",
       "h * w overflows",
       "Alice needs Bob's column",
       "Bob wins from the next column",
       "the walls are forgotten",
       "h is taken for w",
       "the runner's distance is tested",
       "the left wall is column 0",
       "only the left wall is tested",
       "< for <= at the wall",
       "passed chips in one column, and gaps over 5000 are draws",
       "one column is a draw, and Bob wins from the next column"});
  add("guess", guess,
      {"L is taken for 1", "one number is Alice's", "an end of the range loses", "a table ends at 1000",
       "the middle is rounded down", "the middle is rounded up", "only the parity counts",
       "the sum is kept in 16 bits", "the heaps are kept in 8 bits", "<= for ==", "the winners are swapped",
       "an end of the range loses, and a table ends at 1000"});
  add("bishop", bishop,
      {"its own square counts", "a diagonal is forgotten", "max for min on one diagonal",
       "the loops stop before row 8", "only the row decides", "the centre gives 9",
       "the centre gives 9, and corners give 8"});
  return all;
}

}  // namespace chipboard::corpus
