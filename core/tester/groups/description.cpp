#include "tester/groups/description.hpp"

#include <cstdlib>

#include "text/format.hpp"

namespace chipboard {
namespace {

constexpr Interval notZero{1, anyValue.last};  // of a remainder

// The values are those of the first measure minus the second.
std::string comparisonWords(const Term& term, Interval values) {
  const auto other = [&term](int64_t offset) {
    return formatted("{}{}", term.otherWords, offset == 0 ? "" : offset > 0 ? " plus 1" : " minus 1");
  };
  const auto [first, last] = values;
  if (first == anyValue.first) {
    return formatted("{} is {}", term.words,
                     last < 0 ? "less than " + other(last + 1) : "at most " + other(last));
  }
  if (last == anyValue.last) {
    return formatted("{} is {}", term.words,
                     first > 0 ? "more than " + other(first - 1) : "at least " + other(first));
  }
  if (first == last) return formatted("{} equals {}", term.words, other(first));
  if (first == -last) return formatted("{} is within 1 of {}", term.words, term.otherWords);
  return formatted("{} is {} or 1 {}", term.words, term.otherWords, last > 0 ? "more" : "less");
}

std::string wordsOf(const Condition& condition) {
  const Term& term = *condition.term;
  const auto [first, last] = condition.values;
  if (term.kind == Term::Kind::fact) return std::string(first == 1 ? term.words : term.otherWords);
  if (term.kind == Term::Kind::comparison) return comparisonWords(term, condition.values);
  if (first == last) return formatted("{} is {}", term.words, first);
  if (term.kind == Term::Kind::remainder && condition.values == notZero) {
    return formatted("{} is not 0", term.words);
  }
  if (first == anyValue.first) return formatted("{} is at most {}", term.words, last);
  if (last == anyValue.last) return formatted("{} is at least {}", term.words, first);
  if (last == first + 1) return formatted("{} is {} or {}", term.words, first, last);
  return formatted("{} is from {} to {}", term.words, first, last);
}

}  // namespace

bool Condition::hasLargeNumber() const {
  constexpr Interval small{-16, 16};
  return (values.first != anyValue.first && !small.contains(values.first)) ||
         (values.last != anyValue.last && !small.contains(values.last));
}

bool Condition::canBeSaid() const {
  // A comparison's outermost values stand for all beyond them, so a range cannot end there.
  if (term->kind == Term::Kind::comparison) {
    return values.first != -Term::farApart && values.last != Term::farApart;
  }
  if (values.first == anyValue.first || values.last == anyValue.last) return true;
  // Failures share one large number, or a few in a row, by chance: one was made from another.
  return !hasLargeNumber() || values.size() >= std::abs(values.first) / 4;
}

double Condition::complexity() const {
  if (term->kind == Term::Kind::fact) return 5;
  const bool isOpen = values.first == anyValue.first || values.last == anyValue.last;
  const bool isRange = !isOpen && values.size() > 1;
  if (term->kind == Term::Kind::remainder) return values == notZero || (!isOpen && !isRange) ? 7 : 10;
  const double weight = isRange ? 1.5 : 1;
  if (term->kind == Term::Kind::measure) return (hasLargeNumber() ? 9 : 7) * weight;
  // Of comparisons that fit equally well, the one that is said without an offset wins.
  const bool isPlain = values.first == 0 || values.last == 0 || values == Interval{1, anyValue.last} ||
                       values == Interval{anyValue.first, -1};
  return 8 * weight + (isPlain ? 0 : 0.5);
}

bool Description::fits(const Case& numbers) const {
  return std::ranges::all_of(conditions,
                             [&](const Condition& condition) { return condition.holdsFor(numbers); });
}

// In the order of the vocabulary, so that the same conditions always give the same words.
void Description::add(Condition condition) {
  const auto place = std::ranges::lower_bound(conditions, condition.term, {}, &Condition::term);
  if (place != conditions.end() && place->term == condition.term) {
    place->values = intersection(place->values, condition.values);
  } else {
    conditions.insert(place, condition);
  }
}

std::string Description::words() const {
  std::string text;
  for (size_t i = 0; i < conditions.size(); ++i) {
    if (i > 0) text += i + 1 == conditions.size() ? " and " : ", ";
    text += wordsOf(conditions[i]);
  }
  return text;
}

}  // namespace chipboard
