#include "text/unicode.hpp"

// The checked half of the library throws, and the page is built without exceptions.
#include <utf8/unchecked.h>

#include <algorithm>
#include <iterator>

namespace chipboard {
namespace {

// The ASCII character that a word processor or an East Asian keyboard has replaced by this one, if any.
char32_t asciiTwin(char32_t character) {
  const auto isIn = [character](std::u32string_view list) { return list.contains(character); };
  if (character < 0x80) return (character < ' ' && character != '\t') ? U' ' : character;
  if (character >= U'！' && character <= U'～') return character - U'！' + '!';  // full width
  if ((character >= 0x2000 && character <= 0x200A) || isIn(U"\u00A0\u2028\u2029\u202F\u3000")) return ' ';
  if (isIn(U"−–—•→")) return '-';
  if (isIn(U"“”")) return '"';
  return isIn(U"‘’") ? U'\'' : character;
}

// Zero-width characters and direction marks, which copying from a web page brings along.
bool isInvisible(char32_t character) {
  return character == 0xAD || character == 0x61C || character == 0xFEFF ||
         (character >= 0x200B && character <= 0x200F) || (character >= 0x202A && character <= 0x202E) ||
         (character >= 0x2060 && character <= 0x2069);
}

}  // namespace

char32_t takeCharacter(std::string_view& text) {
  const std::string_view start = text.substr(0, longestCharacter);
  if (utf8::find_invalid(start.begin(), start.end()) == start.begin()) {
    text.remove_prefix(1);
    return replacementCharacter;
  }
  std::string_view::iterator next = text.begin();
  const char32_t character = utf8::unchecked::next(next);
  text = {next, text.end()};
  return character;
}

void appendUtf8(std::string& text, char32_t character) {
  utf8::unchecked::append(character, std::back_inserter(text));
}

char32_t printable(char32_t character) {
  const bool isControl = character < ' ' || (character >= 0x7F && character < 0xA0);
  return isControl || isInvisible(character) ? replacementCharacter : character;
}

std::string normalized(std::string_view text) {
  const auto isPlain = [](char character) { return character >= ' ' && character <= '~'; };
  if (std::ranges::all_of(text, isPlain)) return std::string(text);

  std::string result;
  result.reserve(text.size());
  while (!text.empty()) {
    const char32_t character = takeCharacter(text);
    if (character == 0x1B && text.starts_with('[')) {  // a terminal's colour code
      text.remove_prefix(std::min(text.find_first_not_of("0123456789;", 1), text.size() - 1) + 1);
    } else if (character == U'…') {
      result += "...";
    } else if (!isInvisible(character)) {
      appendUtf8(result, asciiTwin(character));
    }
  }
  return result;
}

}  // namespace chipboard
