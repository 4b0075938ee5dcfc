// Reads the answers on one line of an output: "Bob", "Case #3: Bob", "gap=2: Bob" or "13 7 11".
#pragma once

#include <vector>

#include "game/format.hpp"

namespace chipboard {

// What stands before an answer, and may be the number of its case.
struct CaseNumber {
  int64_t value = 0;
  bool isLabelled = false;  // "Case 3" or "3)". The 3 of "3 Bob" may be any value that a program shows.
};

struct AnswerLine {
  std::vector<Answer> answers;  // empty if the line has anything that is not understood
  std::optional<CaseNumber> number;
  // Without answers: it is one word, or has an answer among other words, so it was probably meant as one.
  bool isAttempt = false;
};

AnswerLine readAnswerLine(const Format& format, std::string_view text);

// The answer that this word is: one of the game's words or, if it has none, a number.
std::optional<Answer> parseAnswer(const Format& format, std::string_view word);

bool mentionsAnswerWord(const Format& format, std::string_view text);

// The number of "3", "#3" or "Case 3", if the text has no other number, and no other word before it.
std::optional<CaseNumber> readCaseNumber(std::string_view text);

}  // namespace chipboard
