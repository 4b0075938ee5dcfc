#include "judge/input_rules.hpp"

#include "judge/table.hpp"
#include "judge/titles.hpp"
#include "text/margins.hpp"
#include "text/number.hpp"
#include "text/unicode.hpp"

namespace chipboard::case_rules {
namespace {

constexpr std::string_view countNames = "t n count input";
// Those of Competitive Companion's members whose values may look like a damaged case.
constexpr std::string_view jsonKeys = "name group url id output srcPath taskClass fileName pattern";

// 9:05 or 10:45:30.
bool isClockTime(std::string_view text) {
  const size_t colon = text.find(':');
  if (colon > 2 || readNumber(text.substr(0, colon)).value_or(24) >= 24) return false;
  text.remove_prefix(colon);
  const auto isSixtieths = [&](size_t at) {
    return text[at] == ':' && isDigit(text[at + 1]) && text[at + 1] < '6' && isDigit(text[at + 2]);
  };
  return (text.size() == 3 || (text.size() == 6 && isSixtieths(3))) && isSixtieths(0);
}

// Whether every whole case of these numbers is valid.
bool areValidCases(const Format& format, std::string_view text, size_t numbers) {
  CaseLine line(format, text);
  for (size_t cases = numbers / format.fields.size(); cases > 0; --cases) {
    if (!format.isValid(takeCase(line))) return false;
  }
  return true;
}

}  // namespace

Result<> pickColumns(CaseLine& line) {
  if (line.table == nullptr || endsInEllipsis(line.text) || withoutComment(line.text).empty()) return {};
  const Result<std::optional<Case>> row = line.table->readRow(line.format, line.written);
  // Without any number it is a row of units, or the header once more.
  if (!row) return countNumbers(line.text) > 0 ? std::unexpected(row.error()) : Result<>();
  if (const std::optional<Case>& numbers = *row) line.rewriteAsCases(writeCase(line.format, *numbers));
  return {};
}

Result<> skipJsonMember(CaseLine& line) {
  line.isTitle =
      line.text.starts_with('"') && isOneOf(line.text.substr(1, line.text.find("\":") - 1), jsonKeys);
  return {};
}

Result<> joinClockTime(CaseLine& line) {
  const std::string_view text = line.text;
  for (size_t colon = text.find(':'); colon != absent;) {
    const size_t first = text.substr(0, colon).find_last_not_of(decimalDigits) + 1;
    const size_t end = colon + runLength(text.substr(colon), "0123456789:");
    const std::string_view time = text.substr(first, end - first);
    // Among other numbers, the 1:10 of "Case 1:10 20 15" is no time.
    if (isClockTime(time) && (time.size() > 5 || countNumbers(text) <= 2)) {
      const std::string_view before = text.substr(0, first);
      if (line.colonsMaySeparate && (!hasLetter(before) || lastNumberIn(before))) break;
      std::string joined;
      for (const char each : time) {
        joined += each == ':' ? "∶" : std::string(1, each);  // a colon's look-alike
      }
      line.rewrite(say("{}{}{}", before, joined, text.substr(end)));
      break;
    }
    colon = text.find(':', end);
  }
  return {};
}

Result<> dropVariable(CaseLine& line) {
  const size_t equals = line.text.find('=');
  if (equals == absent || !isAsciiLetter(line.text.front())) return {};
  const std::string_view value = trimmed(line.text.substr(equals + 1));
  if (runLength(value, "[({") == 0) return {};
  const std::string_view declaration = line.text.substr(0, equals + 1);
  for (Tokens tokens(declaration); const auto token = tokens.next();) {
    if (fieldNamed(line.format, *token) != noField) return {};
  }
  // Numbers in brackets are an array's sizes. Others may be a case.
  if (countNumbers(declaration.substr(0, declaration.find('['))) == 0) line.text = value;
  return {};
}

Result<> dropCountName(CaseLine& line) {
  if (!hasLetter(line.text)) return {};
  Tokens tokens(line.text);
  const Token name = tokens.nextUnmarked().value_or(Token{});
  const Token count = tokens.nextUnmarked().value_or(Token{});
  if (name.isName && isOneOf(name.text, countNames) && count.isNumber() && !tokens.nextUnmarked()) {
    line.label = name.text;
    line.text = count.text;
  }
  return {};
}

Result<> skipTitle(CaseLine& line) {
  if (line.label.empty() && isPlain(line.text)) return {};
  const Tally tally(line.format, line.text);
  if (tally.tokens == 0) {
    line.isTitle = !line.label.empty();
  } else if (tally.tokens == 1 && tally.numbers == 1) {
    // "Seed: 42" is a title, but "Case 3: 6" may be what is left of a case.
    line.isTitle =
        !line.label.empty() && !isOneOf(trimmed(line.label), countNames) && !lastNumberIn(line.label);
  } else {
    line.isTitle = !looksLikeCases(line.format, tally);
  }
  return {};
}

Result<> dropCutOffEnd(CaseLine& line) {
  line.isCutOff = endsInEllipsis(line.text);
  if (line.isCutOff) line.text = beforeEllipsis(line.text);
  return {};
}

Result<> checkListItems(CaseLine& line) {
  const size_t needed = line.format.fields.size();
  size_t items = 0;
  size_t cases = 0;
  size_t misfit = 0;  // smaller items may be parts of a case: (2, 2)
  for (std::string_view rest = line.text; !rest.empty();) {
    const auto closes = [](char each) { return each == ')' || each == ']' || each == '}'; };
    const auto length = static_cast<size_t>(std::ranges::find_if(rest, closes) - rest.begin());
    if (length == rest.size() && items == 0) return {};
    const size_t numbers = countNumbers(rest.substr(0, length));
    rest.remove_prefix(std::min(length + 1, rest.size()));
    // The first item may have the count before it.
    if (numbers > needed && numbers % needed != 0 && items > 0) misfit = numbers;
    items += numbers > 0 ? 1U : 0U;
    cases += numbers == needed ? 1U : 0U;
  }
  if (misfit > 0) {
    return refuse("has an item that {}", wrongNumberOfFields(line.format, misfit).error().message);
  }
  line.isList = cases == items;
  return {};
}

// In a whole file, a count is the one number too many. In one that is cut off, it announces more cases
// than follow, and they are valid without it.
Result<> takeLeadingCount(CaseLine& line) {
  if (!line.isFirst || line.isList) return {};
  const size_t needed = line.format.fields.size();
  std::string_view rest = line.text;
  const std::optional<int64_t> count = readNumber(takeWord(rest));
  const size_t numbers = parseNumbers(line).value_or(0);
  if (!count || numbers <= needed) return {};

  const size_t cases = (numbers - 1) / needed;
  // One number too many for a single case is more likely a slip than a count, unless it is 1.
  const bool isWhole = !line.isCutOff && numbers % needed == 1 && (cases > 1 || count == 1);
  const bool mayBeCutOff = line.isCutOff || (cases > 1 && numbers % needed > 1);
  const bool isCutOff =
      mayBeCutOff && *count > static_cast<int64_t>(cases) && areValidCases(line.format, rest, numbers - 1);
  if (!isWhole && !isCutOff) return {};
  line.count = count;
  line.isCutOff = isCutOff;
  line.text = trimmed(rest);
  return {};
}

}  // namespace chipboard::case_rules
