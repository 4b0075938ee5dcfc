// Finds formulas that are right on all the starts of a table.
#pragma once

#include "lab/formula/check.hpp"
#include "lab/formula/period.hpp"

namespace chipboard::lab::formula {

struct Bounds {
  int64_t largestNamed = 0;  // of a formula's numbers, counted from the start of its range
  Cost dearest = 0;          // of a condition
};

class Finder {
 public:
  // `goesOn` is asked now and then, and ends the search by returning false.
  Finder(StartTable starts, Bounds bounds, std::function<bool()> goesOn)
      : starts_(std::move(starts)), bounds_(bounds), goesOn_(std::move(goesOn)) {}

  std::optional<Expression> findCondition(const Goal& goal, bool isThorough = true) const;
  std::optional<Expression> findGrundyNumber() const;

 private:
  struct Examples {
    std::vector<Spot> starts;
    std::vector<int64_t> values;
  };

  // The smallest of each kind, and others from all over the table.
  Examples pickExamples(const Goal& goal, size_t ofEachKind) const;
  // Adds some starts that the formula gets wrong. False if there are none.
  bool addRefutations(Examples& examples, const Expression& formula, const Goal& goal) const;
  std::optional<Priced> separate(const Examples& examples, Cost dearestTest) const;
  std::optional<Expression> findCases(const Examples& examples) const;

  StartTable starts_;
  Bounds bounds_;
  std::function<bool()> goesOn_;
};

Goal grundyNumbersOf(const StartTable& starts);

}  // namespace chipboard::lab::formula
