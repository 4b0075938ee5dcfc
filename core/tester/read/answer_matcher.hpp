// Decides which case each entry of an output belongs to. That needs the whole output: a debug line must not
// shift the answers after it, but a misspelt answer must keep its place.
#pragma once

#include <algorithm>

#include "tester/read/answer_line.hpp"
#include "tester/read/given_answers.hpp"
#include "text/error.hpp"

namespace chipboard {

class AnswerMatcher {
 public:
  AnswerMatcher(const Format& format, size_t cases, Extent extent)
      : format_(format), cases_(cases), extent_(extent) {}

  void addAnswer(Answer answer, int64_t line, std::optional<CaseNumber> number = {});
  void addText(std::string_view text, bool isAttempt, int64_t line, std::optional<CaseNumber> number = {});

  bool hasAnswer() const { return answers_ > 0; }
  bool hasEveryAnswer() const { return answers_ >= cases_; }
  // Grows with each entry that a case may need, and so not for ever.
  size_t progress() const { return std::min(answers_, cases_) + std::min(texts_, cases_); }

  // Fills in `given`. A table's rows may have been sorted, so its numbers must be followed or refused.
  Result<> match(bool isTable, GivenAnswers& given);

 private:
  static constexpr std::int32_t noNumber = -1;

  // There may be ten million of these, so they are small.
  struct Entry {
    Answer answer = unreadableAnswer;
    std::int32_t number = noNumber;
    std::uint32_t line = 0;
    std::uint16_t text = 0;  // an index into quotedTexts_, or one past its end
    bool isAttempt = false;

    bool isAnswer() const { return answer != unreadableAnswer; }
  };

  void add(Entry entry, int64_t line, std::optional<CaseNumber> number);
  std::vector<std::int32_t> writtenNumbers() const;
  bool nameDifferentCases(const std::vector<std::int32_t>& numbers) const;
  void numberInWrittenOrder();
  void place(GivenAnswers& given) const;
  Quotation quote(const Entry& entry) const;

  const Format& format_;
  size_t cases_;
  Extent extent_;
  std::vector<Entry> entries_;
  std::vector<std::string> quotedTexts_;  // the first of them
  size_t answers_ = 0;
  size_t texts_ = 0;
  bool areNumbersLabelled_ = true;
};

}  // namespace chipboard
