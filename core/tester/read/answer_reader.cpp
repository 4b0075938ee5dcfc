#include "tester/read/answer_reader.hpp"

#include "text/line_parts.hpp"
#include "text/number.hpp"
#include "text/tokens.hpp"
#include "text/unicode.hpp"

namespace chipboard {

int64_t AnswerReader::takeCleanLines(std::string_view& text) {
  if (format_.numbersItsAnswers || !matcher_.hasAnswer()) return 0;
  int64_t lines = 0;
  while (!matcher_.hasEveryAnswer()) {
    const auto word = std::ranges::find_if(format_.answerWords, [&](std::string_view each) {
      return text.starts_with(each) && text.substr(each.size()).starts_with('\n');
    });
    if (word == format_.answerWords.end()) break;
    matcher_.addAnswer(static_cast<Answer>(word - format_.answerWords.begin()), lineNumber() + ++lines);
    text.remove_prefix(word->size() + 1);
    noteProgress();
  }
  return lines;
}

Result<> AnswerReader::readLine(std::string_view written) {
  const std::string line = normalized(written);
  if (format_.hasJudge() && !answers_.firstOffForm && !continuesJudgesForm(line)) {
    answers_.firstOffForm = {lineNumber(), excerpt(trimmed(line))};
  }
  const std::string_view data = findAnswerWord(format_, trimmed(line)) ? line : withoutComment(line);
  if (!Tokens(data, format_.answerWords).next()) return {};
  if (!table_ && !matcher_.hasAnswer()) {
    if (auto looked = lookForTable(data); !looked) return looked;
  }

  const size_t progress = matcher_.progress();
  std::string_view text = trimmed(data);
  if (const auto row = table_ ? table_->readRow(data) : std::nullopt) {
    if (auto read = readRow(*row, text); !read) return read;
  } else {
    // A program that prints no line ends has the start of each answer several times on one line.
    const std::string_view start = format_.answerPrefix.empty() ? "Case #" : format_.answerPrefix;
    for (size_t first = text.find(start); first != absent; first = 0) {
      const size_t second = text.find(start, first + 1);
      if (second == absent) break;
      readAnswers(trimmed(text.substr(0, second)));
      text.remove_prefix(second);
    }
    readAnswers(text);
  }
  if (matcher_.progress() > progress) noteProgress();
  return {};
}

// A line without numbers may be a header. The next line that has a number or an answer shows whether it was.
Result<> AnswerReader::lookForTable(std::string_view line) {
  const bool hasNumber = countNumbers(line) > 0;
  if (hasNumber || mentionsAnswerWord(format_, line)) {
    const auto table = AnswerTable::fromHeader(format_, lastTitle_, line);
    if (!table) return refuse("line {} {}", lastTitleLine_, table.error().message);
    table_ = *table;
  }
  lastTitle_ = hasNumber ? "" : line;
  lastTitleLine_ = lineNumber();
  return {};
}

Result<> AnswerReader::readRow(const AnswerTable::Row& row, std::string_view text) {
  const std::optional<CaseNumber> number = readCaseNumber(row.number);
  if (!number && !row.number.empty()) {
    return refuse("line {} has {} where the number of a case is needed", lineNumber(), excerpt(row.number));
  }
  const std::vector<Answer> answers = readAnswerLine(format_, row.answer).answers;
  if (answers.size() == 1) {
    matcher_.addAnswer(answers.front(), lineNumber(), number);
  } else {
    matcher_.addText(text, true, lineNumber(), number);
  }
  return {};
}

void AnswerReader::readAnswers(std::string_view text) {
  const AnswerLine line = readAnswerLine(format_, text);
  for (const Answer answer : line.answers) matcher_.addAnswer(answer, lineNumber(), line.number);
  if (line.answers.size() > 1) ++linesWithSeveral_;
  if (!line.answers.empty()) return;

  const bool isCount = readNumber(text) == static_cast<int64_t>(cases_);
  const bool isTitle = !matcher_.hasAnswer() && (isCount || !line.isAttempt);
  if (!isTitle && !headingOf(text)) {
    matcher_.addText(text, line.isAttempt, lineNumber(), line.number);
  } else if (!answers_.firstTitle) {
    answers_.firstTitle = {lineNumber(), excerpt(text)};
  }
}

// A judge compares words, whatever spaces and line ends are between them.
bool AnswerReader::continuesJudgesForm(std::string_view line) {
  if (!format_.numbersItsAnswers && std::ranges::count(format_.answerWords, trimmed(line)) > 0) return true;
  for (std::string_view word = takeWord(line); !word.empty(); word = takeWord(line)) {
    // Of the three words of "Case #1: Bob", a game that does not number its answers has only the last.
    const size_t position = format_.numbersItsAnswers ? wordsInForm_++ : 2;
    std::string wanted;
    if (position % 3 == 0) {
      wanted = "Case";
    } else if (position % 3 == 1) {
      wanted = formatted("#{}:", position / 3 + 1);
    } else if (const std::optional<Answer> answer = parseAnswer(format_, word)) {
      wanted = answerText(format_, *answer);
    }
    if (!format_.judgeTakes(word, wanted)) return false;
  }
  return true;
}

Result<> AnswerReader::readEnd() {
  if (cases_ > 1 && linesWithSeveral_ == cases_) {
    return refuse(
        "the line of each case has several answers; add a header that names the program's column \"output\", "
        "as in case,expected,output");
  }
  // "Case #2:" on a line of its own looks like a heading, but a judge takes it.
  if (format_.hasJudge() && !answers_.firstOffForm) answers_.firstTitle.reset();
  return matcher_.match(table_.has_value(), answers_);
}

}  // namespace chipboard
