#include "text/tokens.hpp"

#include <algorithm>

#include "text/format.hpp"
#include "text/number.hpp"
#include "text/unicode.hpp"

namespace chipboard {
namespace {

bool isSeparator(char character) {
  static constexpr auto table = [] {
    std::array<bool, 256> separates{};
    for (const char each : std::string_view(" \t,;|\"`()[]{}=:&")) {
      separates[static_cast<unsigned char>(each)] = true;
    }
    return separates;
  }();
  return table[static_cast<unsigned char>(character)];
}

// Whether nothing but commas stands between the line's digits, as in a row of CSV.
bool isOneListOfDigits(std::string_view line) {
  const auto isInList = [](char character) { return isDigit(character) || character == ','; };
  const auto end = std::find_if_not(std::ranges::find_if(line, isDigit), line.end(), isInList);
  return std::none_of(end, line.end(), isDigit);
}

// 2026-12-25, 25.12.2026 and the like.
bool isDate(std::string_view text) {
  if (text.size() < 8 || text.size() > 24) return false;
  const size_t lead = runLength(text, decimalDigits);
  if (lead == 0 || lead > 4 || !std::string_view("-/.").contains(text[lead])) return false;
  return std::ranges::count(text, text[lead]) == 2 &&
         (lead == 4 || text.rfind(text[lead]) + 5 == text.size());
}

Token::Kind kindOfText(std::string_view text) {
  if (isDate(text)) return Token::Kind::word;
  const bool hasDigit = std::ranges::any_of(text, isDigit);
  int letters = 0;
  while (!text.empty()) {
    const char32_t character = takeCharacter(text);
    // From the symbols on (№, then the scripts of East Asia) one character makes a word.
    if (character >= 0x2100) return Token::Kind::word;
    if (character >= 0x80 || isAsciiLetter(static_cast<char>(character))) ++letters;
  }
  if (letters >= (hasDigit ? 3 : 2)) return Token::Kind::word;
  return letters > 0 || hasDigit ? Token::Kind::stray : Token::Kind::mark;
}

// Without single quotes, a spreadsheet's leading apostrophe, or Markdown's emphasis.
std::string_view unwrapped(std::string_view text) {
  const auto wraps = [](char character) { return character == '\'' || character == '*'; };
  std::string_view inner = text;
  while (!inner.empty() && wraps(inner.front())) inner.remove_prefix(1);
  while (!inner.empty() && wraps(inner.back())) inner.remove_suffix(1);
  return inner.empty() ? text : inner;
}

}  // namespace

size_t runLength(std::string_view text, std::string_view members) {
  return std::min(text.find_first_not_of(members), text.size());
}

bool hasLetter(std::string_view text) {
  return std::ranges::any_of(
      text, [](char each) { return isAsciiLetter(each) || static_cast<unsigned char>(each) >= 0x80; });
}

std::string_view takeWord(std::string_view& text) {
  const auto first = std::ranges::find_if_not(text, isBlank);
  const auto last = std::find_if(first, text.end(), isBlank);
  text = {last, text.end()};
  return {first, last};
}

Tokens::Tokens(std::string_view line) : rest_(line), commasSeparate_(isOneListOfDigits(line)) {}

// A comma separates, except in a number like 12,500 that stands in quotes or among other separators.
size_t Tokens::lengthOfNext(std::string_view text) const {
  const auto plain = static_cast<size_t>(std::ranges::find_if(text, isSeparator) - text.begin());
  if (plain == text.size() || text[plain] != ',' || (previous_ == ',' && commasSeparate_)) return plain;
  constexpr size_t longestGrouped = 28;
  std::string_view group = text.substr(0, runLength(text.substr(0, longestGrouped), "0123456789,"));
  if (group.ends_with(',')) group.remove_suffix(1);
  if (!isGrouped(group, ',') || std::string_view("([{,").contains(previous_)) return plain;
  return !commasSeparate_ || group.contains(",0") ? group.size() : plain;
}

std::optional<Token> Tokens::next() {
  while (!rest_.empty() && isSeparator(rest_.front())) {
    previous_ = rest_.front();
    rest_.remove_prefix(1);
  }
  if (rest_.empty()) return std::nullopt;

  const size_t length = lengthOfNext(rest_);
  Token token{.text = unwrapped(rest_.substr(0, length))};
  rest_.remove_prefix(length);
  if (const auto number = readNumber(token.text)) {
    token.kind = Token::Kind::number;
    token.value = *number;
    return token;
  }
  token.kind = kindOfText(token.text);
  const std::string_view after = rest_.substr(runLength(rest_, " \t\""));
  token.isName = after.starts_with('=') || after.starts_with(':');
  return token;
}

std::optional<Token> Tokens::nextUnmarked() {
  std::optional<Token> token = next();
  while (token && token->isMark()) token = next();
  return token;
}

size_t countNumbers(std::string_view text) {
  size_t numbers = 0;
  for (Tokens tokens(text); const auto token = tokens.next();) numbers += token->isNumber() ? 1U : 0U;
  return numbers;
}

std::optional<std::int64_t> lastNumberIn(std::string_view text) {
  const size_t last = text.find_last_of(decimalDigits);
  if (last == absent) return std::nullopt;
  const size_t first = text.find_last_not_of(decimalDigits, last) + 1;
  return readNumber(text.substr(first, last + 1 - first));
}

char findDelimiter(std::string_view header) {
  for (const char delimiter : {'\t', ';', '|', ','}) {
    if (header.contains(delimiter)) return delimiter;
  }
  return ' ';
}

std::vector<std::string_view> splitCells(std::string_view row, char delimiter) {
  constexpr size_t most = 256;
  std::vector<std::string_view> cells;
  bool inQuotes = false;
  size_t start = 0;
  for (size_t i = 0; i <= row.size() && cells.size() < most; ++i) {
    if (i < row.size() && row[i] == '"') inQuotes = !inQuotes;
    if (i < row.size() && (inQuotes || row[i] != delimiter)) continue;
    std::string_view cell = trimmed(row.substr(start, i - start));
    start = i + 1;
    if (cell.empty() && delimiter == ' ') continue;
    if (cell.size() >= 2 && cell.starts_with('"') && cell.ends_with('"')) {
      cell = cell.substr(1, cell.size() - 2);
    }
    cells.push_back(trimmed(cell));
  }
  return cells;
}

}  // namespace chipboard
