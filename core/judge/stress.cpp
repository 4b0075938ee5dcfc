#include "judge/stress.hpp"

#include "judge/shrink.hpp"

namespace chipboard {
namespace {

constexpr size_t failuresTriedAlone = 12;

// The least that still fails: one of the wrong cases if it does so alone, and else a part of the file.
TestFile isolate(Examiner& examiner, const TestFile& file, const Exam& exam) {
  const auto& failures = exam.report.failures;
  for (const size_t index : std::span(failures).first(std::min(failures.size(), failuresTriedAlone))) {
    if (examiner.examineAlone(file[index]).verdict == exam.verdict) return {file[index]};
  }
  return narrow(examiner, file, exam.verdict);
}

// Over the file's failures and the shrunk one, so that it holds for the case on show.
std::string hintFor(const Game& game, const TestFile& file, GivenAnswers given, const Finding& finding) {
  CaseList cases(game.format);
  cases.add(file);
  cases.add(finding.file);
  given.values.push_back(finding.exam.given.values.front());
  return check(game, cases, given).hint;
}

Finding investigate(Examiner& examiner, const TestFile& file, const Exam& exam) {
  Finding finding{.kind = Finding::Kind::together, .file = isolate(examiner, file, exam)};
  if (finding.file.size() == 1) {
    const Shrunk shrunk = shrink(examiner, finding.file[0], exam.verdict);
    finding.kind = Finding::Kind::alone;
    finding.file = {shrunk.numbers};
    finding.isExhaustive = shrunk.isExhaustive;
  }
  finding.exam = examiner.examine(finding.file);
  if (finding.exam.verdict == Verdict::passed) {
    return {.kind = Finding::Kind::unrepeated, .file = file, .exam = exam};
  }
  if (finding.kind == Finding::Kind::alone && exam.report.wrong > 0 && finding.exam.report.wrong > 0) {
    finding.hint = hintFor(examiner.game(), file, exam.given, finding);
  }
  return finding;
}

std::vector<Case> smallestFirst(const Game& game, std::vector<Case> cases) {
  std::ranges::stable_sort(cases, {}, [&game](const Case& numbers) { return sizeOf(game, numbers); });
  return cases;
}

}  // namespace

Finding stress(Examiner& examiner, const StressPlan& plan) {
  const Game& game = examiner.game();
  Finding finding;
  int64_t casesTested = 0;
  const auto passes = [&](std::string_view stage, const std::vector<Case>& cases) {
    for (const TestFile& file : dealIntoFiles(game.trials, cases)) {
      plan.onProgress(say("Testing {}, {} cases so far", stage, casesTested));
      const Exam exam = examiner.examine(file);
      casesTested += std::ssize(file);
      if (finding.hint.empty()) finding.hint = exam.formWarning;
      if (exam.verdict == Verdict::passed) continue;
      plan.onProgress("Shrinking a failure");
      finding = investigate(examiner, file, exam);
      return false;
    }
    return true;
  };

  std::vector<Case> small = game.trials.small();
  if (game.trials.moreSmall != nullptr) std::ranges::copy(game.trials.moreSmall(), std::back_inserter(small));
  bool isSound =
      passes("small cases", smallestFirst(game, small)) && passes("boundaries", game.trials.edges());
  for (int64_t i = 0; isSound && i < plan.randomFiles; ++i) {
    isSound = passes("random cases", generate(game, Pack::random, plan.seed + static_cast<std::uint64_t>(i)));
  }
  finding.casesTested = casesTested;
  return finding;
}

}  // namespace chipboard
