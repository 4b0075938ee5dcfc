#include "text/number.hpp"

#include <string>

#include "text/format.hpp"
#include "text/unicode.hpp"

namespace chipboard {
namespace {

using Number = std::optional<std::int64_t>;

std::int64_t times(std::int64_t a, std::int64_t b) {
  return b != 0 && a > hugeNumber / b ? hugeNumber : a * b;
}

Number readDigits(std::string_view text) {
  if (text.empty()) return std::nullopt;
  std::int64_t value = 0;
  for (const char digit : text) {
    if (!isDigit(digit)) return std::nullopt;
    value = value < hugeNumber / 10 ? value * 10 + (digit - '0') : hugeNumber;
  }
  return value;
}

Number scaled(Number factor, Number base, Number exponent) {
  if (!factor || !base || !exponent) return std::nullopt;
  std::int64_t value = *factor;
  // After 64 factors the value is 0, unchanged or huge.
  for (std::int64_t i = 0; i < *exponent && i < 64; ++i) value = times(value, *base);
  return value;
}

Number readPower(std::string_view text, size_t caret) {
  const Number exponent = readDigits(text.substr(caret + 1));
  const size_t star = text.substr(0, caret).find('*');
  if (star == absent) return scaled(1, readDigits(text.substr(0, caret)), exponent);
  return scaled(readDigits(text.substr(0, star)), readDigits(text.substr(star + 1, caret - star - 1)),
                exponent);
}

// Digits with an optional point, times ten to the exponent.
Number readDecimal(std::string_view text, std::int64_t exponent, bool mayBeRounded) {
  const size_t point = text.find('.');
  if (point == absent) return scaled(readDigits(text), 10, exponent);
  std::string_view fraction = text.substr(point + 1);
  if (point == 0 || fraction.empty()) return std::nullopt;
  while (fraction.ends_with('0')) fraction.remove_suffix(1);
  const auto places = static_cast<std::int64_t>(fraction.size());
  if (places > exponent || (mayBeRounded && places > 0 && places < exponent)) return std::nullopt;
  return scaled(readDigits(std::string(text.substr(0, point)).append(fraction)), 10, exponent - places);
}

// With separators, a power, a point or an exponent.
Number readSpelledOut(std::string_view text) {
  for (const char separator : {',', '_', '\'', '.', ' '}) {
    if (!isGrouped(text, separator)) continue;
    std::string digits(text);
    if (std::erase(digits, separator) == 1 && separator == '.') return std::nullopt;
    return readDigits(digits);
  }
  if (const size_t caret = text.find('^'); caret != absent) return readPower(text, caret);
  const size_t mark = text.find_first_of("eE");
  if (mark == absent) return readDecimal(text, 0, false);
  // Spreadsheets write the plus sign, and drop the digits that do not fit their column.
  const bool hasPlus = text.substr(mark + 1).starts_with('+');
  const Number exponent = readDigits(text.substr(mark + (hasPlus ? 2 : 1)));
  return exponent ? readDecimal(text.substr(0, mark), *exponent, hasPlus) : std::nullopt;
}

}  // namespace

bool isGrouped(std::string_view text, char separator) {
  if (text.size() < 5 || text.size() % 4 == 0 || text.front() == '0') return false;
  for (size_t i = 0; i < text.size(); ++i) {
    if ((text.size() - i) % 4 == 0 ? text[i] != separator : !isDigit(text[i])) return false;
  }
  return true;
}

std::optional<std::int64_t> readNumber(std::string_view text) {
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) text.remove_prefix(1);
  if (text.empty() || !isDigit(text.front())) return std::nullopt;
  Number value = readDigits(text);
  if (!value) value = readSpelledOut(text);
  return value && negative ? -*value : value;
}

}  // namespace chipboard
