// Wrong solutions to chips that are put together from a few shared parts: reaches, walls and strategies.
#include <algorithm>
#include <cstdlib>

#include "blind.hpp"

namespace chipboard::blind {
namespace {

using std::abs;
using std::max;
using std::min;

// Most programs name the hunter, count each side's moves, and compare the two reaches.
struct Chase {
  Word hunter;
  Int from, to;  // the hunter's column and the runner's
  Int moves, flights;
};

Chase chaseOf(Chips c) {
  const Int gap = c.xb - c.xa;
  if (gap % 2 != 0) return {"Alice", c.ya, c.yb, (gap + 1) / 2, gap / 2};
  return {"Bob", c.yb, c.ya, gap / 2, gap / 2};
}

Word byReach(const Chase& k, Int first, Int last) {
  const bool caught = max(first, k.from - k.moves) <= max(first, k.to - k.flights) &&
                      min(last, k.from + k.moves) >= min(last, k.to + k.flights);
  return caught ? k.hunter : "Draw";
}

// Others ask whether the hunter gets to the wall behind the runner.
Int toWall(const Chase& k, Int w) { return k.to > k.from ? w - k.from : k.from - 1; }
bool isNear(const Chase& k) { return abs(k.from - k.to) <= k.moves - k.flights; }

Int sign(Int number) { return number > 0 ? 1 : number < 0 ? -1 : 0; }

// The rest play the game out. `chase` and `flee` give a chip's next column from its own and the other's.
template <class Hunter, class Runner>
Word playOut(Chips c, Hunter chase, Runner flee) {
  const bool aliceHunts = (c.xb - c.xa) % 2 != 0;
  for (bool alice = true; c.xa < c.xb; alice = !alice) {
    Int& own = alice ? c.ya : c.yb;
    const Int other = alice ? c.yb : c.ya;
    own = alice == aliceHunts ? chase(own, other) : flee(own, other);
    if (alice) {
      ++c.xa;
    } else {
      --c.xb;
    }
    if (c.xa == c.xb && c.ya == c.yb) return alice ? "Alice" : "Bob";
  }
  return "Draw";
}

Int approach(Int own, Int other) { return own + sign(other - own); }
auto retreat(Int w) {
  return [w](Int own, Int other) { return std::clamp<Int>(own + (own >= other ? 1 : -1), 1, w); };
}

}  // namespace

std::vector<Program<Chips, Word>> chipsFromParts() {
  return {
      {"gives either hunter half the gap plus one moves",
       [](Chips c) -> Word {
         if (c.xa >= c.xb) return "Draw";
         const Chase k = chaseOf(c);
         return isNear(k) || toWall(k, c.w) <= (c.xb - c.xa) / 2 + 1 ? k.hunter : "Draw";
       }},
      {"takes the absolute difference of the rows, and draws only in one row",
       [](Chips c) -> Word {
         if (c.xa == c.xb) return "Draw";
         if (c.xa > c.xb) std::swap(c.xa, c.xb);
         return byReach(chaseOf(c), 1, c.w);
       }},
      {"clamps the reaches at column 0",
       [](Chips c) -> Word { return c.xa >= c.xb ? "Draw" : byReach(chaseOf(c), 0, c.w); }},
      {"clamps the reaches at the height",
       [](Chips c) -> Word { return c.xa >= c.xb ? "Draw" : byReach(chaseOf(c), 1, c.h); }},
      {"gives Bob one move too few",
       [](Chips c) -> Word {
         if (c.xa >= c.xb) return "Draw";
         Chase k = chaseOf(c);
         if (k.hunter == "Bob") k.moves = (c.xb - c.xa - 1) / 2;
         return isNear(chaseOf(c)) || toWall(k, c.w) <= k.moves ? k.hunter : "Draw";
       }},
      {"gives the runner as many moves as Alice",
       [](Chips c) -> Word {
         if (c.xa >= c.xb) return "Draw";
         Chase k = chaseOf(c);
         k.flights = k.moves;
         return byReach(k, 1, c.w);
       }},
      {"measures the way to the wall from the runner",
       [](Chips c) -> Word {
         if (c.xa >= c.xb) return "Draw";
         const Chase k = chaseOf(c);
         const Int way = k.to > k.from ? c.w - k.to : k.to - 1;
         return isNear(k) || way <= k.moves ? k.hunter : "Draw";
       }},
      {"needs a move to spare on the way to the wall",
       [](Chips c) -> Word {
         if (c.xa >= c.xb) return "Draw";
         const Chase k = chaseOf(c);
         return isNear(k) || toWall(k, c.w) < k.moves ? k.hunter : "Draw";
       }},
      {"drives the runner to the nearer wall",
       [](Chips c) -> Word {
         if (c.xa >= c.xb) return "Draw";
         const Chase k = chaseOf(c);
         return isNear(k) || min(k.from - 1, c.w - k.from) <= k.moves ? k.hunter : "Draw";
       }},
      {"lets Bob, too, win from the next column",
       [](Chips c) -> Word {
         if (c.xa >= c.xb) return "Draw";
         const Chase k = chaseOf(c);
         return abs(c.ya - c.yb) <= 1 || toWall(k, c.w) <= k.moves ? k.hunter : "Draw";
       }},
      {"forgets the absolute value in Alice's test for near columns",
       [](Chips c) -> Word {
         if (c.xa >= c.xb) return "Draw";
         const Chase k = chaseOf(c);
         if (k.hunter == "Alice" && c.ya - c.yb <= 1) return "Alice";
         return byReach(k, 1, c.w);
       }},
      {"copies Alice's branch for Bob, and leaves the walls as they were",
       [](Chips c) -> Word {
         if (c.xa >= c.xb) return "Draw";
         const Chase k = chaseOf(c);
         const Int way = c.yb > c.ya ? c.w - k.from : k.from - 1;
         return isNear(k) || way <= k.moves ? k.hunter : "Draw";
       }},
      {"counts the moves by the whole gap",
       [](Chips c) -> Word {
         if (c.xa >= c.xb) return "Draw";
         const Chase k = chaseOf(c);
         return isNear(k) || toWall(k, c.w) <= c.xb - c.xa ? k.hunter : "Draw";
       }},
      {"joins the two ends' tests with or",
       [](Chips c) -> Word {
         if (c.xa >= c.xb) return "Draw";
         const Chase k = chaseOf(c);
         const bool left = max<Int>(1, k.from - k.moves) <= max<Int>(1, k.to - k.flights);
         const bool right = min(c.w, k.from + k.moves) >= min(c.w, k.to + k.flights);
         return left || right ? k.hunter : "Draw";
       }},
      {"takes the way to the left wall for the column itself",
       [](Chips c) -> Word {
         if (c.xa >= c.xb) return "Draw";
         const Chase k = chaseOf(c);
         return isNear(k) || (k.to > k.from ? c.w - k.from : k.from) <= k.moves ? k.hunter : "Draw";
       }},
      {"takes the parity from the height",
       [](Chips c) -> Word {
         if (c.xa >= c.xb) return "Draw";
         const Int gap = c.xb - c.xa;
         const Chase k = c.h % 2 == 0 ? Chase{"Alice", c.ya, c.yb, (gap + 1) / 2, gap / 2}
                                      : Chase{"Bob", c.yb, c.ya, gap / 2, gap / 2};
         return byReach(k, 1, c.w);
       }},
      {"gives Alice every board of one column",
       [](Chips c) -> Word {
         if (c.xa >= c.xb) return "Draw";
         return c.w == 1 ? "Alice" : byReach(chaseOf(c), 1, c.w);
       }},
      {"draws early when the hunter has no more moves than there are columns to cross",
       [](Chips c) -> Word {
         if (c.xa >= c.xb) return "Draw";
         const Chase k = chaseOf(c);
         return abs(c.ya - c.yb) >= k.moves ? "Draw" : byReach(k, 1, c.w);
       }},
      {"prints Alice after every chase to the wall",
       [](Chips c) -> Word {
         if (c.xa >= c.xb) return "Draw";
         const Chase k = chaseOf(c);
         if (isNear(k)) return k.hunter;
         return toWall(k, c.w) <= k.moves ? "Alice" : "Draw";
       }},
      {"lets the runner leave the board on the right",
       [](Chips c) {
         return playOut(c, approach,
                        [](Int own, Int other) { return max<Int>(1, own + (own >= other ? 1 : -1)); });
       }},
      {"lets the runner flee towards the farther wall",
       [](Chips c) {
         return playOut(c, approach, [&c](Int own, Int) {
           return std::clamp<Int>(own + (c.w - own >= own - 1 ? 1 : -1), 1, c.w);
         });
       }},
      {"bounces the runner off the wall",
       [](Chips c) {
         return playOut(c, approach, [&c](Int own, Int other) {
           const Int step = own >= other ? 1 : -1;
           return std::clamp<Int>(own + step < 1 || own + step > c.w ? own - step : own + step, 1, c.w);
         });
       }},
      {"keeps the hunter straight when the runner is in the next column",
       [](Chips c) {
         return playOut(
             c, [](Int own, Int other) { return abs(own - other) <= 1 ? own : approach(own, other); },
             retreat(c.w));
       }},
      {"fixes the hunter's direction before the loop",
       [](Chips c) {
         const Chase k = chaseOf(c);
         const Int step = sign(k.to - k.from);
         return playOut(c, [&](Int own, Int) { return std::clamp<Int>(own + step, 1, c.w); }, retreat(c.w));
       }},
      {"moves both chips before it looks for a capture",
       [](Chips c) -> Word {
         const bool aliceHunts = (c.xb - c.xa) % 2 != 0;
         while (c.xa < c.xb) {
           c.ya = aliceHunts ? approach(c.ya, c.yb) : retreat(c.w)(c.ya, c.yb);
           c.yb = aliceHunts ? retreat(c.w)(c.yb, c.ya) : approach(c.yb, c.ya);
           ++c.xa;
           --c.xb;
           if (c.xa >= c.xb && c.ya == c.yb) return aliceHunts ? "Alice" : "Bob";
         }
         return "Draw";
       }},
      {"stops the runner one column short of the right wall",
       [](Chips c) {
         return playOut(c, approach, [&c](Int own, Int other) {
           if (own >= other) return own + 1 < c.w ? own + 1 : own;
           return own > 1 ? own - 1 : own;
         });
       }},
  };
}

}  // namespace chipboard::blind
