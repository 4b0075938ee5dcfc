// Properties of the cases that `stress` really runs: drawn from its packs, and not from a generator of their
// own.
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <map>

#include "tester/problems/chips/problem.hpp"
#include "tester/problems/problems.hpp"
#include "tester/problems/random.hpp"
#include "tester/stand_in.hpp"
#include "tester/stress/searches.hpp"

namespace chipboard {
namespace {

const Problem& anyProblem() {
  return **rc::gen::elementOf(std::vector(allProblems().begin(), allProblems().end()));
}

Case anyCase(const Problem& problem) {
  static std::map<const Problem*, std::array<std::vector<Case>, 3>> packs;
  if (!packs.contains(&problem)) {
    packs[&problem] = {problem.trials.small(), problem.trials.edges(), generate(problem, Pack::random, 1921)};
  }
  Random random(*rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint64_t>()));
  const std::vector<Case>& pack = packs[&problem][static_cast<size_t>(random.within({0, 2}))];
  return pack[static_cast<size_t>(random.within({0, std::ssize(pack) - 1}))];
}

// Move by move: the hunter steps towards the runner, who tries each wall in turn.
Outcome simulate(const Case& numbers) {
  const auto [h, w, xa, ya, xb, yb] =
      std::array{numbers[0], numbers[1], numbers[2], numbers[3], numbers[4], numbers[5]};
  if (xa >= xb) return Outcome::draw;
  const bool aliceHunts = (xb - xa) % 2 == 1;
  for (const int64_t flight : {-1, 1}) {
    int64_t hunter = aliceHunts ? ya : yb;
    int64_t runner = aliceHunts ? yb : ya;
    for (int64_t left = xb - xa; left > 0; --left) {
      if (left % 2 == 1) {
        hunter += (runner > hunter ? 1 : 0) - (runner < hunter ? 1 : 0);
      } else if (runner + flight >= 1 && runner + flight <= w) {
        runner += flight;
      }
    }
    if (hunter != runner) return Outcome::draw;
  }
  return aliceHunts ? Outcome::alice : Outcome::bob;
}

RC_GTEST_PROP(Generators, TheChipsAnswerIsWhatASimulationGives, ()) {
  const Case numbers = anyCase(chips::problem());
  RC_ASSERT(chips::outcome(chips::positionOf(numbers)) == simulate(numbers));
}

RC_GTEST_PROP(Generators, ACutMakesACaseSmaller, ()) {
  const Problem& problem = anyProblem();
  const Case numbers = anyCase(problem);
  RC_ASSERT(problem.format.isValid(numbers));
  for (const Cut& cut : problem.trials.cuts(numbers)) {
    if (cut.most == 0) continue;
    std::vector both{numbers, minus(numbers, cut, *rc::gen::inRange<int64_t>(1, cut.most + 1))};
    sortBySize(problem, both);
    RC_ASSERT(both[1] == numbers && both[0] != numbers);
  }
}

RC_GTEST_PROP(Generators, OneWrongAnswerInAFileIsFound, (std::uint8_t count)) {
  const Problem& problem = anyProblem();
  TestFile file(count % 20U + 1);
  for (Case& numbers : file) numbers = anyCase(problem);
  const Case wrong = *rc::gen::elementOf(file);
  Grader grader(problem);
  const GradedRun graded =
      standIn::finish(grader, grader.grade(file), standIn::answering(problem, [&](const Case& c) {
                        const Answer right = problem.format.solve(c);
                        return c != wrong ? right : right == 0 ? 1 : 0;
                      }));
  RC_ASSERT(graded.verdict == Verdict::wrongAnswer);
  RC_ASSERT(std::ssize(graded.failures) == std::ranges::count(file, wrong));
  RC_ASSERT(file[graded.failures.front()] == wrong);
}

}  // namespace
}  // namespace chipboard
