#include "tester/read/answer_matcher.hpp"

#include <functional>
#include <utility>

namespace chipboard {
namespace {

constexpr size_t textsQuoted = 1000;
// Beyond one for each case, so that the first extra entry can be named.
constexpr size_t spareEntries = 1000;

bool countsFromOne(const std::vector<std::int32_t>& numbers) {
  const auto skips = [](std::int32_t number, std::int32_t next) { return next != number + 1; };
  return numbers.front() == 1 && std::ranges::adjacent_find(numbers, skips) == numbers.end();
}

// As a program does that prints t in its `while (t--)`.
bool countsDown(const std::vector<std::int32_t>& numbers) {
  const auto skips = [](std::int32_t number, std::int32_t next) { return next != number - 1; };
  return numbers.size() > 1 && std::ranges::adjacent_find(numbers, skips) == numbers.end();
}

}  // namespace

void AnswerMatcher::addAnswer(Answer answer, int64_t line, std::optional<CaseNumber> number) {
  if (++answers_ <= cases_ + spareEntries) add({.answer = answer}, line, number);
}

void AnswerMatcher::addText(std::string_view text, bool isAttempt, int64_t line,
                            std::optional<CaseNumber> number) {
  if (++texts_ > cases_ + spareEntries) return;
  add({.text = static_cast<std::uint16_t>(quotedTexts_.size()), .isAttempt = isAttempt}, line, number);
  if (quotedTexts_.size() < textsQuoted) quotedTexts_.push_back(excerpt(text));
}

void AnswerMatcher::add(Entry entry, int64_t line, std::optional<CaseNumber> number) {
  entry.line = static_cast<std::uint32_t>(line);
  if (number) {
    // Any number past the cases is as good as another.
    entry.number = static_cast<std::int32_t>(std::min<int64_t>(number->value, 1 << 30));
    areNumbersLabelled_ = areNumbersLabelled_ && number->isLabelled;
  }
  entries_.push_back(entry);
}

Result<> AnswerMatcher::match(bool isTable, GivenAnswers& given) {
  using enum GivenAnswers::Order;
  const std::vector<std::int32_t> numbers = writtenNumbers();
  const auto lacksNumber = [](const Entry& entry) { return entry.isAnswer() && entry.number == noNumber; };
  const bool isNumbered = !numbers.empty() && std::ranges::none_of(entries_, lacksNumber);
  const bool isIncreasing = std::ranges::adjacent_find(numbers, std::greater_equal()) == numbers.end();
  // A program prints its answers in order, whatever its counter does.
  const bool areCaseNumbers =
      isTable || (!countsDown(numbers) && (areNumbersLabelled_ || numbers.size() == cases_));

  if (isNumbered && areCaseNumbers && nameDifferentCases(numbers)) {
    if (!isIncreasing) given.order = byNumbers;
    const bool startsAtZero = std::ranges::min(numbers) == 0;
    for (Entry& entry : entries_) {
      if (startsAtZero && entry.number != noNumber) ++entry.number;
    }
  } else if (isTable && !numbers.empty() && (!isIncreasing || numbers.size() < cases_)) {
    return refuse(
        "from line {} on, the table's rows do not each have the number of a different case, 1 to {}",
        entries_.front().line, cases_);
  } else {
    if (isNumbered && !countsFromOne(numbers)) given.order = despiteNumbers;
    numberInWrittenOrder();
  }
  place(given);
  entries_ = std::vector<Entry>();
  return {};
}

std::vector<std::int32_t> AnswerMatcher::writtenNumbers() const {
  std::vector<std::int32_t> numbers;
  for (const Entry& entry : entries_) {
    if (entry.number != noNumber) numbers.push_back(entry.number);
  }
  return numbers;
}

// They count from 1, or from 0 if that is among them.
bool AnswerMatcher::nameDifferentCases(const std::vector<std::int32_t>& numbers) const {
  const std::int32_t lowest = std::ranges::min(numbers);
  // Where the end is cut off, only the start can show that a counter is off.
  if (extent_ == Extent::cutOff && lowest > 1) return false;
  std::vector<bool> isNamed(cases_);
  for (const std::int32_t number : numbers) {
    const auto index = static_cast<size_t>(lowest == 0 ? number : number - 1);
    if (index >= cases_ && extent_ == Extent::cutOff) continue;
    if (index >= cases_ || isNamed[index]) return false;
    isNamed[index] = true;
  }
  return true;
}

// Gives the next case's number to each answer, and to each text that stands in the place of one.
void AnswerMatcher::numberInWrittenOrder() {
  const auto firstAnswer = std::ranges::find_if(entries_, &Entry::isAnswer);
  const size_t textsAbove = hasAnswer() ? static_cast<size_t>(firstAnswer - entries_.begin()) : 0;
  const bool isWhole = extent_ == Extent::whole;
  // Where answers are numbers, the one too many may be the count.
  const bool hasCount = isWhole && format_.answerWords.empty() && answers_ == cases_ + 1 &&
                        std::cmp_equal(firstAnswer->answer, cases_);
  // If the texts just fill the gaps, but for some titles, then they all stand for answers. If not, only
  // those do that look like one.
  const size_t gaps = cases_ - std::min(answers_, cases_);
  const bool textsFillGaps = isWhole && texts_ - std::min(textsAbove, texts_) <= gaps && gaps <= texts_;
  const size_t titles = hasCount ? textsAbove + 1 : textsFillGaps ? texts_ - gaps : 0;
  const bool lacksAnswers = gaps > 0 || !isWhole;

  std::int32_t cases = 0;
  for (size_t i = 0; i < entries_.size(); ++i) {
    Entry& entry = entries_[i];
    const bool takesPlace = entry.isAnswer() || (lacksAnswers && (textsFillGaps || entry.isAttempt));
    entry.number = takesPlace && i >= titles ? ++cases : noNumber;
  }
}

// Each entry now has its case's number, or none.
void AnswerMatcher::place(GivenAnswers& given) const {
  given.values.assign(cases_, missingAnswer);
  const auto isNumbered = [](const Entry& entry) { return entry.number != noNumber; };
  const auto first = std::ranges::find_if(entries_, isNumbered);
  const auto end = std::find_if(entries_.rbegin(), entries_.rend(), isNumbered).base();

  for (auto entry = entries_.begin(); entry != entries_.end(); ++entry) {
    if (isNumbered(*entry) && std::cmp_less_equal(entry->number, cases_)) {
      const auto index = static_cast<size_t>(entry->number - 1);
      given.values[index] = entry->answer;
      if (!entry->isAnswer() && entry->text < textsQuoted) given.unreadable.push_back({index, quote(*entry)});
    } else if (entry < first || entry >= end) {
      if (!given.firstTitle) given.firstTitle = quote(*entry);
    } else if (extent_ == Extent::whole && given.extra++ == 0) {
      given.firstExtra = quote(*entry);
    }
  }
  // The entries that were too many to keep.
  if (given.extra > 0) given.extra += static_cast<int64_t>(answers_ + texts_ - entries_.size());
}

Quotation AnswerMatcher::quote(const Entry& entry) const {
  if (entry.isAnswer()) return {entry.line, excerpt(answerText(format_, entry.answer))};
  return {entry.line, entry.text < textsQuoted ? quotedTexts_[entry.text] : "something unreadable"};
}

}  // namespace chipboard
