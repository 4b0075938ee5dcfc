// Wrong solutions to guess.
#include <algorithm>

#include "blind.hpp"

namespace chipboard::blind {
namespace {

Word bobIf(bool loses) { return loses ? "Bob" : "Alice"; }

}  // namespace

std::vector<Program<Guess, Word>> guessPrograms() {
  return {
      {"rounds the middle down", [](Guess g) { return bobIf((g.l + g.r) / 2 == g.x); }},
      {"goes by the parity of the range", [](Guess g) { return bobIf((g.r - g.l) % 2 == 0); }},
      {"gives Alice every X at an end",
       [](Guess g) { return bobIf(g.x != g.l && g.x != g.r && g.x - g.l == g.r - g.x); }},
      {"counts X into the left heap", [](Guess g) { return bobIf(g.x - g.l + 1 == g.r - g.x); }},
      {"plays misère Nim",
       [](Guess g) {
         const Int a = g.x - g.l;
         const Int b = g.r - g.x;
         return bobIf(std::max(a, b) <= 1 ? a != b : a == b);
       }},
      {"takes L for 1", [](Guess g) { return bobIf(g.x - 1 == g.r - g.x); }},
      {"compares X with the middle, rounded up",
       [](Guess c) -> Word { return c.x == (c.l + c.r + 1) / 2 ? "Bob" : "Alice"; }},
      {"forgets to add L to half the length",
       [](Guess c) -> Word { return (c.r - c.l) % 2 == 0 && c.x == (c.r - c.l) / 2 + 1 ? "Bob" : "Alice"; }},
      {"lets each guess remove one number",
       [](Guess c) -> Word { return (c.r - c.l + 1) % 2 == 0 ? "Alice" : "Bob"; }},
      {"counts X in the upper heap",
       [](Guess c) -> Word { return ((c.x - c.l) ^ (c.r - c.x + 1)) != 0 ? "Alice" : "Bob"; }},
      {"gives Alice every X at an end of the range",
       [](Guess c) -> Word { return c.x == c.l || c.x == c.r || c.x - c.l != c.r - c.x ? "Alice" : "Bob"; }},
      {"plays misère Nim on the two heaps",
       [](Guess c) -> Word {
         const Int below = c.x - c.l;
         const Int above = c.r - c.x;
         return (below != above) == (std::max(below, above) > 1) ? "Alice" : "Bob";
       }},
      {"leaves out the brackets round the xor",
       [](Guess c) -> Word { return ((c.x - c.l) ^ Int{c.r - c.x == 0}) != 0 ? "Bob" : "Alice"; }},
      {"tests only whether the lower heap is the larger",
       [](Guess c) -> Word { return c.x - c.l > c.r - c.x ? "Alice" : "Bob"; }},
      {"compares x with the midpoint rounded down",
       [](Guess g) -> Word { return g.x == (g.l + g.r) / 2 ? "Bob" : "Alice"; }},
      {"uses the parity of the count of safe numbers, as if one went per move",
       [](Guess g) -> Word { return (g.r - g.l) % 2 == 1 ? "Alice" : "Bob"; }},
      {"gives Alice every game with x at an end, forgetting l == r",
       [](Guess g) -> Word {
         if (g.x == g.l || g.x == g.r) return "Alice";
         return g.x - g.l != g.r - g.x ? "Alice" : "Bob";
       }},
      {"applies the misere Nim rule when both piles are at most one",
       [](Guess g) -> Word {
         const Int left = g.x - g.l, right = g.r - g.x;
         if (left <= 1 && right <= 1) return (left ^ right) == 0 ? "Alice" : "Bob";
         return (left ^ right) != 0 ? "Alice" : "Bob";
       }},
      {"counts the left pile from 1 instead of from l",
       [](Guess g) -> Word { return ((g.x - 1) ^ (g.r - g.x)) != 0 ? "Alice" : "Bob"; }},
  };
}

}  // namespace chipboard::blind
