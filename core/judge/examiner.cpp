#include "judge/examiner.hpp"

namespace chipboard {

Exam Examiner::examine(std::span<const Case> file) {
  ++runs_;
  const Run run = program_(writeCases(game_.format, file));
  if (run.ending != Verdict::passed) return {.verdict = run.ending, .detail = run.detail};

  AnswerReader reader(game_.format, file.size());
  if (!reader.feed(run.output) || !reader.finish())
    return {.verdict = Verdict::endlessOutput, .detail = "it printed a line of over 100 MB"};
  CaseList cases(game_.format);
  cases.add(file);
  Exam exam{.given = reader.answers(), .report = check(game_, cases, reader.answers())};
  if (!exam.report.passed()) exam.verdict = Verdict::wrongAnswer;
  return exam;
}

}  // namespace chipboard
