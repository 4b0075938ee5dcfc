// The user's own condition for a losing position, held against the table.
#pragma once

#include "lab/answers.hpp"
#include "lab/formula/check.hpp"

namespace chipboard::lab {

struct Conjecture {
  Expression formula;
  FormulaCheck check;
  bool isOnAllStarts = true;  // a very large table is checked only in its smallest part
};

// Null unless the state has one without a mistake in its text.
const Conjecture* conjectureOf(const Answers& answers);
// Flags each start in view that it gets wrong.
void paintWrongStarts(Scene& scene, const PaintContext& context, const Answers& answers);
void writeWrongStarts(Diagram& diagram, const PaintContext& context, const Answers& answers);

}  // namespace chipboard::lab
