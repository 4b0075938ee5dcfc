#include "game/case_line.hpp"

#include <utility>

#include "text/unicode.hpp"

namespace chipboard {
namespace {

bool isShorthand(const Format& format, const Token& token) {
  return format.readShorthand != nullptr && format.readShorthand(token.text);
}

Result<Case> parseOneList(const Format& format, std::string_view text) {
  ListParser parser(format);
  std::vector<Case> cases;
  for (Tokens tokens(text); const std::optional<Token> token = tokens.next();) {
    const Result<std::optional<Case>> whole = parser.add(*token);
    if (!whole) return std::unexpected(whole.error());
    if (*whole) cases.push_back(**whole);
  }
  if (cases.size() != 1 || parser.isWithinCase()) {
    return refuse("must be one whole case: {}", fieldNames(format));
  }
  return cases.front();
}

Result<Case> parseOneCase(const Format& format, std::string_view line) {
  if (format.hasList()) return parseOneList(format, line);
  std::string_view text = splitLabel(format, trimmed(withoutComment(line))).body;
  takeLeadingCount(format, text, false);
  const Result<LineShape> shape = shapeOf(format, text);
  if (!shape) return std::unexpected(shape.error());
  if (shape->numbers != format.fields.size()) {
    return std::unexpected(wrongNumberOfFields(format, shape->numbers));
  }
  return CaseParser(format, text).next().value_or(std::nullopt).value_or(Case{});
}

}  // namespace

Result<Case> readCase(const Format& format, std::string_view text) {
  constexpr size_t longest = 1000;
  if (text.size() > longest) return refuse("The position is too long for one case: {}", fieldNames(format));
  const Result<Case> numbers = parseOneCase(format, normalized(text));
  if (!numbers) return refuse("The position {}", numbers.error().message);
  if (!format.isValid(*numbers)) return refuse("In the position, {}", findFault(format, *numbers).message);
  return *numbers;
}

// A number belongs to the field named before it, or else to the field after the last number's.
Result<std::optional<Case>> CaseParser::next() {
  const size_t needed = format_.fields.size();
  Case numbers{};
  std::array<bool, Case{}.size()> isGiven{};
  size_t given = 0;
  size_t field = 0;
  bool hasName = false;

  while (const std::optional<Token> token = tokens_.next()) {
    const bool isBetweenCases = given == 0 && !hasName;
    const bool isAfterCase = isBetweenCases && numbers_ > 0;
    if (token->number) {
      areCasesMarked_ = areCasesMarked_ && (!isAfterCase || token->followsBracket);
      if (field == needed) return refuse("has {} without a name", excerpt(token->text));
      if (std::exchange(isGiven[field], true)) return refuse("gives {} twice", format_.fields[field].name);
      numbers[field++] = *token->number;
      ++numbers_;
      if (++given == needed) return numbers;
    } else if (const size_t named = fieldNamed(format_, *token); named != noField) {
      if (named != field && isLetterAlias(format_.fields[named], token->text)) {
        return unknownWord(*token, field);
      }
      field = named;
      hasName = true;
    } else if (isBetweenCases && isShorthand(format_, *token)) {
      numbers_ += needed;
      return format_.readShorthand(token->text);
    } else if (!isAfterCase || !findAnswerWord(format_, token->text)) {
      // Only its answer may stand after a case.
      return unknownWord(*token, isAfterCase ? needed : field);
    }
  }
  if (!hasName) return std::nullopt;
  const auto lacking = static_cast<size_t>(std::ranges::find(isGiven, false) - isGiven.begin());
  return refuse("lacks {}; a case is {}", format_.fields[lacking].name, fieldNames(format_));
}

std::unexpected<Error> CaseParser::unknownWord(const Token& word, size_t field) const {
  if (word.isName) {
    return refuse("has the name {}; the names are {}", excerpt(word.text), fieldNames(format_));
  }
  if (field < format_.fields.size()) return std::unexpected(notANumber(format_, word.text, field));
  return refuse("has {} after its {} numbers", excerpt(word.text), numbers_);
}

Result<std::optional<Case>> ListParser::add(const Token& token) {
  if (!token.number) return std::unexpected(notANumber(format_, token.text, length_));
  if (length_ == format_.countField && *token.number > format_.fields[length_].highest.value) {
    return refuse("has a list of {}; the longest that is tested has {}", token.text,
                  format_.fields[length_].highest.value);
  }
  numbers_[length_++] = *token.number;
  if (length_ < format_.headFields() || length_ < format_.lengthOf(numbers_)) return std::nullopt;
  length_ = 0;
  return std::exchange(numbers_, {});
}

Result<LineShape> shapeOf(const Format& format, std::string_view text) {
  CaseParser parser(format, text);
  while (true) {
    const Result<std::optional<Case>> next = parser.next();
    if (!next) return std::unexpected(next.error());
    if (!*next) return LineShape{parser.numbers(), parser.areCasesMarked()};
  }
}

LabelledText splitLabel(const Format& format, std::string_view line) {
  if (const std::optional<LabelledText> item = splitListItem(line)) return *item;
  const LabelledText unlabelled{{}, line};
  if (!hasLetter(line.substr(0, 1))) return unlabelled;
  const size_t end = line.find_first_of(":=");
  if (end == absent || fieldNamed(format, firstToken(line)) != noField) return unlabelled;

  const LabelledText split{trimmed(line.substr(0, end)), trimmed(line.substr(end + 1))};
  if (line[end] == '=') {
    // The x of "x = 5, 4" is a name that is not understood, and must not be dropped.
    const bool isList = runLength(split.body, "[({") > 0;
    return isList || isOneOf(split.label, "t count") ? split : unlabelled;
  }
  return countNumbers(split.label) <= 1 ? split : unlabelled;
}

std::optional<int64_t> takeLeadingCount(const Format& format, std::string_view& text, bool isCutOff) {
  const Token first = firstToken(text);
  if (!first.number) return std::nullopt;
  const std::string_view rest(first.text.data() + first.text.size(), text.data() + text.size());
  const size_t numbers = shapeOf(format, rest).value_or(LineShape{}).numbers;
  const size_t cases = numbers / format.fields.size();
  const bool fits = isCutOff ? std::cmp_greater(*first.number, cases)
                             : std::cmp_equal(*first.number, cases) && numbers % format.fields.size() == 0;
  if (cases == 0 || !fits) return std::nullopt;
  text = rest;
  return first.number;
}

size_t fieldNamed(const Format& format, const Token& token) {
  const size_t field = findField(format, token.text);
  if (field != noField || !token.isName) return field;
  const auto linked = std::ranges::find(format.fields, token.text, &Field::linkKey);
  return linked == format.fields.end() ? noField : static_cast<size_t>(linked - format.fields.begin());
}

bool isLetterAlias(const Field& field, std::string_view name) {
  return name.size() == 1 && isOneOf(name, field.aliases);
}

Error wrongNumberOfFields(const Format& format, size_t numbers) {
  return {formatted("has {} where {} are needed: {}", counted(static_cast<int64_t>(numbers), "number"),
                    format.fields.size(), fieldNames(format))};
}

Error notANumber(const Format& format, std::string_view word, size_t field) {
  const std::string alternative =
      format.shorthandName.empty() ? "" : formatted(", or {}", format.shorthandName);
  const std::string advice = word.contains('.') && isDigit(word.front()) ? "; write it in plain digits" : "";
  return {formatted("has {} where a whole number is needed for {} (a case is {}{}){}", excerpt(word),
                    format.fieldAt(field).name, fieldNames(format), alternative, advice)};
}

}  // namespace chipboard
