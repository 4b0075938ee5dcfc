// The terms in which a game's cases are described, when a program gets some of them wrong.
#pragma once

#include <algorithm>

#include "game/format.hpp"
#include "search/sample.hpp"

namespace chipboard {

using search::anyValue;
using search::notApplicable;

// A fact is 1 or 0, and its words are a clause. A measure is any number, and its words are its name. A
// remainder is a measure that repeats, and so says nothing of size. A comparison is one measure minus
// another, and has both their names.
struct Term {
  enum class Kind : std::uint8_t { fact, measure, remainder, comparison };
  using Value = std::function<int64_t(const Case&)>;
  // Measures are compared with offsets of one, so a larger difference counts as this one.
  static constexpr int64_t farApart = 2;

  Kind kind = Kind::fact;
  std::string words;
  std::string otherWords;  // a fact's opposite, if that is worth saying, or the second measure's name
  Value value = {};
  Value otherValue = {};

  int64_t valueIn(const Case& numbers) const {
    const int64_t first = value(numbers);
    if (kind != Kind::comparison || first == notApplicable) return first;
    const int64_t second = otherValue(numbers);
    return second == notApplicable ? second : std::clamp(first - second, -farApart, farApart);
  }
};

// Of two terms that describe the failures equally well, the earlier is used.
using Vocabulary = std::vector<Term>;

Term fact(std::string_view words, std::string_view opposite, Term::Value test);
Term fact(std::string_view words, Term::Value test);
Term measure(std::string_view name, Term::Value valueIn);
Term comparison(const Term& first, const Term& second);
// Each of the first measures with each of the second.
Vocabulary comparisons(const Vocabulary& firsts, const Vocabulary& seconds);
// Each of the measures with each later one.
Vocabulary comparisons(const Vocabulary& measures);
Vocabulary allTerms(std::initializer_list<Vocabulary> lists);

template <size_t Field>
constexpr int64_t fieldOf(const Case& numbers) {
  return numbers[Field];
}

}  // namespace chipboard
