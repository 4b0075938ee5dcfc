#include "judge/answer_rules.hpp"

#include "text/margins.hpp"
#include "text/number.hpp"
#include "text/tokens.hpp"
#include "text/unicode.hpp"

namespace chipboard {
namespace {

constexpr std::string_view caseWords = "case test testcase tc";
constexpr std::string_view otherCaseWords =
    "# no no. nr id index number example sample answer output result game round query caso cas fall";
constexpr std::string_view answerHeadings = "answer answers output result winner verdict given actual";

// "3", "3.0" or "Case #3", and not a spreadsheet's "#DIV/0!".
std::optional<int64_t> caseNumberIn(std::string_view text) {
  if (const std::optional<int64_t> number = readNumber(text)) return *number < 0 ? std::nullopt : number;
  return !text.empty() && isDigit(text.back()) ? lastNumberIn(text) : std::nullopt;
}

// Takes the number of a label that speaks of a case, and of nothing else. A word in another script may.
void readLabel(AnswerLine& line, std::string_view label) {
  const std::optional<int64_t> number = lastNumberIn(label);
  if (!number || label.contains('=')) return;
  for (Tokens tokens(label); const auto token = tokens.next();) {
    const std::string_view word = token->text.substr(0, token->text.find_first_of("#0123456789"));
    const bool isOtherScript = !word.empty() && static_cast<unsigned char>(word.front()) >= 0x80;
    if (hasLetter(word) && !isOtherScript && !isOneOf(word, caseWords) && !isOneOf(word, otherCaseWords)) {
      return;
    }
  }
  line.number = number;
  // Before a colon, a bare number may be any value that a program shows.
  line.isNumberSure = !readNumber(label) || !line.text.substr(label.size()).starts_with(':');
}

}  // namespace

std::optional<Answer> parseAnswer(const Format& format, std::string_view word) {
  if (!format.answerWords.empty()) return findAnswerWord(format, word);
  const std::optional<int64_t> number = readNumber(word);
  if (!number || !Interval{-1'000'000'000, 1'000'000'000}.contains(*number)) return std::nullopt;
  return static_cast<Answer>(*number);
}

std::optional<AnswerColumns> AnswerColumns::fromHeader(const Format& format, std::string_view line) {
  AnswerColumns columns{.delimiter = findDelimiter(line)};
  if (columns.delimiter == ' ' || lastNumberIn(line)) return std::nullopt;
  const std::vector<std::string_view> cells = splitCells(line, columns.delimiter);
  columns.width = cells.size();
  bool namesField = false;
  for (size_t i = cells.size(); i-- > 0;) {
    const std::string_view name = firstToken(cells[i]).text;
    if (isOneOf(name, answerHeadings)) {
      columns.answer = i;
    } else if (isOneOf(name, caseWords) || isOneOf(name, otherCaseWords)) {
      columns.number = i;
    }
    namesField = namesField || findField(format, name) != noField;
  }
  if (columns.answer == noField || (columns.number == noField && !namesField)) return std::nullopt;
  return columns;
}

namespace answer_rules {

void dropFence(AnswerLine& line) { line.text = withoutFence(line.text); }

void dropComment(AnswerLine& line) {
  const std::string_view rest = withoutComment(line.text);
  line.hasExtraText = rest.size() < line.text.size();
  line.text = rest;
}

void pickColumns(AnswerLine& line) {
  if (!line.columns || !lastNumberIn(line.text)) return;
  const auto [delimiter, width, answer, number] = *line.columns;
  const std::vector<std::string_view> cells = splitCells(line.written, delimiter);
  if (answer >= cells.size() || cells.size() < 2 || cells.size() > width) return;
  if (number < cells.size()) line.number = caseNumberIn(cells[number]);
  // An empty cell is no empty line: it holds its case's place.
  line.text = cells[answer].empty() ? "nothing" : cells[answer];
  line.isAttempt = true;
}

// The answer is the first word after the sentence's colon, or without one the last word.
void dropSentence(AnswerLine& line) {
  const std::string_view sentence = line.format.answerPrefix;
  if (sentence.empty() || line.text.size() < sentence.size() / 2) return;
  const std::string opening = lowerCase(sentence.substr(0, sentence.size() / 2));
  const std::string lowered = lowerCase(line.text);
  size_t start = lowered.find(opening);
  if (start == absent) return;

  readLabel(line, line.text.substr(0, start));
  line.hasExtraText = line.hasExtraText || (hasLetter(line.text.substr(0, start)) && !line.number);
  std::string answers;
  while (start != absent) {
    const size_t next = lowered.find(opening, start + opening.size());
    std::string_view rest = trimmed(line.text.substr(start, next - start));
    rest.remove_prefix((rest.contains(':') ? rest.find(':') : rest.rfind(' ')) + 1);
    Tokens tokens(rest);
    const std::optional<Token> answer = tokens.nextUnmarked();
    answers.append(answer ? answer->text : "nothing") += ' ';
    line.hasExtraText = line.hasExtraText || tokens.next();
    start = next;
  }
  line.isAttempt = true;
  line.rewrite(std::move(answers));
}

void dropLabel(AnswerLine& line) {
  const auto [label, body] = splitLabel(line.text);
  readLabel(line, label);
  line.hasLabel = !label.empty();
  line.text = body;
}

void spaceOut(AnswerLine& line) {
  std::string words;
  for (Tokens tokens(line.text); const auto token = tokens.nextUnmarked();) words.append(token->text) += ' ';
  line.rewrite(std::move(words));
}

void dropNumbers(AnswerLine& line) {
  std::string words;
  size_t numbers = 0;
  std::optional<int64_t> leading;
  bool hasAnswer = false;
  for (std::string_view rest = line.text; !rest.empty();) {
    const std::string_view word = takeWord(rest);
    if (readNumber(word) || word.starts_with('#')) {
      ++numbers;
      if (words.empty()) leading = caseNumberIn(word);
    } else if (!isOneOf(word, caseWords)) {
      hasAnswer = hasAnswer || findAnswerWord(line.format, word);
      words.append(word) += ' ';
    }
  }
  if (!hasAnswer) return;
  if (numbers == 1 && !line.number) line.number = leading;
  line.rewrite(std::move(words));
}

}  // namespace answer_rules
}  // namespace chipboard
