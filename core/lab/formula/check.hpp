// Compares a formula with the table, start by start.
#pragma once

#include "lab/solved_game.hpp"

namespace chipboard::lab {

// What a formula should give for a start. Nothing where anything will do.
struct Goal {
  std::function<std::optional<int64_t>(const Spot& numbers, const Value& value)> valueFor;
  bool isCondition = true;  // then any number but 0 counts as 1

  bool isMetBy(int64_t given, int64_t wanted) const {
    return !isFault(given) && (isCondition ? (given != 0) == (wanted != 0) : given == wanted);
  }
};

Goal losingFor(Player first);

struct FormulaCheck {
  int64_t checked = 0;
  int64_t wrong = 0;
  std::vector<Spot> smallestWrong = {};
};

FormulaCheck checkFormula(const StartTable& starts, const Expression& formula, const Goal& goal,
                          size_t mostListed = 1);

// The same starts, with each range half as long.
StartTable firstHalfOf(StartTable starts);
// How far a start is from the corner of the ranges.
int64_t sizeOf(const Spot& numbers, const Numbering& numbering);

}  // namespace chipboard::lab
