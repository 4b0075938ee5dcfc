#include "tester/stress/graded_run.hpp"

namespace chipboard {
namespace {

// Of a run that did not end normally. Shrinking keeps many, and each may be a flood.
constexpr size_t outputKept = size_t{1} << 16U;

// The answers, if there is plainly one for each case among the prompts and other text.
std::vector<Answer> pickAnswers(const Format& format, IoStyle style, std::string_view output) {
  if (!format.answerWords.empty()) return answersWithin(format, output);
  if (!style.takesManyCases()) return {style.answerIn(format, output)};
  std::vector<Answer> answers;
  for (const std::string_view line : splitAt(output, '\n')) {
    if (const Answer answer = style.answerIn(format, line); isReadable(answer)) answers.push_back(answer);
  }
  return answers;
}

GivenAnswers readAnswers(const Format& format, IoStyle style, std::string_view output,
                         const std::vector<Answer>& expected) {
  GivenAnswers picked;
  picked.values = pickAnswers(format, style, output);
  if (picked.values == expected) return picked;
  const bool hasOneEach = picked.values.size() == expected.size();
  if (hasOneEach && !style.takesManyCases()) return picked;
  if (hasOneEach && findFormatError(format, picked.values, expected, output).empty()) return picked;

  AnswerReader reader(format, expected.size());
  if (!reader.feed(output) || !reader.finish()) {
    picked.values.assign(expected.size(), unreadableAnswer);
    return picked;
  }
  return hasOneEach && reader.answers().values != expected ? picked : reader.answers();
}

}  // namespace

std::string IoStyle::inputFor(const Format& format, std::span<const Case> file) const {
  if (takesManyCases()) return writeCases(format, file);
  std::string input = writeLines(format, file.first(1));
  if (layout == InputLayout::oneNumberALine) std::ranges::replace(input, ' ', '\n');
  return input;
}

Answer IoStyle::answerIn(const Format& format, std::string_view text) const {
  const std::vector<Answer> all = answersWithin(format, text);
  const int64_t index = place < 0 ? std::ssize(all) + place : place;
  return Interval{0, std::ssize(all) - 1}.contains(index) ? all[static_cast<size_t>(index)] : missingAnswer;
}

bool GradedRun::isComplete() const {
  return run.ending == Verdict::passed && given.extra == 0 && std::ranges::all_of(given.values, isReadable);
}

void compareAnswers(const Problem& problem, IoStyle style, GradedRun& graded) {
  Run& run = graded.run;
  if (run.ending != Verdict::passed) run.output = run.output.substr(0, outputKept);
  const auto expected = mapped<Answer>(graded.file, problem.format.solve);
  graded.given = readAnswers(problem.format, style, run.output, expected);
  for (size_t i = 0; i < expected.size(); ++i) {
    if (graded.given.values[i] != expected[i]) graded.failures.push_back(i);
  }

  graded.verdict = run.ending;
  if (run.ending != Verdict::passed) return;
  if (problem.format.hasJudge() && std::ranges::all_of(graded.given.values, isReadable)) {
    graded.formatError = findFormatError(problem.format, graded.given.values, expected, run.output);
  }
  if (!graded.formatError.empty()) graded.verdict = Verdict::wrongFormat;
  if (!graded.failures.empty() || (graded.formatError.empty() && graded.given.extra > 0)) {
    graded.verdict = Verdict::wrongAnswer;
  }
}

}  // namespace chipboard
