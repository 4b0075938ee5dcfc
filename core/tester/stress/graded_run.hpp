// Compares what a program printed in one run with the right answers.
#pragma once

#include "tester/generate.hpp"
#include "tester/program/run.hpp"
#include "tester/read/answer_reader.hpp"

namespace chipboard {

// How a program reads and answers. Only where no judge lays that down does it differ from the format's.
struct IoStyle {
  InputLayout layout = InputLayout::counted;
  int place = -1;  // which of the numbers that it prints for a case is the answer; -1 is the last

  bool takesManyCases() const {
    return layout != InputLayout::oneCase && layout != InputLayout::oneNumberALine;
  }
  std::string inputFor(const Format& format, std::span<const Case> file) const;
  Answer answerIn(const Format& format, std::string_view text) const;
};

struct GradedRun {
  Verdict verdict = Verdict::passed;
  TestFile file;
  std::string input;  // as it was fed
  Run run;
  GivenAnswers given;
  std::vector<size_t> failures;  // the cases without their right answer, in the file's order
  std::string formatError;       // why a judge would reject the output, even if its answers were right

  // It ended normally, with one readable answer to each case.
  bool isComplete() const;
  bool hasRightAnswers() const { return verdict == Verdict::passed || verdict == Verdict::wrongFormat; }
};

// Fills in the rest of `graded`, which has its file and its run.
void compareAnswers(const Problem& problem, IoStyle style, GradedRun& graded);
// Compares as a judge does: token by token, with any white space between. Empty if the output is just the
// given answers, and otherwise a sentence on the first difference, which quotes the expected one.
std::string findFormatError(const Format& format, std::span<const Answer> given,
                            std::span<const Answer> expected, std::string_view output);
// Every answer in the text, whatever stands around it: the game's words or, if it has none, all numbers.
std::vector<Answer> answersWithin(const Format& format, std::string_view text);

}  // namespace chipboard
