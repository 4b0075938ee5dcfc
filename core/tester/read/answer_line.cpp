#include "tester/read/answer_line.hpp"

#include "text/line_parts.hpp"
#include "text/number.hpp"
#include "text/tokens.hpp"

namespace chipboard {
namespace {

bool isCaseWord(std::string_view word) { return isOneOf(word, "case test testcase"); }

std::optional<int64_t> numberAfterHash(std::string_view word) {
  return readNumber(word.substr(runLength(word, "#")));
}

// A label is all that stands before the last colon or equals sign.
LabelledText splitAnswerLabel(std::string_view text) {
  const size_t end = text.find_last_of(":=");
  if (end != absent) return {text.substr(0, end), text.substr(end + 1)};
  return splitListItem(text).value_or(LabelledText{{}, text});
}

// Where the answers are words, numbers may stand beside them, as in "Case 3 Bob" or "1 9 5 Bob".
std::vector<Answer> answersIn(const Format& format, std::string_view body) {
  std::vector<Answer> answers;
  for (Tokens tokens(body, format.answerWords); const auto token = tokens.next();) {
    if (const std::optional<Answer> answer = parseAnswer(format, token->text)) {
      answers.push_back(*answer);
    } else if (format.hasNumbersForAnswers() || !(numberAfterHash(token->text) || isCaseWord(token->text))) {
      return {};
    }
  }
  return answers;
}

bool looksLikeAttempt(const Format& format, std::string_view text) {
  Tokens tokens(text);
  const Token first = tokens.next().value_or(Token{});
  // "gap 3" is a remark, but "13 squares" is an attempt.
  if (!tokens.next() || parseAnswer(format, first.text) || mentionsAnswerWord(format, text)) return true;
  const std::string_view sentence = format.answerPrefix;
  return !sentence.empty() && text.starts_with(sentence.substr(0, sentence.size() / 2));
}

}  // namespace

bool mentionsAnswerWord(const Format& format, std::string_view text) {
  for (Tokens tokens(text, format.answerWords); const auto token = tokens.next();) {
    if (findAnswerWord(format, token->text)) return true;
  }
  return false;
}

AnswerLine readAnswerLine(const Format& format, std::string_view text) {
  // An answer of the Lab may look like a label.
  if (const std::optional<Answer> whole = findAnswerWord(format, text)) return {.answers = {*whole}};
  const auto [label, body] = splitAnswerLabel(text);
  AnswerLine line{.answers = answersIn(format, body)};
  if (!label.empty() && line.answers.size() <= 1) {
    line.number = readCaseNumber(label);
    if (line.number && splitListItem(text)) line.number->isLabelled = true;
  } else if (line.answers.size() == 1 && !format.hasNumbersForAnswers()) {
    line.number = readCaseNumber(body);
  }
  if (line.answers.empty()) {
    if (line.number && !line.number->isLabelled) line.number.reset();
    line.isAttempt = line.number || looksLikeAttempt(format, text);
  }
  return line;
}

std::optional<Answer> parseAnswer(const Format& format, std::string_view word) {
  if (!format.answerWords.empty()) return findAnswerWord(format, word);
  const std::optional<int64_t> number = readNumber(word);
  if (!number || !Interval{-1'000'000'000, 1'000'000'000}.contains(*number)) return std::nullopt;
  return static_cast<Answer>(*number);
}

std::optional<CaseNumber> readCaseNumber(std::string_view text) {
  Tokens tokens(text);
  std::optional<Token> token = tokens.next();
  bool isLabelled = false;
  for (; token && isCaseWord(token->text); token = tokens.next()) isLabelled = true;

  const std::optional<int64_t> number = token ? numberAfterHash(token->text) : std::nullopt;
  if (!number || *number < 0) return std::nullopt;
  while (const std::optional<Token> later = tokens.next()) {
    if (later->number && !isLabelled) return std::nullopt;
  }
  return CaseNumber{*number, isLabelled};
}

}  // namespace chipboard
