// Both take valid rules and a callback that is not empty, and give nothing if it cancels them.
#pragma once

#include "lab/solution.hpp"

namespace chipboard::lab {

std::optional<Table> solveOnePiece(const Rules& rules, const OnProgress& onProgress);
// It first swaps the chips' roles after so many moves tried, which is about half a second's work.
std::optional<Table> solveTwoChips(const Rules& rules, const OnProgress& onProgress,
                                   int64_t movesOfFirstTurn = int64_t{1} << 27);

}  // namespace chipboard::lab
