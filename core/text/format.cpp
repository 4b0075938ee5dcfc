#include "text/format.hpp"

#include <fmt/format.h>

#include "text/unicode.hpp"

namespace chipboard {

std::string decimal(Wide number) {
  std::string digits;
  for (Wide rest = number < 0 ? -number : number; rest > 0 || digits.empty(); rest /= 10) {
    digits += static_cast<char>('0' + static_cast<int>(rest % 10));
  }
  if (number < 0) digits += '-';
  std::ranges::reverse(digits);
  return digits;
}

std::string withCommas(int64_t number) {
  std::string digits = decimal(number);
  for (size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, 1, ',');
  return digits;
}

std::string grouped(int64_t number) { return number < 10'000 ? decimal(number) : withCommas(number); }

std::string hundredths(int64_t number) {
  if (number < 0) return '-' + hundredths(-number);
  if (number % 100 == 0) return decimal(number / 100);
  return formatted("{}.{}{}", number / 100, number / 10 % 10, number % 10 == 0 ? "" : decimal(number % 10));
}

std::string percentage(Wide part, Wide whole) {
  if (part == 0 || part == whole) return part == 0 ? "0%" : "100%";
  constexpr Wide largestProduct = Wide{1} << 117;
  Wide scale = 100;
  size_t places = 2;
  const auto rounded = [&] { return (part * 100 * scale + whole / 2) / whole; };
  // Near 100%, more places are added until the share no longer rounds to all of it. The bound keeps
  // the product within 128 bits.
  while ((rounded() < 1000 || rounded() == 100 * scale) && part * scale < largestProduct) {
    scale *= 10;
    ++places;
  }
  std::string digits = decimal(std::min(rounded(), 100 * scale - 1));
  digits.insert(0, places + 1 - std::min(digits.size(), places + 1), '0');
  return digits.insert(digits.size() - places, ".") + '%';
}

std::string counted(int64_t number, std::string_view one, std::string_view many) {
  if (number == 1) return formatted("1 {}", one);
  return many.empty() ? formatted("{} {}s", number, one) : formatted("{} {}", number, many);
}

std::string excerpt(std::string_view text) {
  constexpr int longest = 32;
  std::string result = "\"";
  for (int shown = 0; !text.empty() && shown < longest; ++shown) {
    appendUtf8(result, printable(takeCharacter(text)));
  }
  return result + (text.empty() ? "\"" : "…\"");
}

std::string lowerCase(std::string_view text) {
  std::string result(text);
  std::ranges::transform(result, result.begin(), toLower);
  return result;
}

std::string capitalised(std::string text) {
  if (!text.empty() && text.front() >= 'a' && text.front() <= 'z') {
    text.front() = static_cast<char>(text.front() - 'a' + 'A');
  }
  return text;
}

bool areSameLetters(std::string_view a, std::string_view b) {
  return std::ranges::equal(a, b, {}, toLower, toLower);
}

bool isOneOf(std::string_view word, std::string_view list) {
  while (!list.empty()) {
    const std::string_view candidate = list.substr(0, list.find(' '));
    if (areSameLetters(word, candidate)) return true;
    list.remove_prefix(std::min(candidate.size() + 1, list.size()));
  }
  return false;
}

std::string joined(std::span<const std::string> parts, std::string_view separator) {
  std::string result;
  for (const std::string& part : parts) {
    if (&part != parts.data()) result += separator;
    result += part;
  }
  return result;
}

std::vector<std::string_view> splitAt(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (size_t start = 0; start <= text.size() && !text.empty();) {
    parts.push_back(text.substr(start, text.find(separator, start) - start));
    start += parts.back().size() + 1;
  }
  return parts;
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view blanks = " \t\r\n";
  const size_t first = text.find_first_not_of(blanks);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::string fillIn(std::string_view pattern, fmt::format_args values) {
  return fmt::vformat(pattern, values);
}

}  // namespace chipboard

fmt::appender fmt::formatter<chipboard::Cell>::format(chipboard::Cell cell, format_context& context) {
  return fmt::format_to(context.out(), "({}, {})", cell.row, cell.column);
}

fmt::appender fmt::formatter<chipboard::Player>::format(chipboard::Player player, format_context& context) {
  return fmt::format_to(context.out(), "{}", name(player));
}
