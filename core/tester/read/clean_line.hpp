// The fast path for a line as judges write it: plain numbers, single spaces, LF or CRLF.
#pragma once

#include <bit>
#include <cstring>

#include "game/format.hpp"
#include "text/unicode.hpp"

namespace chipboard {

static_assert(std::endian::native == std::endian::little, "the first character must be a word's lowest byte");

// readCleanLine checks once that there are this many bytes, and then looks at them freely.
// A line without a list has at most eight numbers.
inline constexpr size_t cleanLineLookahead = size_t{12} * 8;

// The number of eight digits, each a byte from 0 to 9. Each product adds a part, times its power of ten, to
// its neighbour, which gives numbers of two, four and eight digits.
constexpr int64_t joinDigits(std::uint64_t word) {
  word = (word * ((10ULL << 8U) + 1) >> 8U) & 0x00FF00FF00FF00FFU;
  word = (word * ((100ULL << 16U) + 1) >> 16U) & 0x0000FFFF0000FFFFU;
  return static_cast<int64_t>(word * ((10'000ULL << 32U) + 1) >> 32U);
}

// Reads up to ten digits and returns how many. The first eight are taken as one word, since a loop
// over them would mispredict its end for every number.
inline size_t readCleanNumber(const char* text, int64_t& number) {
  std::uint64_t word = 0;
  std::memcpy(&word, text, sizeof word);
  word ^= 0x3030303030303030U;  // digits become 0 to 9
  const std::uint64_t notDigits = ((word + 0x7676767676767676U) | word) & 0x8080808080808080U;
  if ((notDigits & 0x80U) != 0) return 0;

  // The next number waits for this one's length, unless that is a constant behind a predicted branch.
  if ((notDigits & 0x8000U) != 0) {
    number = static_cast<int64_t>(word & 0xFFU);
    return 1;
  }
  if (notDigits != 0) {
    const auto length = static_cast<size_t>(std::countr_zero(notDigits)) / 8;
    number = joinDigits(word << (64 - 8 * length));
    return length;
  }
  number = joinDigits(word);
  if (!isDigit(text[8])) return 8;
  number = number * 10 + (text[8] - '0');
  if (!isDigit(text[9])) return 9;
  number = number * 10 + (text[9] - '0');
  return 10;
}

// Returns the length of the line with its end, or 0 if it is not a clean line of so many numbers.
inline size_t readCleanLine(std::string_view text, size_t fields, Case& numbers) {
  if (text.size() < cleanLineLookahead) return 0;
  size_t at = 0;
  for (size_t field = 0; field < fields; ++field) {
    const size_t length = readCleanNumber(&text[at], numbers[field]);
    at += length;
    if (length == 0 || (field + 1 < fields && text[at++] != ' ')) return 0;
  }
  if (text[at] == '\n') return at + 1;
  if (text[at] == ' ') ++at;
  if (text[at] == '\r') ++at;
  return text[at] == '\n' ? at + 1 : 0;
}

}  // namespace chipboard
