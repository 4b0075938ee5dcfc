#include "judge/examiner.hpp"

namespace chipboard {
namespace {

// The reader accepts several forms of an answer. A judge accepts one, in any letter case.
std::string compareForm(const Format& format, const Case& first, std::string_view output) {
  std::string wanted;
  writeAnswers(format, {&first, 1}, 1, wanted);
  wanted.pop_back();
  output = trimmed(output);
  if (lowerCase(output.substr(0, wanted.size())) == lowerCase(wanted)) return {};
  return say("The output starts with {}, but a judge expects \"{}\".",
             excerpt(trimmed(output.substr(0, output.find('\n')))), wanted);
}

}  // namespace

Exam Examiner::examine(std::span<const Case> file) {
  ++runs_;
  const Run run = program_(writeCases(game_.format, file));
  if (run.ending != Verdict::passed) return {.verdict = run.ending, .detail = run.detail};

  AnswerReader reader(game_.format, file.size());
  if (!reader.feed(run.output) || !reader.finish()) {
    return {.verdict = Verdict::endlessOutput, .detail = "it printed a line of over 100 MB"};
  }
  CaseList cases(game_.format);
  cases.add(file);
  Exam exam{.given = reader.answers(), .report = check(game_, cases, reader.answers())};
  // A saved file may have a title, but what a program prints goes to the judge as it is.
  if (!exam.report.passed() || exam.given.firstTitle) {
    exam.verdict = Verdict::wrongAnswer;
  } else {
    exam.formWarning = compareForm(game_.format, file.front(), run.output);
  }
  return exam;
}

}  // namespace chipboard
