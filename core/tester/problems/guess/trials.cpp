#include "tester/problems/guess/problem.hpp"
#include "tester/problems/random.hpp"

namespace chipboard::guess {
namespace {

constexpr int64_t judgesLargest = 100'000;

std::vector<Case> everyCaseUpTo(int64_t largest) {
  std::vector<Case> cases;
  for (int64_t high = 1; high <= largest; ++high) {
    for (int64_t low = 1; low <= high; ++low) {
      for (int64_t target = low; target <= high; ++target) cases.push_back({low, high, target});
    }
  }
  return cases;
}

// The size of one heap x how the other differs from it x which is which x where the range lies.
std::vector<Case> edges() {
  std::vector<Case> cases;
  for (const int64_t heap : {0, 1, 2, 127, 128, 1000, 1001, 16'384, 32'767, 32'768, 49'998, 49'999}) {
    const int64_t allTheRest = judgesLargest - 1 - heap;
    for (const int64_t other : {heap, heap + 1, heap + 2, heap + 256, heap + 65'536, allTheRest}) {
      const int64_t highest = judgesLargest - heap - other;
      for (const int64_t low : {int64_t{1}, int64_t{2}, 32'768 - heap, 65'536 - heap, highest}) {
        if (!Interval{1, highest}.contains(low)) continue;
        for (const int64_t below : {heap, other}) addOnce(cases, {low, low + heap + other, low + below});
      }
    }
  }
  return cases;
}

std::vector<Case> quick() {
  std::vector<Case> cases = everyCaseUpTo(12);
  for (const Case& numbers : edges()) addOnce(cases, numbers);
  return cases;
}

// Half are within one of equal heaps, which uniform cases would almost never be.
Case randomCase(Random& random, int64_t /*budget*/) {
  const int64_t size = random.anyMagnitude(judgesLargest);
  const int64_t low = random.within({1, judgesLargest - size + 1});
  const Interval range{low, low + size - 1};
  const int64_t target =
      random.oneIn(2) ? random.within(range) : range.nearest(low + size / 2 + random.within({-1, 1}));
  return {range.first, range.last, target};
}

std::vector<Cut> cuts(const Case& numbers) {
  const auto [below, above] = heaps(positionOf(numbers));
  return {{{0, 2, 1}, std::min(below, above)},
          {{0, 1, 0}, above},
          {{0, 1, 1}, below},
          {{1, 1, 1}, numbers[field::l] - 1}};
}

constexpr std::array<Case, 6> plain{{{1, 9, 5}, {2, 8, 3}, {4, 8, 6}, {1, 6, 5}, {3, 5, 4}, {2, 9, 4}}};

std::vector<Misreading> misreadings() {
  return {
      {"It reads a case as L X R, but the order is L R X: the number X comes last.",
       [](const Case& c) { return Case{c[field::l], c[field::x], c[field::r]}; }},
      {"It reads a case as X L R, but the order is L R X: the number X comes last.",
       [](const Case& c) { return Case{c[field::x], c[field::l], c[field::r]}; }},
  };
}

Trials trials() {
  return {
      .mostCases = 100'000,
      .largestNumber = judgesLargest,
      .plain = {plain.begin(), plain.end()},
      .misreadings = misreadings(),
      .small = [] { return everyCaseUpTo(30); },
      .edges = edges,
      .quick = quick,
      .random = randomCase,
      .cells = [](const Case& numbers) { return positionOf(numbers).range.size(); },
      .cuts = cuts,
      .vocabulary = vocabulary(),
  };
}

}  // namespace

const Problem& problem() {
  static const Problem posed{"guess", format, trials()};
  return posed;
}

}  // namespace chipboard::guess
