#include "tester/program/c_tokens.hpp"

#include <algorithm>

#include "text/format.hpp"
#include "text/unicode.hpp"

namespace chipboard {
namespace {

bool isWordCharacter(char character) {
  return isAsciiLetter(character) || isDigit(character) || character == '_' || character == '$' ||
         static_cast<unsigned char>(character) >= 0x80;
}

// Each of these takes text that starts with its kind of token, and gives the token's length. One that is
// left open ends with its line, or with the text.

size_t lengthThrough(std::string_view text, std::string_view end, size_t from) {
  const size_t place = text.find(end, from);
  return place == std::string_view::npos ? text.size() : place + end.size();
}

size_t wordLength(std::string_view text) {
  return static_cast<size_t>(std::ranges::find_if_not(text, isWordCharacter) - text.begin());
}

// With its suffix, the sign of its exponent, and the apostrophes between its digits.
size_t numberLength(std::string_view text) {
  size_t length = 1;
  for (; length < text.size(); ++length) {
    const char character = text[length];
    const bool isSign = (character == '+' || character == '-') && toLower(text[length - 1]) == 'e';
    if (!isWordCharacter(character) && character != '.' && character != '\'' && !isSign) break;
  }
  return length;
}

size_t quotedLength(std::string_view text, char closing) {
  size_t length = 1;
  while (length < text.size() && text[length] != closing && text[length] != '\n') {
    length += text[length] == '\\' ? 2U : 1U;
  }
  return length < text.size() && text[length] == closing ? length + 1 : std::min(length, text.size());
}

// R"mark(text)mark"
size_t rawStringLength(std::string_view text) {
  const size_t open = text.find('(');
  if (open == std::string_view::npos) return text.size();
  return lengthThrough(text, ')' + std::string(text.substr(2, open - 2)) + '"', open);
}

// Of a backslash that joins two lines, or 0.
size_t continuationLength(std::string_view text) {
  return text.starts_with("\\\n") || text.starts_with("\\\r\n") ? lengthThrough(text, "\n", 0) : 0;
}

size_t lineCommentLength(std::string_view text) {
  size_t length = 0;
  while (length < text.size() && text[length] != '\n') {
    length += std::max<size_t>(continuationLength(text.substr(length)), 1);
  }
  return length;
}

std::pair<CToken::Kind, size_t> nextToken(std::string_view text, bool followsInclude) {
  using enum CToken::Kind;
  const char first = text.front();
  if (text.starts_with("//")) return {comment, lineCommentLength(text)};
  if (text.starts_with("/*")) return {comment, lengthThrough(text, "*/", 2)};
  if (followsInclude && (first == '<' || first == '"')) {
    return {header, quotedLength(text, first == '<' ? '>' : '"')};
  }
  if (text.starts_with("R\"")) return {literal, rawStringLength(text)};
  // Java's text block.
  if (text.starts_with("\"\"\"\n") || text.starts_with("\"\"\"\r")) {
    return {literal, lengthThrough(text, R"(""")", 3)};
  }
  if (first == '"' || first == '\'') return {literal, quotedLength(text, first)};
  if (isDigit(first)) return {number, numberLength(text)};
  if (isWordCharacter(first)) return {word, wordLength(text)};
  return {symbol, text.starts_with("->") ? 2 : 1};
}

std::vector<CToken> allTokens(std::string_view source) {
  std::vector<CToken> tokens;
  int line = 1;
  bool isInDirective = false;
  while (!source.empty()) {
    size_t length = isBlank(source.front()) ? 1 : continuationLength(source);
    if (length == 0) {
      isInDirective = isInDirective || source.front() == '#';
      const bool followsInclude = isInDirective && textAt(tokens, tokens.size() - 1) == "include";
      const auto [kind, tokenLength] = nextToken(source, followsInclude);
      length = tokenLength;
      const bool isBracketed = kind == CToken::Kind::header && length >= 2;
      tokens.push_back(
          {kind, isBracketed ? source.substr(1, length - 2) : source.substr(0, length), line, isInDirective});
    }
    if (source.front() == '\n') isInDirective = false;
    line += static_cast<int>(std::ranges::count(source.substr(0, length), '\n'));
    source.remove_prefix(length);
  }
  return tokens;
}

}  // namespace

std::vector<CToken> tokenizeC(std::string_view source) {
  std::vector<CToken> tokens = allTokens(source);
  std::erase_if(tokens, [](const CToken& token) { return token.kind == CToken::Kind::comment; });
  return tokens;
}

std::vector<CToken> commentsIn(std::string_view source) {
  std::vector<CToken> tokens = allTokens(source);
  std::erase_if(tokens, [](const CToken& token) { return token.kind != CToken::Kind::comment; });
  return tokens;
}

bool hasWord(std::span<const CToken> tokens, std::string_view word) {
  return std::ranges::any_of(
      tokens, [word](const CToken& token) { return token.kind == CToken::Kind::word && token.text == word; });
}

std::string_view textAt(std::span<const CToken> tokens, size_t index) {
  return index < tokens.size() ? tokens[index].text : std::string_view();
}

size_t closingBracket(std::span<const CToken> tokens, size_t open) {
  const std::string_view opening = tokens[open].text;
  const std::string_view closing = opening == "(" ? ")" : opening == "[" ? "]" : "}";
  int depth = 0;
  for (size_t i = open; i < tokens.size(); ++i) {
    if (tokens[i].text == opening) ++depth;
    if (tokens[i].text == closing && --depth == 0) return i;
  }
  return tokens.size();
}

bool isListed(std::string_view word, std::string_view list) {
  return std::ranges::count(splitAt(list, ' '), word) > 0;
}

}  // namespace chipboard
