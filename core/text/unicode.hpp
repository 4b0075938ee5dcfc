#pragma once

#include <string>
#include <string_view>

namespace chipboard {

inline constexpr char32_t replacementCharacter = 0xFFFD;
// In bytes, in any encoding.
inline constexpr size_t longestCharacter = 4;
inline constexpr std::string_view hexDigits = "0123456789abcdef";

constexpr bool isDigit(char character) { return character >= '0' && character <= '9'; }

constexpr bool isBlank(char character) {
  return character == ' ' || character == '\t' || character == '\n' || character == '\r';
}
constexpr bool isAsciiLetter(char character) {
  return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z');
}

constexpr char toLower(char character) {
  return character >= 'A' && character <= 'Z' ? static_cast<char>(character - 'A' + 'a') : character;
}

// Takes one character off the front of non-empty text. A byte that is not UTF-8 gives U+FFFD.
char32_t takeCharacter(std::string_view& text);
void appendUtf8(std::string& text, char32_t character);
// The character, or U+FFFD in place of one that cannot be seen or that a terminal would obey.
char32_t printable(char32_t character);

// Undoes what copying and typing do to a line: full-width characters, unusual spaces, dashes and quotes
// become ASCII, and invisible characters and a terminal's colour codes are dropped.
std::string normalized(std::string_view text);

}  // namespace chipboard
