// A program that was written for another input format fails in ways that say nothing of its logic. It is
// found out by being fed the same cases in each likely format.
#include <map>

#include "tester/stress/searches.hpp"

namespace chipboard {
namespace {

// Some of each answer in turn, so that a program that always says the same is right on only half.
TestFile balancedCases(const Problem& problem) {
  constexpr size_t ofEachAnswer = 10;
  std::map<Answer, TestFile> byAnswer;
  for (const Case& numbers : problem.trials.small()) {
    byAnswer[problem.format.solve(numbers)].push_back(numbers);
  }
  TestFile cases;
  for (size_t i = 0; i < ofEachAnswer; ++i) {
    for (const auto& [answer, alike] : byAnswer) {
      cases.push_back(alike[alike.size() * (2 * i + 1) / (2 * ofEachAnswer)]);
    }
  }
  return cases;
}

class FormatFinder {
 public:
  explicit FormatFinder(Grader& grader) : grader_(grader) {}

  Task<Cause> find() {
    const OtherFormat own{{}, grader_.problem().format, [](const Case& numbers) { return numbers; }};
    const bool readsOwn = co_await isMostlyRightWith(own);
    if (readsOwn) co_return Cause();
    for (const OtherFormat& other : grader_.problem().trials.otherFormats) {
      if (timeouts_ >= mostTimeouts || !grader_.hasTime()) break;
      const bool readsOther = co_await isMostlyRightWith(other);
      if (readsOther) co_return Cause{other.cause, true};
    }
    co_return Cause();
  }

 private:
  // It may have a bug as well, so one wrong answer in ten is let pass.
  Task<bool> isMostlyRightWith(const OtherFormat& other) {
    TestFile cases = cases_;
    std::erase_if(cases, [&](const Case& numbers) {
      const std::optional<Case> converted = other.convert(numbers);
      return !converted || (other.format.layout == InputLayout::untilZeros && converted == Case{});
    });
    const size_t inAFile = IoStyle{other.format.layout}.takesManyCases() ? cases.size() : 1;
    size_t wrong = 0;
    for (size_t first = 0; first < cases.size(); first += inAFile) {
      const std::span file = std::span(cases).subspan(first, inAFile);
      const auto fed =
          mapped<Case>(file, [&](const Case& numbers) { return other.convert(numbers).value_or(numbers); });
      const TestFile expected(file.begin(), file.end());
      const RunRequest request{writeCases(other.format, fed)};
      const GradedRun graded = co_await grader_.gradeAs(expected, request);
      if (graded.verdict == Verdict::timeout) ++timeouts_;
      wrong += graded.failures.size();
      if (!graded.isComplete() || 10 * wrong > cases.size()) co_return false;
    }
    const auto answers = mapped<Answer>(cases, grader_.problem().format.solve);
    co_return std::ranges::adjacent_find(answers, std::not_equal_to()) != answers.end();
  }

  Grader& grader_;
  TestFile cases_ = balancedCases(grader_.problem());
  int timeouts_ = 0;
};

}  // namespace

Task<Cause> findOtherFormat(Grader& grader) {
  if (grader.problem().trials.otherFormats.empty()) co_return Cause();
  grader.progress = {"Finding out which format it reads"};
  grader.isHurried = true;
  FormatFinder finder(grader);
  const Cause cause = co_await finder.find();
  grader.isHurried = false;
  co_return cause;
}

}  // namespace chipboard
