#include "judge/titles.hpp"

#include "judge/case_rules.hpp"
#include "text/unicode.hpp"

namespace chipboard {
namespace {

constexpr int64_t linesNamed = 3;
constexpr int64_t shapesKept = 32;

size_t countDigitGroups(std::string_view text) {
  size_t groups = 0;
  for (size_t i = 0; i < text.size(); ++i) {
    groups += isDigit(text[i]) && (i == 0 || !isDigit(text[i - 1])) ? 1U : 0U;
  }
  return groups;
}

std::string shapeOf(std::string_view text) {
  std::string shape = excerpt(text);
  std::erase_if(shape, isDigit);
  return shape;
}

// "Test 1 of 3"
bool countsParts(std::string_view text) {
  bool followsNumber = false;
  for (Tokens tokens(text); const auto token = tokens.next();) {
    if (followsNumber && token->text == "of") return true;
    followsNumber = token->isNumber();
  }
  return false;
}

}  // namespace

Tally::Tally(const Format& format, std::string_view text) {
  size_t run = 0;
  for (Tokens all(text); const auto token = all.nextUnmarked();) {
    if (tokens++ == 0) startsWithNumber = token->isNumber();
    digitGroups += countDigitGroups(token->text);
    identifiers += isAsciiLetter(token->text.front()) ? 1U : 0U;
    run = token->isNumber() ? run + 1 : 0;
    longestRun = std::max(longestRun, run);
    if (token->isNumber()) {
      ++numbers;
    } else if (case_rules::fieldNamed(format, *token) != noField) {
      ++names;
    } else if (format.readShorthand != nullptr && format.readShorthand(token->text)) {
      ++shorthands;
    } else {
      words += token->kind == Token::Kind::word ? 1U : 0U;
      names += token->isName ? 1U : 0U;
    }
  }
}

bool looksLikeCases(const Format& format, const Tally& tally) {
  const size_t needed = format.fields.size();
  const bool hasShorthand = format.readShorthand != nullptr;
  // A header in other names, "n m x1 y1 x2 y2", unless those may be damaged squares.
  const bool isHeader = tally.tokens == needed && tally.identifiers == needed && !hasShorthand;
  if (tally.digitGroups == 0 || isHeader) return false;
  // With no real word, a line is no title, unless it is one token like "1921E".
  if (tally.words == 0) return tally.tokens > 1 || tally.digitGroups >= needed || hasShorthand;
  const bool isCaseWithSlips = tally.tokens == needed && tally.startsWithNumber;
  const bool namesEveryNumber = tally.numbers >= needed && tally.names >= needed;
  return tally.longestRun >= std::min<size_t>(needed, 3) || tally.numbers > tally.words ||
         tally.shorthands > 0 || isCaseWithSlips || namesEveryNumber;
}

bool mayBeCaseInWords(const Format& format, std::string_view text) {
  // A sentence may end right after its last number.
  text = text.substr(0, text.find_last_not_of(".!?") + 1);
  if (countNumbers(text) != format.fields.size() || countsParts(text)) return false;
  Case numbers{};
  const std::span given = std::span(numbers).first(format.fields.size());
  auto next = given.begin();
  for (Tokens tokens(text); const auto token = tokens.next();) {
    if (token->isNumber()) *next++ = token->value;
  }
  // After the last order comes the first, so this goes round once.
  const Case asWritten = numbers;
  do {
    if (format.isValid(numbers)) return true;
    std::ranges::next_permutation(given);
  } while (numbers != asWritten);
  return false;
}

void SkippedLines::add(int64_t line, std::string_view text) {
  if (count_ < linesNamed) named_.push_back(say("line {} has {}", line, excerpt(text)));
  if (count_ < shapesKept) shapes_.push_back(shapeOf(text));
  ++count_;
}

bool SkippedLines::hasLike(std::string_view text) const {
  return std::ranges::find(shapes_, shapeOf(text)) != shapes_.end();
}

std::string SkippedLines::note(const Format& format) const {
  if (count_ == 0) return {};
  return say("Skipped {} of the input: {}{}. Cases are read as {}.", counted(count_, "line"),
             joined(named_, ", "), count_ > linesNamed ? ", and so on" : "", fieldNames(format));
}

}  // namespace chipboard
