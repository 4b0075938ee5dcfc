#include "tester/groups/groups.hpp"

#include <functional>

#include "tester/check/check.hpp"
#include "tester/groups/describe.hpp"
#include "tester/problems/random.hpp"
#include "tester/stress/graded_run.hpp"

namespace chipboard {
namespace {

constexpr size_t firstSampleOfAKind = 600;
constexpr size_t addedOfAKind = 200;
constexpr int mostRounds = 8;

// A fair sample of a stream.
class Reservoir {
 public:
  explicit Reservoir(size_t size) : size_(size) {}

  const std::vector<size_t>& items() const { return items_; }

  void offer(size_t item) {
    const auto place = static_cast<size_t>(random_.within({0, offered_++}));
    if (items_.size() < size_) {
      items_.push_back(item);
    } else if (place < size_) {
      items_[place] = item;
    }
  }

 private:
  size_t size_;
  Random random_{1};
  int64_t offered_ = 0;
  std::vector<size_t> items_;
};

class Counter {
 public:
  Counter(const Problem& problem, const CaseList& cases, std::span<const Answer> given)
      : problem_(problem), cases_(cases), given_(given) {}

  // Calls `onSurprise` with each wrong case that fits no group, and each right one that fits some.
  Grouping count(std::span<const Description> descriptions, size_t firstFresh,
                 const std::function<void(size_t index, bool isWrong)>& onSurprise) const {
    Grouping grouping;
    for (const Description& description : descriptions) grouping.groups.push_back({description});
    std::vector<Seen> seen(descriptions.size());
    for (size_t i = 0; i < cases_.size(); ++i) {
      if (!isReadable(given_[i])) continue;
      const Case numbers = cases_[i];
      const int64_t error = int64_t{given_[i]} - problem_.format.solve(numbers);
      bool isGrouped = false;
      for (size_t g = 0; g < seen.size(); ++g) {
        Group& group = grouping.groups[g];
        if (!group.description.fits(numbers)) continue;
        ++group.cases;
        if (i >= firstFresh) ++group.fresh;
        if (error != 0) addFailure(group, seen[g], i, error, isGrouped);
        isGrouped = true;
      }
      if (error != 0 && !isGrouped) ++grouping.ungrouped;
      if ((error != 0) != isGrouped) onSurprise(i, error != 0);
    }
    return grouping;
  }

 private:
  // Of a group's failures so far.
  struct Seen {
    int64_t error = 0;
    std::pair<bool, Size> least;
  };

  void addFailure(Group& group, Seen& seen, size_t index, int64_t error, bool isInEarlierGroup) const {
    const bool isFirst = group.failures++ == 0;
    if (!isFirst && given_[index] != group.given) group.isAlwaysGiven = false;
    if (!isFirst && error != seen.error) group.isAlwaysAsFarOff = false;
    const std::pair rank(isInEarlierGroup, sizeOf(problem_, cases_[index]));
    if (!isFirst && rank >= seen.least) return;
    seen = {error, rank};
    group.smallestIndex = index;
    group.smallest = cases_[index];
    group.given = given_[index];
  }

  const Problem& problem_;
  const CaseList& cases_;
  std::span<const Answer> given_;
};

bool holds(const Group& group) { return group.description.isOutline || 2 * group.failures > group.cases; }

std::vector<Description> descriptionsThatHold(const Grouping& grouping) {
  std::vector<Description> descriptions;
  for (const Group& group : grouping.groups) {
    if (holds(group)) descriptions.push_back(group.description);
  }
  return descriptions;
}

}  // namespace

size_t Grouping::exceptions() const {
  size_t count = ungrouped;
  for (const Group& group : groups) count += group.description.isOutline ? 0 : group.cases - group.failures;
  return count;
}

Grouping findGroups(const Problem& problem, const CaseList& cases, std::span<const Answer> given) {
  const Counter counter(problem, cases, given);
  std::vector<Example> sample;
  std::vector<bool> isSampled(cases.size());
  // Counts, and adds to the sample some of the cases that the descriptions do not account for.
  const auto test = [&](std::span<const Description> descriptions, size_t mostAdded) {
    std::array<Reservoir, 2> surprises{Reservoir(mostAdded), Reservoir(mostAdded)};
    Grouping grouping = counter.count(descriptions, cases.size(), [&](size_t index, bool isWrong) {
      if (!isSampled[index]) surprises[isWrong ? 1 : 0].offer(index);
    });
    for (const bool isWrong : {false, true}) {
      for (const size_t index : surprises[isWrong ? 1 : 0].items()) {
        sample.push_back({cases[index], isWrong});
        isSampled[index] = true;
      }
    }
    return grouping;
  };

  // With no description every wrong case is a surprise, and with the empty one every right case is.
  Grouping grouping = test({}, firstSampleOfAKind);
  if (grouping.ungrouped == 0) return grouping;
  test(std::vector<Description>(1), firstSampleOfAKind);
  size_t learnt = 0;
  for (int round = 0; round < mostRounds && learnt < sample.size(); ++round) {
    learnt = sample.size();
    grouping = test(describeFailures(problem.trials.vocabulary, sample), addedOfAKind);
    // An outline is meant to have right cases in it, so only failures outside it would teach anything.
    if (grouping.groups.empty() ||
        (grouping.groups.back().description.isOutline && grouping.ungrouped == 0)) {
      break;
    }
  }
  return std::ranges::all_of(grouping.groups, holds) ? grouping : test(descriptionsThatHold(grouping), 0);
}

Grouping recount(const Problem& problem, const Grouping& grouping, const CaseList& cases,
                 std::span<const Answer> given, size_t firstFresh) {
  const Counter counter(problem, cases, given);
  const auto countAgain = [&](const Grouping& earlier) {
    return counter.count(descriptionsThatHold(earlier), firstFresh,
                         [](size_t /*index*/, bool /*isWrong*/) {});
  };
  const Grouping all = countAgain(grouping);
  return std::ranges::all_of(all.groups, holds) ? all : countAgain(all);
}

}  // namespace chipboard
