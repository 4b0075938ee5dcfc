// Cuts a folded line into numbers and words, whatever separates or quotes them.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace chipboard {

inline constexpr std::string_view decimalDigits = "0123456789";

struct Token {
  enum class Kind : std::uint8_t {
    number,
    word,   // could be part of a title: "Example", "样例1", a date
    stray,  // more likely a slip than a word: "e", "1O", "2.5"
    mark,   // only punctuation: a bullet, an arrow, a rule
  };

  std::string_view text;
  Kind kind = Kind::mark;
  std::int64_t value = 0;  // of a number
  bool isName = false;     // followed by = or :

  bool isNumber() const { return kind == Kind::number; }
  bool isMark() const { return kind == Kind::mark; }
};

// Holds no list of tokens, since one line may be a whole test file.
class Tokens {
 public:
  explicit Tokens(std::string_view line);
  std::optional<Token> next();
  std::optional<Token> nextUnmarked();

 private:
  size_t lengthOfNext(std::string_view text) const;

  std::string_view rest_;
  bool commasSeparate_;
  char previous_ = ' ';
};

// How many characters at the start of the text are among these.
size_t runLength(std::string_view text, std::string_view members);
// Anything outside ASCII counts as a letter.
bool hasLetter(std::string_view text);
// Takes what stands before the next white space off the front of the text. Empty at the end.
std::string_view takeWord(std::string_view& text);
// Of the text's tokens.
size_t countNumbers(std::string_view text);
// The last run of digits in the text.
std::optional<std::int64_t> lastNumberIn(std::string_view text);

// An empty mark if the text has none.
inline Token firstToken(std::string_view text) { return Tokens(text).next().value_or(Token{}); }

// The separator of a table's cells, judged by its header: a tab, ; | , or a space.
char findDelimiter(std::string_view header);
// The first 256 cells of a row. A delimiter within double quotes belongs to its cell.
std::vector<std::string_view> splitCells(std::string_view row, char delimiter);

}  // namespace chipboard
