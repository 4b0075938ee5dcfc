#pragma once

#include "tester/read/answer_matcher.hpp"
#include "tester/read/table.hpp"
#include "text/line_reader.hpp"

namespace chipboard {

// Reads a program's output for so many cases. A line that it cannot read becomes part of the result. It
// refuses only a table whose columns or rows it would have to guess, and what is past a LineReader's limits.
class AnswerReader : public LineReader {
 public:
  AnswerReader(const Format& format, size_t cases, Extent extent = Extent::whole)
      : format_(format), cases_(cases), matcher_(format, cases, extent) {}

  // Complete after finish().
  const GivenAnswers& answers() const { return answers_; }

 private:
  Result<> readLine(std::string_view written) override;
  Result<> readEnd() override;
  int64_t takeCleanLines(std::string_view& text) override;

  Result<> lookForTable(std::string_view line);
  Result<> readRow(const AnswerTable::Row& row, std::string_view text);
  void readAnswers(std::string_view text);
  bool continuesJudgesForm(std::string_view line);

  const Format& format_;
  size_t cases_;
  AnswerMatcher matcher_;
  GivenAnswers answers_;

  std::string lastTitle_;  // it may turn out to be a table's header
  int64_t lastTitleLine_ = 0;
  std::optional<AnswerTable> table_;
  size_t linesWithSeveral_ = 0;  // answers
  size_t wordsInForm_ = 0;
};

}  // namespace chipboard
