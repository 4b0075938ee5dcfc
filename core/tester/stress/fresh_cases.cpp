#include "tester/stress/searches.hpp"

namespace chipboard {
namespace {

constexpr size_t casesOfAKind = 200;
constexpr size_t drawsForACase = 50;
constexpr int64_t mostRandomCost = 4000;
constexpr int64_t lowRandomCost = 40;

// A few steps away, by cuts in either direction or by a change of one number.
Case neighbourOf(const Problem& problem, Case numbers, Random& random) {
  for (int64_t steps = random.within({1, 3}); steps > 0 && problem.format.isValid(numbers); --steps) {
    Cut cut = random.among(problem.trials.cuts(numbers));
    if (random.oneIn(3)) {
      const auto field = static_cast<size_t>(random.within({0, std::ssize(problem.format.fields) - 1}));
      cut = {.most = std::abs(numbers[field])};
      cut.step[field] = 1;
    }
    const int64_t amount = random.anyMagnitude(cut.most + 16);
    numbers = minus(numbers, cut, random.oneIn(2) ? amount : -amount);
  }
  return numbers;
}

Case nudged(const Problem& problem, Case numbers, Random& random) {
  for (size_t field = 0; field < problem.format.fields.size(); ++field) {
    if (random.oneIn(2)) numbers[field] += random.within({-2, 2});
  }
  return numbers;
}

// The failures by the first group that they fit, and last those that fit none.
std::vector<std::vector<Case>> failuresByGroup(const Problem& problem, const Grouping& grouping,
                                               const Evidence& evidence) {
  const std::vector<Group>& groups = grouping.groups;
  std::vector<std::vector<Case>> failures(groups.size() + 1);
  for (size_t i = 0; i < evidence.size(); ++i) {
    const Case numbers = evidence.cases()[i];
    if (evidence.given()[i] == problem.format.solve(numbers)) continue;
    const auto group =
        std::ranges::find_if(groups, [&](const Group& each) { return each.description.fits(numbers); });
    failures[static_cast<size_t>(group - groups.begin())].push_back(numbers);
  }
  return failures;
}

}  // namespace

std::vector<Case> freshCases(const Problem& problem, const Grouping& grouping, const Evidence& evidence,
                             Random& random, int64_t largest) {
  std::vector<Case> fresh;
  std::set<Case> drawn;
  const auto collect = [&](const Description& wanted, size_t count, const std::function<Case()>& draw) {
    const size_t enough = fresh.size() + count;
    for (size_t draws = 0; draws < count * drawsForACase && fresh.size() < enough; ++draws) {
      const Case numbers = draw();
      const bool isAllowed = judgeAllows(problem, numbers) && std::ranges::max(numbers) <= largest;
      if (isAllowed && wanted.fits(numbers) && !evidence.has(numbers) && drawn.insert(numbers).second) {
        fresh.push_back(numbers);
      }
    }
  };
  // Steps on from the cases that it has found, and so gets far from the failures that were learnt from.
  const auto wander = [&](const Description& wanted, size_t count, const std::vector<Case>& starts) {
    const int64_t first = std::ssize(fresh);
    collect(wanted, count, [&] {
      const int64_t last = std::ssize(fresh) - 1;
      const bool startsAnew = last < first || random.oneIn(4);
      const Case from = startsAnew
                            ? random.among(starts)
                            : fresh[static_cast<size_t>(random.within({std::max(first, last - 8), last}))];
      return neighbourOf(problem, from, random);
    });
  };
  const auto anyCase = [&] {
    return problem.trials.random(random, std::min(largest, random.oneIn(4) ? mostRandomCost : lowRandomCost));
  };

  collect({}, 4 * casesOfAKind, anyCase);
  const std::vector<std::vector<Case>> failures = failuresByGroup(problem, grouping, evidence);
  for (size_t i = 0; i < failures.size(); ++i) {
    if (failures[i].empty()) continue;
    collect({}, casesOfAKind, [&] { return neighbourOf(problem, random.among(failures[i]), random); });
    if (i == grouping.groups.size()) break;
    const Description& description = grouping.groups[i].description;
    wander(description, 2 * casesOfAKind, failures[i]);
    collect(description, casesOfAKind, anyCase);
    for (size_t dropped = 0; dropped < description.conditions.size(); ++dropped) {
      Description wider = description;
      wider.conditions.erase(wider.conditions.begin() + static_cast<std::ptrdiff_t>(dropped));
      wander(wider, casesOfAKind / 2, failures[i]);
    }
  }
  // A large limit was read off the smallest failure, so the cases just around that one test it best.
  for (const Group& group : grouping.groups) {
    if (std::ranges::any_of(group.description.conditions, &Condition::hasLargeNumber)) {
      collect({}, casesOfAKind, [&] { return nudged(problem, group.smallest, random); });
    }
  }
  sortByCost(problem, fresh);
  return fresh;
}

}  // namespace chipboard
