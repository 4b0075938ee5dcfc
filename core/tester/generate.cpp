#include "tester/generate.hpp"

#include "tester/check/check.hpp"
#include "tester/problems/random.hpp"

namespace chipboard {
namespace {

// Many small cases and a few large ones. Each tier gets the same share of the judge's sum.
TestFile randomFile(const Trials& trials, std::uint64_t seed) {
  const auto cases = static_cast<int64_t>(std::min<size_t>(trials.mostCases, 10'000));
  std::array<int64_t, 4> tiers{0, cases / 50, cases / 500, cases / 5000};
  tiers[0] = cases - tiers[1] - tiers[2] - tiers[3];
  Random random(seed);
  TestFile file;
  for (const int64_t tier : tiers) {
    for (int64_t i = 0; i < tier; ++i) {
      file.push_back(trials.random(random, trials.largestSum / std::ssize(tiers) / tier));
    }
  }
  return file;
}

int64_t costOf(const Trials& trials, const Case& numbers) {
  return trials.summedField == noField ? 0 : numbers[trials.summedField];
}

// Ties go by the numbers, so that every standard library gives the same order.
void sortByKey(const Problem& problem, std::vector<Case>& cases, Size (*keyOf)(const Problem&, const Case&)) {
  // A case is large and its key is slow to work out, so each is touched once.
  using Entry = std::pair<Size, const Case*>;
  auto entries =
      mapped<Entry>(cases, [&](const Case& numbers) { return Entry(keyOf(problem, numbers), &numbers); });
  std::ranges::sort(entries, [](const Entry& a, const Entry& b) {
    return a.first != b.first ? a.first < b.first : *a.second < *b.second;
  });
  cases = mapped<Case>(entries, [](const Entry& entry) { return *entry.second; });
}

}  // namespace

bool judgeAllows(const Problem& problem, const Case& numbers) {
  return problem.format.isValid(numbers) && std::ranges::max(numbers) <= problem.trials.largestNumber;
}

void sortBySize(const Problem& problem, std::vector<Case>& cases) { sortByKey(problem, cases, sizeOf); }

void sortByCost(const Problem& problem, std::vector<Case>& cases) {
  sortByKey(problem, cases,
            [](const Problem& its, const Case& numbers) { return Size{costOf(its.trials, numbers)}; });
}

std::vector<TestFile> splitIntoFiles(const Trials& trials, std::span<const Case> cases) {
  std::vector<TestFile> files;
  int64_t sum = 0;
  for (const Case& numbers : cases) {
    const int64_t cost = costOf(trials, numbers);
    if (files.empty() || files.back().size() == trials.mostCases || sum + cost > trials.largestSum) {
      files.emplace_back();
      sum = 0;
    }
    files.back().push_back(numbers);
    sum += cost;
  }
  return files;
}

TestFile generate(const Problem& problem, Pack pack, std::uint64_t seed) {
  if (pack == Pack::random) return randomFile(problem.trials, seed);
  if (pack == Pack::quick) return problem.trials.quick();
  return splitIntoFiles(problem.trials, pack == Pack::small ? problem.trials.small() : problem.trials.edges())
      .front();
}

}  // namespace chipboard
