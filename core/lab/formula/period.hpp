// Games of one number, whose answers often repeat from some point on.
#pragma once

#include "lab/formula/check.hpp"
#include "lab/formula/terms.hpp"

namespace chipboard::lab::formula {

struct Priced {
  Expression expression;
  Cost cost = 0;
};

// The remainders by a period, with a few exceptions among the smallest starts. Nothing unless just one number
// varies.
std::optional<Priced> findPeriod(const StartTable& starts, const Goal& goal);

// Whether a formula that is right on these starts must be right on all. That is so for one heap with fixed
// steps, once the answers and the formula have repeated together for as long as the longest step.
bool isProved(const SolveRequest& request, const StartTable& starts, const Expression& formula,
              bool isOfGrundyNumbers);

}  // namespace chipboard::lab::formula
