// Cuts a folded line into numbers and words, whatever separates or quotes them.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace chipboard {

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
};

// Holds no list of tokens, since one line may be a whole test file.
class Tokens {
 public:
  explicit Tokens(std::string_view line);
  std::optional<Token> next();

 private:
  size_t lengthOfNext(std::string_view text) const;

  std::string_view rest_;
  bool commasSeparate_;
  char previous_ = ' ';
};

// A line without what surrounds its content.
struct Labelled {
  std::string_view label;  // "Case #3" of "Case #3: Bob", or "3" of "3) Bob"
  std::string_view body;
  std::string_view whole;  // both, for a reader that finds the label to be data after all
};

// Also drops comments and code fences.
Labelled splitLabel(std::string_view line);
// The last run of digits in the text.
std::optional<std::int64_t> lastNumberIn(std::string_view text);
// Whether the line ends in the dots with which judges shorten a long file.
bool endsInEllipsis(std::string_view line);

// The separator of a table's cells, judged by its header: a tab, ; | , or a space.
char findDelimiter(std::string_view header);
// The first `most` cells of a row. A delimiter within double quotes belongs to its cell.
std::vector<std::string_view> splitCells(std::string_view row, char delimiter, size_t most);

}  // namespace chipboard
