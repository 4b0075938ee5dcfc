// How a game's cases and answers are written, in a judge's files and in links.
#pragma once

#include <array>
#include <functional>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "terms/grid.hpp"
#include "text/format.hpp"

namespace chipboard {

// The numbers of one case of a judge's input, in its order. Those past its end are 0.
using Case = std::array<int64_t, 16>;
// An index into the game's answer words, or the number itself if it has none.
using Answer = int;

// What a program may give in place of an answer.
inline constexpr Answer missingAnswer = std::numeric_limits<Answer>::min();
inline constexpr Answer unreadableAnswer = missingAnswer + 1;

constexpr bool isReadable(Answer answer) { return answer != missingAnswer && answer != unreadableAnswer; }

inline constexpr size_t noField = std::string_view::npos;

// A constant, or the value of an earlier field.
struct Bound {
  int64_t value = 1;
  size_t field = noField;
};

struct Field {
  std::string_view name;
  std::string_view aliases;  // also accepted in table headers and before an =
  std::string_view meaning;
  std::string_view linkKey;  // neighbours with the same key are written together, as in a=2,2
  Bound lowest;
  Bound highest;
};

// How the judge compares the tokens of an output. Where there is no judge, any readable output will do.
enum class Strictness : std::uint8_t { none, anyLetterCase, exact };

enum class InputLayout : std::uint8_t {
  counted,        // a count, then a case a line
  lines,          // a case a line, until the input ends
  oneCase,        // a single case, without a count
  untilZeros,     // a case a line, and then a line of zeros
  oneNumberALine  // a single case, for a program that asks for each number
};

struct Format {
  std::vector<Field> fields = {};
  std::function<bool(const Case&)> isValid = {};
  // Why a case is invalid although each field is within its bounds, if that can happen.
  std::function<std::string(const Case&)> conflict = {};
  // Reads a whole case from one word, such as d4.
  std::optional<Case> (*readShorthand)(std::string_view) = nullptr;
  std::string_view shorthandName = {};
  InputLayout layout = InputLayout::counted;
  // A case may end in a list: the last so many fields come as often as the count's field says.
  size_t repeatedFields = 0;
  size_t countField = noField;

  std::function<Answer(const Case&)> solve = {};
  std::vector<std::string> answerWords = {};
  size_t unusedWords = 0;  // at the end of those: a program may say them, but they are never right
  std::string_view answerPrefix = {};
  bool numbersItsAnswers = false;  // "Case #1: "
  Strictness strictness = Strictness::none;

  bool hasList() const { return repeatedFields > 0; }
  size_t headFields() const { return fields.size() - repeatedFields; }
  // How many numbers the case has, as far as it has room for them.
  size_t lengthOf(const Case& numbers) const;
  const Field& fieldAt(size_t place) const;
  // Then a number beside an answer cannot be told from it.
  bool hasNumbersForAnswers() const;
  bool hasJudge() const { return strictness != Strictness::none; }
  bool judgeTakes(std::string_view token, std::string_view wanted) const {
    return strictness == Strictness::exact ? token == wanted : areSameLetters(token, wanted);
  }
};

struct Fault {
  size_t field = noField;
  std::string message;
};

// Says what is wrong with a case that is not valid, and what is allowed.
Fault findFault(const Format& format, const Case& numbers);
// The field of this name or alias, in any letter case, or noField.
size_t findField(const Format& format, std::string_view name);
// The answer that this word is, in any letter case.
std::optional<Answer> findAnswerWord(const Format& format, std::string_view word);
// "h w xa ya xb yb"
std::string fieldNames(const Format& format);

std::string writeCase(const Format& format, const Case& numbers);
// A case a line. A list follows on the next, or has a line for each item if those have several numbers.
std::string writeLines(const Format& format, std::span<const Case> cases);
// A whole input: those lines, with the count before them or the zeros after them if the format has those.
std::string writeCases(const Format& format, std::span<const Case> cases);
// "Alice" or "13".
std::string answerText(const Format& format, Answer answer);
// Appends the answers as the judge wants them. The first case has this number.
void writeAnswers(const Format& format, std::span<const Case> cases, int64_t firstNumber,
                  std::string& output);

}  // namespace chipboard
