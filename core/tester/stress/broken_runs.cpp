// A case that crashes takes the rest of its file with it, so these failures are found a run at a time.
#include "tester/stress/searches.hpp"

namespace chipboard {
namespace {

constexpr int mostRoundsOfRuns = 5;
constexpr size_t suspectsInARound = 16;
constexpr int64_t otherRunsInARound = 32;
constexpr double secondsForAllRounds = 3;

class BrokenRunSurvey {
 public:
  BrokenRunSurvey(Grader& grader, Verdict verdict, std::uint64_t seed)
      : grader_(grader), verdict_(verdict), random_(seed) {}

  Task<Grouping> run(Case shrunk) {
    evidence_.add(shrunk, brokenRun);
    Grouping grouping;
    for (int round = 0; round < mostRoundsOfRuns && canGoOn(); ++round) {
      const Grouping learnt = findGroups(problem_, evidence_.cases(), evidence_.given());
      const size_t firstFresh = evidence_.size();
      co_await tryOnFreshCases(learnt);
      grouping = recount(problem_, learnt, evidence_.cases(), evidence_.given(), firstFresh);
      if (evidence_.size() == firstFresh || (round > 0 && grouping.exceptions() == 0)) break;
    }
    // There are no more runs to try a new description on, but it is better than one that was refuted.
    if (grouping.exceptions() > 0) grouping = findGroups(problem_, evidence_.cases(), evidence_.given());
    grouping.verdict = verdict_;
    for (Group& group : grouping.groups) group.verdict = verdict_;
    co_return grouping;
  }

 private:
  bool canGoOn() const { return !grader_.isHalted() && grader_.secondsSpent() < deadline_; }

  Task<> tryOnFreshCases(const Grouping& grouping) {
    std::vector<Case> cases =
        freshCases(problem_, grouping, evidence_, random_, problem_.trials.largestNumber);
    std::ranges::copy(problem_.trials.quick(), std::back_inserter(cases));
    random_.shuffle(cases);
    std::vector<Case> suspects;
    std::vector<Case> others;
    for (const Case& numbers : cases) {
      const auto fits = [&numbers](const Group& group) { return group.description.fits(numbers); };
      if (!evidence_.has(numbers)) {
        (std::ranges::any_of(grouping.groups, fits) ? suspects : others).push_back(numbers);
      }
    }
    for (size_t i = 0; i < std::min(suspects.size(), suspectsInARound) && canGoOn(); ++i) {
      co_await tryFile(std::span(suspects).subspan(i, 1));
    }
    co_await tryInStretches(others);
  }

  // The stretches grow while the program gets through them, and shrink round a case that it does not.
  Task<> tryInStretches(std::span<const Case> cases) {
    size_t length = 1;
    for (int64_t runs = 0; runs < otherRunsInARound && !cases.empty() && canGoOn(); ++runs) {
      const TestFile file = grader_.splitIntoFiles(cases.first(std::min(length, cases.size()))).front();
      const bool hasEnded = co_await tryFile(file);
      if (hasEnded || file.size() == 1) cases = cases.subspan(file.size());
      length = hasEnded ? 3 * file.size() : (file.size() + 3) / 4;
    }
  }

  // Whether the run ended normally. Its answers are beside the point here, so they count as right.
  Task<bool> tryFile(std::span<const Case> file) {
    const GradedRun graded = co_await grader_.grade(file);
    if (graded.verdict == verdict_ && file.size() == 1) evidence_.add(file.front(), brokenRun);
    if (graded.run.ending != Verdict::passed) co_return false;
    for (const Case& numbers : file) evidence_.add(numbers, problem_.format.solve(numbers));
    co_return true;
  }

  Grader& grader_;
  const Problem& problem_ = grader_.problem();
  Verdict verdict_;
  Random random_;
  Evidence evidence_{problem_.format};
  double deadline_ = grader_.secondsSpent() + secondsForAllRounds;
};

}  // namespace

Task<Grouping> surveyBrokenRuns(Grader& grader, Case shrunk, Verdict verdict, std::uint64_t seed) {
  grader.progress = {"Looking for what the failures share"};
  BrokenRunSurvey work(grader, verdict, seed);
  co_return co_await work.run(shrunk);
}

}  // namespace chipboard
