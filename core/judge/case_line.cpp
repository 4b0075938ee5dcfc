#include "judge/case_line.hpp"

#include <bitset>
#include <utility>

#include "text/unicode.hpp"

namespace chipboard {
namespace {

constexpr std::string_view countNames = "t n count input";

size_t countDigitGroups(std::string_view text) {
  size_t groups = 0;
  for (size_t i = 0; i < text.size(); ++i) {
    groups += isDigit(text[i]) && (i == 0 || !isDigit(text[i - 1])) ? 1U : 0U;
  }
  return groups;
}

bool isAnswerWord(const Format& format, std::string_view text) {
  return std::ranges::any_of(format.answerWords,
                             [text](std::string_view word) { return isOneOf(text, word); });
}

}  // namespace

CaseLine::CaseLine(const Format& format, std::string_view line) : format_(format) {
  Labelled parts = splitLabel(line);
  // In "h: 6, w: 5" the first name is no label.
  Tokens label(parts.label);
  if (const auto name = label.next(); name && !label.next() && findField(format, name->text) != noField) {
    parts = {{}, parts.whole, parts.whole};
  }
  body_ = parts.body;
  scan();
  kind_ = classify(parts.label);
}

size_t CaseLine::fieldNamed(const Token& token) const {
  const size_t field = findField(format_, token.text);
  if (field != noField || !token.isName) return field;
  const auto linked = std::ranges::find(format_.fields, token.text, &Field::linkKey);
  return linked == format_.fields.end() ? noField : static_cast<size_t>(linked - format_.fields.begin());
}

void CaseLine::scan() {
  Tokens tokens(body_);
  size_t run = 0;
  while (const auto token = tokens.next()) {
    if (token->kind == Token::Kind::mark) continue;
    if (tokens_++ == 0) first_ = *token;
    digitGroups_ += countDigitGroups(token->text);
    run = token->kind == Token::Kind::number ? run + 1 : 0;
    longestRun_ = std::max(longestRun_, run);
    if (token->kind == Token::Kind::number) {
      if (numbers_++ == 0) firstNumber_ = token->value;
    } else if (fieldNamed(*token) != noField) {
      ++fieldNames_;
    } else if (format_.readShorthand != nullptr && format_.readShorthand(token->text)) {
      ++shorthands_;
    } else {
      words_ += token->kind == Token::Kind::word ? 1U : 0U;
      otherNames_ += token->isName ? 1U : 0U;
    }
  }
}

bool CaseLine::looksLikeCases() const {
  const size_t needed = format_.fields.size();
  if (digitGroups_ == 0) return false;
  // With no real word, a line is no title, unless it is one token like "1921E".
  if (words_ == 0) return tokens_ > 1 || digitGroups_ >= needed || format_.readShorthand != nullptr;
  const bool isCaseWithSlips = tokens_ == needed && first_.kind == Token::Kind::number;
  const bool namesEveryNumber = numbers_ >= needed && fieldNames_ + otherNames_ >= needed;
  return longestRun_ >= std::min<size_t>(needed, 3) || numbers_ > words_ || shorthands_ > 0 ||
         isCaseWithSlips || namesEveryNumber;
}

CaseLine::Kind CaseLine::classify(std::string_view label) const {
  if (tokens_ == 0) return label.empty() ? Kind::blank : Kind::text;
  if (tokens_ == 2 && numbers_ == 1 && first_.isName && isOneOf(first_.text, countNames)) return Kind::count;
  if (tokens_ == 1 && numbers_ == 1) {
    // "Seed: 42" is a title, but "Case 3: 6" may be what is left of a case.
    const bool isTitle = !label.empty() && !isOneOf(trimmed(label), countNames) && !lastNumberIn(label);
    return isTitle ? Kind::text : Kind::count;
  }
  return looksLikeCases() ? Kind::cases : Kind::text;
}

std::optional<int64_t> CaseLine::count() const {
  if (kind_ == Kind::count) return firstNumber_;
  if (numbers_ == 1 && shorthands_ + 1 == tokens_ && first_.kind == Token::Kind::number) return firstNumber_;
  const size_t needed = format_.fields.size();
  if (numbers_ != tokens_ || numbers_ <= needed || numbers_ % needed != 1) return std::nullopt;
  // One number too many for a single case is more likely a slip than a count, unless it is 1.
  if (numbers_ == needed + 1 && firstNumber_ != 1) return std::nullopt;
  return firstNumber_;
}

std::unexpected<Error> wrongNumberOfFields(const Format& format, std::string_view place, size_t numbers) {
  return refuse("{} has {} where {} are needed: {}", place, counted(static_cast<int64_t>(numbers), "number"),
                format.fields.size(), fieldNames(format));
}

std::unexpected<Error> CaseLine::notANumber(std::string_view place, const Token& token, size_t field) const {
  const std::string alternative = format_.shorthandName.empty() ? "" : say(", or {}", format_.shorthandName);
  const std::string advice =
      token.text.contains('.') && isDigit(token.text.front()) ? "; write it in plain digits" : "";
  return refuse("{} has {} where a whole number is needed for {} (a case is {}{}){}", place,
                excerpt(token.text), format_.fields[field].name, fieldNames(format_), alternative, advice);
}

Result<> CaseLine::read(std::string_view place, const FieldOrder& order, bool mayHoldSeveral,
                        const Sink& sink) const {
  if (shorthands_ > 0 && shorthands_ + (count() ? 1 : 0) == tokens_) return readShorthands(sink);
  if (numbers_ > 0 && (otherNames_ > 0 || fieldNames_ > 1 || (fieldNames_ == 1 && body_.contains('=')))) {
    return readNamed(place, sink);
  }
  return readInOrder(place, order, mayHoldSeveral, sink);
}

Result<> CaseLine::readShorthands(const Sink& sink) const {
  Tokens tokens(body_);
  while (const auto token = tokens.next()) {
    const std::optional<Case> numbers = format_.readShorthand(token->text);
    if (!numbers) continue;
    if (auto taken = sink(*numbers); !taken) return taken;
  }
  return {};
}

// A number without a name belongs to the field after the last one, so that a=2,2 fills two.
Result<> CaseLine::readNamed(std::string_view place, const Sink& sink) const {
  Case numbers{};
  std::bitset<Case{}.size()> given;
  size_t field = 0;
  Tokens tokens(body_);
  while (const auto token = tokens.next()) {
    if (token->kind == Token::Kind::mark) continue;
    if (token->kind == Token::Kind::number) {
      if (field == format_.fields.size()) return wrongNumberOfFields(format_, place, numbers_);
      if (given[field]) return refuse("{} gives {} twice", place, format_.fields[field].name);
      given[field] = true;
      numbers[field++] = token->value;
    } else if (fieldNamed(*token) != noField) {
      field = fieldNamed(*token);
    } else if (token->isName) {
      return refuse("{} has the name {}; the names are {}", place, excerpt(token->text), fieldNames(format_));
    } else {
      return notANumber(place, *token, field % format_.fields.size());
    }
  }
  for (size_t i = 0; i < format_.fields.size(); ++i) {
    if (!given[i]) {
      return refuse("{} lacks {}; a case is {}", place, format_.fields[i].name, fieldNames(format_));
    }
  }
  return sink(numbers);
}

Result<> CaseLine::readInOrder(std::string_view place, const FieldOrder& order, bool mayHoldSeveral,
                               const Sink& sink) const {
  const size_t needed = format_.fields.size();
  // Bullets may come before the numbers, and an arrow and the answer after them.
  size_t seen = 0;
  for (Tokens tokens(body_); const auto token = tokens.next();) {
    const bool isDecoration = token->kind == Token::Kind::mark && (seen == 0 || seen == numbers_);
    const bool isAnswer = seen == numbers_ && seen == needed && isAnswerWord(format_, token->text);
    if (token->kind == Token::Kind::number) {
      ++seen;
    } else if (!isDecoration && !isAnswer) {
      if (seen == needed && numbers_ == needed) {
        return refuse("{} has {} after its {} numbers", place, excerpt(token->text), needed);
      }
      return notANumber(place, *token, order[seen % needed]);
    }
  }

  bool skipsCount = mayHoldSeveral && kind_ == Kind::cases && count();
  const size_t fields = numbers_ - (skipsCount ? 1 : 0);
  if (fields == 0 || fields % needed != 0 || (fields > needed && !mayHoldSeveral)) {
    return wrongNumberOfFields(format_, place, numbers_);
  }
  Case numbers{};
  seen = 0;
  for (Tokens tokens(body_); const auto token = tokens.next();) {
    if (token->kind != Token::Kind::number || std::exchange(skipsCount, false)) continue;
    numbers[order[seen++ % needed]] = token->value;
    if (seen % needed != 0) continue;
    if (auto taken = sink(numbers); !taken) return taken;
  }
  return {};
}

Result<Case> readCase(const Format& format, std::string_view text) {
  constexpr size_t longest = 1000;
  if (text.size() > longest) return refuse("The position is too long for one case: {}", fieldNames(format));
  const std::string line = folded(text);
  const CaseLine parsed(format, line);
  std::vector<Case> cases;
  const Result<> read =
      parsed.read("The position", judgesOrder, parsed.count() == 1, [&](const Case& numbers) {
        cases.push_back(numbers);
        return Result<>();
      });
  if (!read) return std::unexpected(read.error());
  if (cases.size() != 1) return refuse("The position has {} cases where one is needed", cases.size());
  if (!format.isValid(cases[0])) return refuse("In the position, {}", findFault(format, cases[0]).message);
  return cases[0];
}

}  // namespace chipboard
