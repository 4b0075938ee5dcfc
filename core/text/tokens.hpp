// Splits a line into numbers and words, whatever separates or quotes them.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace chipboard {

inline constexpr std::string_view decimalDigits = "0123456789";

struct Token {
  std::string_view text;
  std::optional<std::int64_t> number;  // nothing for a word
  bool isName = false;                 // followed by = or :
  bool followsBracket = false;
};

// Reads one token at a time, since one line may be a whole test file. Bullets, arrows and rules are no
// tokens. Each of the `words` is one token wherever it stands between spaces, whatever it is made of.
class Tokens {
 public:
  explicit Tokens(std::string_view line, std::span<const std::string> words = {})
      : line_(line), words_(words) {}
  std::optional<Token> next();

 private:
  size_t endOfToken(size_t start) const;
  size_t lengthOfWord() const;

  std::string_view line_;
  std::span<const std::string> words_;
  size_t position_ = 0;
};

// An empty word if the text has no token.
inline Token firstToken(std::string_view text) { return Tokens(text).next().value_or(Token{}); }
// How many of the text's tokens are numbers.
size_t countNumbers(std::string_view text);

// How many characters at the start of the text are among these.
size_t runLength(std::string_view text, std::string_view members);
bool hasDigit(std::string_view text);
// Anything outside ASCII counts as a letter.
bool hasLetter(std::string_view text);
// Takes what stands before the next white space off the front of the text. Empty at the end.
std::string_view takeWord(std::string_view& text);

}  // namespace chipboard
