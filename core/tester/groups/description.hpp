// A set of cases, given by a few conditions in a game's vocabulary.
#pragma once

#include <vector>

#include "tester/problems/vocabulary.hpp"

namespace chipboard {

struct Condition {
  const Term* term = nullptr;
  Interval values;

  bool holdsFor(const Case& numbers) const { return values.contains(term->valueIn(numbers)); }
  bool hasLargeNumber() const;
  bool canBeSaid() const;
  // The logarithm of about how many such conditions there are, and so of how well one fits by chance.
  double complexity() const;
};

struct Description {
  std::vector<Condition> conditions;  // with none, every case fits
  // It only says where the failures lie, and most of its cases may be right.
  bool isOutline = false;

  bool fits(const Case& numbers) const;
  // A second condition on the same measure narrows the first.
  void add(Condition condition);
  // "the gap is at least 1001 and Bob is at the right wall"
  std::string words() const;
};

}  // namespace chipboard
