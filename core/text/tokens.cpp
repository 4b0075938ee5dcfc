#include "text/tokens.hpp"

#include <algorithm>

#include "text/format.hpp"
#include "text/number.hpp"
#include "text/unicode.hpp"

namespace chipboard {
namespace {

constexpr size_t absent = std::string_view::npos;
constexpr std::string_view digits = "0123456789";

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

size_t runLength(std::string_view text, std::string_view members) {
  return std::min(text.find_first_not_of(members), text.size());
}

// Whether nothing but commas stands between the line's digits, as in a row of CSV.
bool isOneListOfDigits(std::string_view line) {
  const size_t first = line.find_first_of(digits);
  if (first == absent) return true;
  return line.find_first_of(digits, first + runLength(line.substr(first), "0123456789,")) == absent;
}

// 2026-12-25, 25.12.2026 and the like.
bool isDate(std::string_view text) {
  if (text.size() < 8 || text.size() > 24) return false;
  const size_t lead = runLength(text, digits);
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
  constexpr std::string_view wrappers = "'*";
  const size_t first = text.find_first_not_of(wrappers);
  return first == absent ? text : text.substr(first, text.find_last_not_of(wrappers) - first + 1);
}

std::string_view withoutComment(std::string_view line) {
  // Without the space it may be a number (#3), a table's first column, or a spreadsheet's #REF!.
  const size_t hashes = runLength(line, "#");
  if (line.starts_with("//") || (hashes > 0 && line.substr(hashes).starts_with(' '))) return {};
  for (size_t i = 1; i < line.size(); ++i) {
    if (line[i] != '#' && !line.substr(i).starts_with("//")) continue;
    const std::string_view before = trimmed(line.substr(0, i));
    if (!before.empty() && isDigit(before.back())) return before;
  }
  return line;
}

std::string_view withoutFence(std::string_view line) {
  if (!line.starts_with("```") && !line.starts_with("~~~")) return line;
  line.remove_prefix(runLength(line, "`~"));
  // What follows an opening fence is a language, unless the data starts right there.
  const bool isData = !line.empty() && (isDigit(line.front()) || line.ends_with("```"));
  return isData ? line : std::string_view();
}

}  // namespace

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

Labelled splitLabel(std::string_view line) {
  line = withoutComment(withoutFence(trimmed(line)));
  if (const size_t lead = runLength(line, digits); lead > 0) {
    const std::string_view after = line.substr(lead, 2);
    const bool isListItem = after.starts_with(')') || after == ". " || after == ".\t" || after == ".";
    if (isListItem) return {line.substr(0, lead), trimmed(line.substr(lead + 1)), line};
  }
  const size_t colon = line.find(':');
  if (colon == absent) return {{}, line, line};
  const std::string_view label = line.substr(0, colon);
  const bool isTime =
      colon > 0 && isDigit(label.back()) && colon + 1 < line.size() && isDigit(line[colon + 1]);
  // Numbers side by side are data, whatever follows them.
  Tokens tokens(label);
  int run = 0;
  int words = 0;
  for (auto token = tokens.next(); token && run < 2; token = tokens.next()) {
    run = token->kind == Token::Kind::number ? run + 1 : 0;
    words += token->kind == Token::Kind::word ? 1 : 0;
  }
  if (run == 2 || (isTime && words != 1)) return {{}, line, line};
  return {label, trimmed(line.substr(colon + 1)), line};
}

std::optional<std::int64_t> lastNumberIn(std::string_view text) {
  const size_t last = text.find_last_of(digits);
  if (last == absent) return std::nullopt;
  const size_t first = text.find_last_not_of(digits, last) + 1;
  return readNumber(text.substr(first, last + 1 - first));
}

bool endsInEllipsis(std::string_view line) {
  return line.ends_with("...") || line.ends_with("...]") || line.ends_with("...)");
}

char findDelimiter(std::string_view header) {
  for (const char delimiter : {'\t', ';', '|', ','}) {
    if (header.contains(delimiter)) return delimiter;
  }
  return ' ';
}

std::vector<std::string_view> splitCells(std::string_view row, char delimiter, size_t most) {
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
