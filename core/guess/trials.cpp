#include "game/random.hpp"
#include "guess/game.hpp"

namespace chipboard::guess {
namespace {

constexpr int64_t judgesLargest = 100'000;

std::vector<Case> small() {
  std::vector<Case> cases;
  for (int64_t high = 1; high <= 30; ++high) {
    for (int64_t low = 1; low <= high; ++low) {
      for (int64_t target = low; target <= high; ++target) cases.push_back({low, high, target});
    }
  }
  return cases;
}

std::vector<Case> edges() {
  constexpr std::array<int64_t, 10> ends{
      1, 2, 256, 32'767, 32'768, 65'535, 65'537, judgesLargest - 2, judgesLargest - 1, judgesLargest};
  std::vector<Case> cases;
  for (const int64_t low : ends) {
    for (const int64_t high : ends) {
      const int64_t middle = (low + high) / 2;
      for (const int64_t target : {low, middle - 1, middle, middle + 1, high}) {
        const Case numbers{low, high, target};
        if (format.isValid(numbers) && std::ranges::find(cases, numbers) == cases.end()) {
          cases.push_back(numbers);
        }
      }
    }
  }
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

constexpr Heaps heapsOf(const Case& numbers) { return heaps(positionOf(numbers)); }

constexpr std::array<Trait, 6> traits{{
    {"the heaps are equal", [](const Case& c) { return heapsOf(c).below == heapsOf(c).above; }},
    {"the heaps differ by one",
     [](const Case& c) { return std::abs(heapsOf(c).below - heapsOf(c).above) == 1; }},
    {"X is at an end of the range",
     [](const Case& c) { return heapsOf(c).below == 0 || heapsOf(c).above == 0; }},
    {"the range has an even size", [](const Case& c) { return positionOf(c).range.size() % 2 == 0; }},
    {"the range has an odd size", [](const Case& c) { return positionOf(c).range.size() % 2 != 0; }},
    {"L is above 1", [](const Case& c) { return c[field::l] > 1; }},
}};

}  // namespace

constexpr Trials trials{
    .mostCases = 100'000,
    .small = small,
    .edges = edges,
    .random = randomCase,
    .cells = [](const Case& numbers) { return positionOf(numbers).range.size(); },
    .cuts = cuts,
    .traits = traits,
};

}  // namespace chipboard::guess
