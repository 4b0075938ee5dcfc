// One line of an output is read like one of an input: rules rewrite it, and what is left are words between
// spaces, of which each is an answer or not.
#pragma once

#include "game/format.hpp"
#include "text/format.hpp"
#include "text/margins.hpp"

namespace chipboard {

// Where a table of answers has them, and their cases' numbers.
struct AnswerColumns {
  // Nothing if the line is no header of such a table.
  static std::optional<AnswerColumns> fromHeader(const Format& format, std::string_view line);

  char delimiter = ',';
  size_t width = 0;
  size_t answer = noField;
  size_t number = noField;
};

struct AnswerLine : RewrittenLine {
  AnswerLine(const Format& itsFormat, std::string_view line) : RewrittenLine(line), format(itsFormat) {}

  const Format& format;
  std::optional<AnswerColumns> columns;  // of a header above it

  // What the rules have found.
  std::optional<int64_t> number;  // perhaps of its case
  bool isNumberSure = false;      // as in "Case #3:"; the 3 of "3 Bob" may be anything
  bool hasLabel = false;
  bool isAttempt = false;  // it was meant as an answer, readable or not
  bool hasExtraText = false;
};

// The strict parser, for one word.
std::optional<Answer> parseAnswer(const Format& format, std::string_view word);

namespace answer_rules {

// ```Bob  →  Bob
void dropFence(AnswerLine& line);
// 13 # the centre  →  13
void dropComment(AnswerLine& line);
// Under the header answer,case:  13,2  →  13, perhaps of case 2
void pickColumns(AnswerLine& line);
// Row? Count of total number of squares … are: 13  →  13
void dropSentence(AnswerLine& line);
// Case #3: Bob  →  Bob, of case 3;  gap=3: Bob  →  Bob
void dropLabel(AnswerLine& line);
// - "Bob",  →  Bob
void spaceOut(AnswerLine& line);
// 3 Bob  →  Bob, perhaps of case 3;  1 9 5 Bob  →  Bob
void dropNumbers(AnswerLine& line);

// A new form of a line is one more rule here.
inline constexpr std::array all{dropFence, dropComment, pickColumns, dropSentence,
                                dropLabel, spaceOut,    dropNumbers};

}  // namespace answer_rules
}  // namespace chipboard
