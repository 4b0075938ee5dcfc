// Splits written rules, or a formula, into lines of tokens.
#pragma once

#include "lab/written.hpp"

namespace chipboard::lab {

struct Lexeme {
  enum class Kind : std::uint8_t { number, word, symbol, unknown, end };

  Kind kind = Kind::end;
  std::string_view text;  // with `&&` as `and`, and likewise for the other spellings
  size_t offset = 0;
  size_t length = 0;
};

struct LexedLine {
  written::Line line;
  std::vector<Lexeme> lexemes;  // the last is the line's end
};

// Only the lines that have a token. One that begins with `for` or `if` is joined to the one before it.
std::vector<LexedLine> lex(std::string_view text);
// Nothing unless the text is too long.
std::optional<TextError> findExcess(std::string_view text);

}  // namespace chipboard::lab
