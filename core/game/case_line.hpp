// Reads the cases on one line: "5 4", "column = 4, row = 5", "d4" or "[(5, 4), (1, 1)]".
#pragma once

#include "game/format.hpp"
#include "text/error.hpp"
#include "text/line_parts.hpp"
#include "text/tokens.hpp"

namespace chipboard {

// One case, as typed into the position field or given on the command line.
Result<Case> readCase(const Format& format, std::string_view text);

// The errors from here on lack their subject, which is "line 3" or "The position".

class CaseParser {
 public:
  CaseParser(const Format& format, std::string_view text) : format_(format), tokens_(text) {}

  // The next whole case, which may not be valid. Nothing at the end of the text.
  Result<std::optional<Case>> next();

  // How many numbers it has read. A square such as d4 counts as a whole case's.
  size_t numbers() const { return numbers_; }
  // Whether a bracket or a name has shown where each case after the first begins.
  bool areCasesMarked() const { return areCasesMarked_; }

 private:
  std::unexpected<Error> unknownWord(const Token& word, size_t field) const;

  const Format& format_;
  Tokens tokens_;
  size_t numbers_ = 0;
  bool areCasesMarked_ = true;
};

// Puts together the cases of a format with a list. Their counts say where they end, so lines play no part.
class ListParser {
 public:
  explicit ListParser(const Format& format) : format_(format) {}

  // Gives the case that this number completes, which may not be valid.
  Result<std::optional<Case>> add(const Token& token);
  bool isWithinCase() const { return length_ > 0; }

 private:
  const Format& format_;
  Case numbers_{};
  size_t length_ = 0;
};

struct LineShape {
  size_t numbers = 0;
  bool areCasesMarked = false;
};

// Parses the whole text, and keeps no case. An error if it has a word that is no part of a case.
Result<LineShape> shapeOf(const Format& format, std::string_view text);

// Splits off the "Case 3:", "3)", "t =" or "tests =" before the data. A field's name is no label.
LabelledText splitLabel(const Format& format, std::string_view line);

// Takes the count off the front of a file that is all on one line. It is the number of the cases that
// follow or, if the line is cut off, a larger one.
std::optional<int64_t> takeLeadingCount(const Format& format, std::string_view& text, bool isCutOff);

// The field that the token names, or noField. A link's key, as in a=2,2, names the first of its fields.
size_t fieldNamed(const Format& format, const Token& token);

// Whether the name is an alias of one letter. That says too little to move a field from its place: the m of
// "m n" is probably the number of rows.
bool isLetterAlias(const Field& field, std::string_view name);

Error wrongNumberOfFields(const Format& format, size_t numbers);
Error notANumber(const Format& format, std::string_view word, size_t field);

}  // namespace chipboard
