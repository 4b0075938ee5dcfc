#include "tester/program/long_type.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "text/format.hpp"
#include "text/unicode.hpp"

namespace chipboard {
namespace {

constexpr std::array<std::pair<std::string_view, std::string_view>, 9> narrowNames{{
    {"LONG_MAX", "INT_MAX"},
    {"LONG_MIN", "INT_MIN"},
    {"ULONG_MAX", "UINT_MAX"},
    {"atol", "atoi"},
    {"stol", "stoi"},
    {"labs", "abs"},
    {"__builtin_clzl", "__builtin_clz"},
    {"__builtin_ctzl", "__builtin_ctz"},
    {"__builtin_popcountl", "__builtin_popcount"},
}};

bool isSpecifier(const CToken& token) {
  return token.kind == CToken::Kind::word &&
         isOneOf(token.text, "long int signed unsigned double const volatile static") &&
         token.text == lowerCase(token.text);
}

// What takes the place of the `long` at this index, unless it is part of `long long` or `long double`.
// That is never `int`, which the source may have redefined.
std::optional<std::string> narrowType(std::span<const CToken> tokens, size_t index) {
  const auto belongs = [&](size_t other) {
    return other < tokens.size() && isSpecifier(tokens[other]) && tokens[other].line == tokens[index].line &&
           textAt(tokens, other - 1) != "define";
  };
  size_t first = index;
  while (belongs(first - 1)) --first;
  size_t end = index + 1;
  while (belongs(end)) ++end;
  const auto count = [&](std::string_view word) {
    return std::ranges::count(tokens.subspan(first, end - first), word, &CToken::text);
  };
  if (!belongs(index) || count("long") > 1 || count("double") > 0) return std::nullopt;
  return count("int") + count("signed") + count("unsigned") > 0 ? "" : "signed";
}

// 1L, 1UL and 1LU lose their L. A number that needs 64 bits keeps them by itself.
std::optional<std::string> narrowNumber(std::string_view number) {
  const std::string lower = lowerCase(number);
  const bool isReal = !lower.starts_with("0x") && lower.find_first_of(".e") != std::string::npos;
  if (isReal || std::ranges::count(lower, 'l') != 1 || lower.contains('_')) return std::nullopt;
  return std::string(number).erase(lower.find('l'), 1);
}

// "%ld" becomes "%d".
std::optional<std::string> narrowFormats(std::string_view literal) {
  std::string text(literal);
  for (size_t at = text.find('%'); at != std::string::npos; at = text.find('%', at + 1)) {
    const size_t size = text.find_first_not_of("0123456789-+#.*", at + 1);
    if (size == std::string::npos || text[size] != 'l') continue;
    if (std::string_view("diuxXo").contains(text[size + 1])) text.erase(size, 1);
  }
  return text == literal ? std::nullopt : std::optional(text);
}

}  // namespace

std::optional<std::string> narrowToken(std::span<const CToken> tokens, size_t index) {
  const CToken& token = tokens[index];
  if (token.kind == CToken::Kind::number) return narrowNumber(token.text);
  if (token.kind == CToken::Kind::literal) return narrowFormats(token.text);
  if (token.text == "long") return narrowType(tokens, index);
  for (const auto& [wide, narrow] : narrowNames) {
    if (token.text == wide) return std::string(narrow);
  }
  return std::nullopt;
}

bool usesLong(std::string_view source) {
  const std::vector<CToken> tokens = tokenizeC(source);
  for (size_t i = 0; i < tokens.size(); ++i) {
    if (narrowToken(tokens, i)) return true;
  }
  return false;
}

}  // namespace chipboard
