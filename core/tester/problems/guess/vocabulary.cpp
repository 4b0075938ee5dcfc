#include <cstdlib>

#include "tester/problems/guess/problem.hpp"

namespace chipboard::guess {
namespace {

using field::l;
using field::r;
using field::x;

constexpr int64_t below(const Case& c) { return heaps(positionOf(c)).below; }
constexpr int64_t above(const Case& c) { return heaps(positionOf(c)).above; }

Vocabulary words() {
  return {
      fact("Bob should win (the heaps are equal)", "Alice should win (the heaps differ)",
           [](const Case& c) { return below(c) == above(c); }),
      fact("the range has an even size", "the range has an odd size",
           [](const Case& c) { return (c[r] - c[l]) % 2 != 0; }),
      fact("X is at an end of the range", "X is inside the range",
           [](const Case& c) { return below(c) == 0 || above(c) == 0; }),
      fact("X is L", "X is above L", [](const Case& c) { return below(c) == 0; }),
      fact("X is R", "X is below R", [](const Case& c) { return above(c) == 0; }),
      fact("X is left of the middle", [](const Case& c) { return below(c) < above(c); }),
      fact("X is right of the middle", [](const Case& c) { return below(c) > above(c); }),
      fact("X is even", "X is odd", [](const Case& c) { return c[x] % 2 == 0; }),
      measure("the size of the range", [](const Case& c) { return positionOf(c).range.size(); }),
      measure("the difference between the heaps",
              [](const Case& c) { return std::abs(below(c) - above(c)); }),
      measure("the smaller heap", [](const Case& c) { return std::min(below(c), above(c)); }),
      measure("L + R", [](const Case& c) { return c[l] + c[r]; }),
  };
}

Vocabulary quantities() {
  return {measure("L", fieldOf<l>),
          measure("R", fieldOf<r>),
          measure("X", fieldOf<x>),
          measure("X − L", below),
          measure("R − X", above),
          measure("half of R − L, rounded down", [](const Case& c) { return (c[r] - c[l]) / 2; })};
}

}  // namespace

Vocabulary vocabulary() { return allTerms({words(), quantities(), comparisons(quantities())}); }

}  // namespace chipboard::guess
