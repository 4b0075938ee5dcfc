// Builds sentences. std::format is missing from g++ 12, and would add much to the page's download.
#pragma once

#include <concepts>
#include <functional>
#include <initializer_list>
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
// With commas from five digits on: "1,000,000".
std::string grouped(int64_t number);
// 250 gives "2.5".
std::string hundredths(int64_t number);
// Four significant digits, so that a share of a millionth of a percent still shows.
std::string percentage(Wide part, Wide whole);
// "1 move", "2 moves".
std::string counted(int64_t number, std::string_view one, std::string_view many = {});
// "1st", "12th", "23rd".
std::string ordinal(int64_t number);
// A user's text for a message: in quotes, cut short, valid UTF-8 and free of control characters.
std::string excerpt(std::string_view text);
std::string lowerCase(std::string_view text);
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

// Anything that can stand for a {} in a pattern.
struct Printed {
  std::string text;

  Printed(std::string_view value);
  Printed(const char* value);
  Printed(const std::string& value);
  Printed(Cell cell);  // "(2, 5)"
  Printed(Player player);
  Printed(std::integral auto number) : text(decimal(number)) {}
};

std::string fillIn(std::string_view pattern, std::initializer_list<Printed> values);

// Replaces each {} with the next value. Braces within a value are plain text.
std::string say(std::string_view pattern, const auto&... values) {
  return fillIn(pattern, {Printed(values)...});
}

}  // namespace chipboard
