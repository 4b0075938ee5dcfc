// Splits C, C++ or Java into tokens, so that its code can be edited without touching comments or strings.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace chipboard {

struct CToken {
  enum class Kind : std::uint8_t {
    word,
    number,
    literal,  // a string or a character, with its quotes
    header,   // what an #include names, without its brackets or quotes
    symbol,   // one character, or ->
    comment,
  };

  Kind kind;
  std::string_view text;  // within the source
  int line;               // from 1
  bool isInDirective;
};

// Without the comments.
std::vector<CToken> tokenizeC(std::string_view source);
std::vector<CToken> commentsIn(std::string_view source);
bool hasWord(std::span<const CToken> tokens, std::string_view word);
// The token's text, or nothing past either end.
std::string_view textAt(std::span<const CToken> tokens, size_t index);
// The index of the bracket that closes the one at `open`, or the size if none does.
size_t closingBracket(std::span<const CToken> tokens, size_t open);
// Whether the word is one of these, which have spaces between them.
bool isListed(std::string_view word, std::string_view list);

}  // namespace chipboard
