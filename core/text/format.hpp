// Builds sentences, with {fmt}: std::format is missing from g++ 12, and would add much more to the page.
#pragma once

#include <fmt/core.h>

#include <concepts>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "terms/grid.hpp"
#include "terms/players.hpp"

namespace chipboard {

__extension__ using Wide = __int128;
inline constexpr size_t absent = std::string_view::npos;

std::string decimal(Wide number);
// "3,600"
std::string withCommas(int64_t number);
// With commas from five digits on: "1,000,000".
std::string grouped(int64_t number);
// 250 gives "2.5".
std::string hundredths(int64_t number);
// Four significant digits, so that a share of a millionth of a percent still shows.
std::string percentage(Wide part, Wide whole);
// "1 move", "2 moves".
std::string counted(int64_t number, std::string_view one, std::string_view many = {});
// A user's text for a message: in quotes, cut short, valid UTF-8 and free of control characters.
std::string excerpt(std::string_view text);
std::string lowerCase(std::string_view text);
std::string capitalised(std::string text);
// These two ignore the case of ASCII letters. The list has spaces between its words.
bool areSameLetters(std::string_view a, std::string_view b);
bool isOneOf(std::string_view word, std::string_view list);
std::string joined(std::span<const std::string> parts, std::string_view separator);
// Empty text has no parts.
std::vector<std::string_view> splitAt(std::string_view text, char separator);
std::string_view trimmed(std::string_view text);

// What `make` gives for each item. std::ranges::to is missing from g++ 12.
template <class Made = std::string>
std::vector<Made> mapped(const auto& items, const auto& make) {
  std::vector<Made> all;
  all.reserve(std::size(items));
  for (const auto& item : items) all.emplace_back(std::invoke(make, item));
  return all;
}

// Not constexpr, so a pattern that reaches it does not compile, and the error names it.
void patternHasWrongNumberOfFields();

// A pattern of {fmt}, checked when it is compiled. {fmt} itself lets a pattern leave values out.
template <class... Values>
struct Pattern {
  static_assert((!std::floating_point<Values> && ...),
                "{fmt} is built without floating point: see hundredths()");

  consteval Pattern(const char* pattern) : text(pattern) {
#ifdef FMT_HAS_CONSTEVAL
    [[maybe_unused]] const fmt::format_string<const Values&...> checked(text);
#endif
    size_t fields = 0;
    for (size_t at = text.find('{'); at != absent; at = text.find('{', at + 2)) {
      if (text[at + 1] != '{') ++fields;
    }
    if (fields != sizeof...(Values)) patternHasWrongNumberOfFields();
  }

  std::string_view text;
};

// Not inline, so that only format.cpp compiles the bulk of {fmt}.
std::string fillIn(std::string_view pattern, fmt::format_args values);

// Replaces each {} with the next value, as fmt::format does. Braces within a value are plain text.
template <class... Values>
std::string formatted(Pattern<std::type_identity_t<Values>...> pattern, const Values&... values) {
  return fillIn(pattern.text, fmt::make_format_args(values...));
}

}  // namespace chipboard

// "(2, 5)"
template <>
struct fmt::formatter<chipboard::Cell> {
  static constexpr auto parse(format_parse_context& context) { return context.begin(); }
  static appender format(chipboard::Cell cell, format_context& context);
};

template <>
struct fmt::formatter<chipboard::Player> {
  static constexpr auto parse(format_parse_context& context) { return context.begin(); }
  static appender format(chipboard::Player player, format_context& context);
};
