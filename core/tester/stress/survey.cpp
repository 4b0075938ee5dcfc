#include "tester/stress/searches.hpp"

namespace chipboard {
namespace {

constexpr int mostSurveyRounds = 5;
constexpr int mostShrinks = 3;
// A wrong program may also be slow or crash on large numbers. Up to this one, almost any can answer.
constexpr int64_t modestNumber = 100;
// Beyond one for each file, to get round a few cases that crash.
constexpr int64_t spareRuns = 8;

bool fitsFacts(const Description& description, const Case& numbers) {
  return std::ranges::all_of(description.conditions, [&](const Condition& condition) {
    return condition.term->kind == Term::Kind::measure || condition.holdsFor(numbers);
  });
}

class Survey {
 public:
  Survey(Grader& grader, Evidence& evidence, std::uint64_t seed)
      : grader_(grader), evidence_(evidence), seed_(seed) {}

  Task<Grouping> run(Case shrunk) {
    smallest_.push_back(shrunk);
    co_await test(smallest_);
    Grouping grouping;
    for (int round = 0; round < mostSurveyRounds && (round == 0 || !grader_.isHalted()); ++round) {
      const Grouping learnt = findGroups(problem_, evidence_.cases(), evidence_.given());
      const size_t firstFresh = evidence_.size();
      co_await tryOnFreshCases(learnt, round == 0);
      if (round == 0) co_await testLargeCases();
      for (const Group& group : learnt.groups) co_await shrinkWithin(learnt, group);
      grouping = recount(problem_, learnt, evidence_.cases(), evidence_.given(), firstFresh);
      const bool isConfirmed =
          grouping.groups.size() == learnt.groups.size() && grouping.exceptions() == learnt.exceptions();
      if (evidence_.size() == firstFresh || (round > 0 && isConfirmed)) break;
    }
    co_return grouping;
  }

 private:
  // Runs those of the cases that are new.
  Task<> test(std::vector<Case> cases) {
    std::erase_if(cases, [this](const Case& numbers) { return evidence_.has(numbers); });
    std::vector<Reply> replies(cases.size());
    const bool hasFinishedAll =
        co_await ask(grader_, cases, replies, std::ssize(grader_.splitIntoFiles(cases)) + spareRuns);
    hasFinishedAll_ = hasFinishedAll_ && hasFinishedAll;
    for (size_t i = 0; i < cases.size(); ++i) {
      const Answer answer = replies[i].value_or(missingAnswer);
      if (isReadable(answer)) evidence_.add(cases[i], answer);
    }
  }

  Task<> testLargeCases() {
    if (hasFinishedAll_) co_await test(generate(problem_, Pack::quick, seed_));
    if (hasFinishedAll_) co_await test(generate(problem_, Pack::random, seed_));
  }

  // A spread of the files, and a further one for each group whose cases are too large to be in it.
  Task<> tryOnFreshCases(const Grouping& grouping, bool isModest) {
    const int64_t largest = isModest || !hasFinishedAll_ ? modestNumber : problem_.trials.largestNumber;
    const std::vector<TestFile> files =
        grader_.splitIntoFiles(freshCases(problem_, grouping, evidence_, random_, largest));
    const size_t spread = std::min(files.size(), grader_.filesAtOnce());
    for (size_t i = 0; i < spread && (i == 0 || hasFinishedAll_); ++i) {
      co_await test(files[i * files.size() / spread]);
    }
    for (const Group& group : grouping.groups) {
      const auto file = std::ranges::find_if(files, [&group](const TestFile& each) {
        return std::ranges::any_of(each,
                                   [&group](const Case& numbers) { return group.description.fits(numbers); });
      });
      if (file != files.end() && hasFinishedAll_) co_await test(*file);
    }
  }

  // This also finds the group's thresholds, so only its facts must go on holding.
  Task<> shrinkWithin(const Grouping& grouping, const Group& group) {
    if (!hasFinishedAll_ || shrinks_ == mostShrinks ||
        std::ranges::find(smallest_, group.smallest) != smallest_.end()) {
      co_return;
    }
    ++shrinks_;
    GradedRun failed = co_await grader_.gradeAlone(group.smallest);
    if (failed.verdict != Verdict::wrongAnswer || !failed.isComplete()) co_return;
    const std::function<bool(const Case&)> isOfGroup = [&](const Case& numbers) {
      return fitsFacts(group.description, numbers) &&
             std::ranges::none_of(grouping.groups, [&](const Group& other) {
               return &other != &group && other.description.fits(numbers);
             });
    };
    const Shrunk shrunk = co_await shrink(grader_, std::move(failed), isOfGroup);
    for (const GradedRun& graded : shrunk.trail) {
      if (graded.isComplete()) evidence_.add(graded.file.front(), graded.given.values.front());
    }
    smallest_.push_back(shrunk.trail.back().file.front());
  }

  Grader& grader_;
  const Problem& problem_ = grader_.problem();
  Evidence& evidence_;
  std::uint64_t seed_;
  Random random_{seed_};
  std::vector<Case> smallest_ = problem_.trials.small();  // cases that shrinking would not improve on
  int shrinks_ = 0;
  bool hasFinishedAll_ = true;  // it has finished every file
};

}  // namespace

Task<Grouping> survey(Grader& grader, Evidence& evidence, Case shrunk, std::uint64_t seed) {
  grader.progress = {"Looking for what the failures share"};
  Survey work(grader, evidence, seed);
  co_return co_await work.run(shrunk);
}

}  // namespace chipboard
