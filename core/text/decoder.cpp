#include "text/decoder.hpp"

#include <utf8/unchecked.h>

#include <algorithm>
#include <array>
#include <iterator>

#include "text/unicode.hpp"

namespace chipboard {
namespace {

constexpr char32_t byteOrderMark = 0xFEFF;
constexpr std::string_view markInUtf8 = "\uFEFF";
// UTF-32 comes first, since its mark can begin with that of UTF-16.
constexpr std::array<Encoding, 4> wideEncodings{{{4, false}, {4, true}, {2, false}, {2, true}}};

// Bytes past the end count as zeros, so a file that has lost its last zeros still reads.
char32_t unitAt(std::string_view bytes, size_t index, Encoding encoding) {
  const auto [size, isBigEndian] = encoding;
  char32_t unit = 0;
  for (size_t i = 0; i < size; ++i) {
    const size_t place = index * size + (isBigEndian ? i : size - 1 - i);
    unit = (unit << 8U) | (place < bytes.size() ? static_cast<unsigned char>(bytes[place]) : 0U);
  }
  return unit;
}

// Without a mark, a wide encoding shows in the zeros around the first characters, if those are Latin.
Encoding encodingOf(std::string_view start) {
  if (start.size() < longestCharacter) return {};
  for (const Encoding encoding : wideEncodings) {
    const auto isLatin = [&](size_t index) {
      const char32_t unit = unitAt(start, index, encoding);
      return unit > 0 && unit <= 0xFF;
    };
    if (unitAt(start, 0, encoding) == byteOrderMark) return encoding;
    if (isLatin(0) && (encoding.unitBytes == 4 || isLatin(1))) return encoding;
  }
  return {};
}

bool isLeadSurrogate(char32_t unit) { return unit >= 0xD800 && unit <= 0xDBFF; }
bool isTrailSurrogate(char32_t unit) { return unit >= 0xDC00 && unit <= 0xDFFF; }

// Moves one character of UTF-16 or UTF-32 from the front of the bytes to the end of the text.
void transcodeCharacter(std::string_view& bytes, Encoding encoding, std::string& text) {
  const std::array units{unitAt(bytes, 0, encoding), unitAt(bytes, 1, encoding)};
  const bool isPair = encoding.unitBytes == 2 && isLeadSurrogate(units[0]) && isTrailSurrogate(units[1]);
  bytes.remove_prefix(std::min(bytes.size(), (isPair ? 2 : 1) * encoding.unitBytes));
  if (isPair) {
    utf8::unchecked::utf16to8(units.begin(), units.end(), std::back_inserter(text));
  } else {
    const bool isValid = units[0] <= 0x10FFFF && !isLeadSurrogate(units[0]) && !isTrailSurrogate(units[0]);
    appendUtf8(text, isValid ? units[0] : replacementCharacter);
  }
}

}  // namespace

std::string_view Decoder::decode(std::string_view bytes, bool isLast) {
  // UTF-8 is not copied, which matters for inputs of 100 MB.
  if (encoding_ && encoding_->unitBytes == 1) return bytes;
  unread_ += bytes;
  std::string_view rest = unread_;
  if (!encoding_) {
    if (rest.size() < longestCharacter && !isLast) return {};
    encoding_ = encodingOf(rest);
    if (encoding_->unitBytes == 1) return rest.substr(rest.starts_with(markInUtf8) ? markInUtf8.size() : 0);
    if (unitAt(rest, 0, *encoding_) == byteOrderMark) rest.remove_prefix(encoding_->unitBytes);
  }

  text_.clear();
  const size_t leastBytes = isLast ? 1 : longestCharacter;
  while (rest.size() >= leastBytes) transcodeCharacter(rest, *encoding_, text_);
  unread_.erase(0, unread_.size() - rest.size());
  return text_;
}

std::string decodeText(std::string_view bytes) { return std::string(Decoder().decode(bytes, true)); }

}  // namespace chipboard
