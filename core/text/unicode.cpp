#include "text/unicode.hpp"

#include <algorithm>
#include <array>

namespace chipboard {
namespace {

// The ASCII twin of a character, or the character itself.
char32_t asciiTwin(char32_t character) {
  struct Twins {
    std::u32string_view others;
    char32_t ascii;
  };
  static constexpr std::array<Twins, 9> table{{{U"\u00A0\u1680\u202F\u205F\u3000", ' '},
                                               {U"、،", ','},
                                               {U"؛", ';'},
                                               {U"。", '.'},
                                               {U"−‐‑‒–—", '-'},
                                               {U"“”„«»「」", '"'},
                                               {U"‘’", '\''},
                                               {U"│┃", '|'},
                                               {U"•·→⇒─【】", '*'}}};
  // Arabic-Indic, Persian, Devanagari, Bengali and Thai.
  static constexpr std::array<char32_t, 5> zeros{0x660, 0x6F0, 0x966, 0x9E6, 0xE50};

  if (character < 0x80) return (character < ' ' && character != '\t') ? U' ' : character;
  if (character >= 0xFF01 && character <= 0xFF5E) return character - 0xFF01 + '!';  // full width
  if (character >= 0x2000 && character <= 0x200A) return ' ';
  for (const char32_t zero : zeros) {
    if (character >= zero && character < zero + 10) return character - zero + '0';
  }
  for (const Twins& twins : table) {
    if (twins.others.contains(character)) return twins.ascii;
  }
  return character;
}

// Zero-width characters and direction marks, which copying from a web page brings along.
bool isInvisible(char32_t character) {
  return character == 0xAD || character == 0x61C || character == 0xFEFF ||
         (character >= 0x200B && character <= 0x200F) || (character >= 0x202A && character <= 0x202E) ||
         (character >= 0x2060 && character <= 0x2069);
}

size_t lengthOfSequence(unsigned char lead) {
  if (lead < 0xC2 || lead > 0xF4) return 1;
  if (lead < 0xE0) return 2;
  return lead < 0xF0 ? 3 : 4;
}

}  // namespace

char32_t takeCharacter(std::string_view& text) {
  constexpr std::array<char32_t, 5> smallest{0, 0, 0x80, 0x800, 0x10000};
  const auto lead = static_cast<unsigned char>(text.front());
  const size_t length = lengthOfSequence(lead);
  bool valid = length > 1 && length <= text.size();
  char32_t character = lead & (0x7FU >> length);
  for (size_t i = 1; valid && i < length; ++i) {
    const auto next = static_cast<unsigned char>(text[i]);
    valid = (next & 0xC0U) == 0x80;
    character = (character << 6U) | (next & 0x3FU);
  }
  const bool isSurrogate = character >= 0xD800 && character < 0xE000;
  valid = valid && character >= smallest[length] && character <= 0x10FFFF && !isSurrogate;
  text.remove_prefix(valid ? length : 1);
  return valid ? character : lead;
}

void appendUtf8(std::string& text, char32_t character) {
  if (character < 0x80) {
    text += static_cast<char>(character);
    return;
  }
  constexpr std::array<unsigned, 4> leads{0, 0xC0, 0xE0, 0xF0};
  unsigned following = 1U + (character >= 0x800 ? 1U : 0U) + (character >= 0x10000 ? 1U : 0U);
  text += static_cast<char>(leads[following] | (character >> (6 * following)));
  while (following-- > 0) text += static_cast<char>(0x80U | ((character >> (6 * following)) & 0x3FU));
}

char32_t printable(char32_t character) {
  const bool isControl = character < ' ' || (character >= 0x7F && character < 0xA0);
  return isControl || isInvisible(character) ? replacementCharacter : character;
}

std::string folded(std::string_view text) {
  constexpr std::u32string_view superscripts = U"⁰¹²³⁴⁵⁶⁷⁸⁹";
  std::string result;
  result.reserve(text.size());
  bool inExponent = false;
  while (!text.empty()) {
    const char32_t character = takeCharacter(text);
    const size_t power = character < 0x80 ? std::u32string_view::npos : superscripts.find(character);
    if (power != std::u32string_view::npos) {
      if (!inExponent) result += '^';
      result += static_cast<char>('0' + power);
    } else if (character == 0x1B && text.starts_with('[')) {  // a terminal's colour code
      text.remove_prefix(std::min(text.find_first_not_of("0123456789;", 1), text.size() - 1) + 1);
    } else if (character == U'…') {
      result += "...";
    } else if (!isInvisible(character)) {
      appendUtf8(result, asciiTwin(character));
    }
    inExponent = power != std::u32string_view::npos;
  }
  return result;
}

}  // namespace chipboard
