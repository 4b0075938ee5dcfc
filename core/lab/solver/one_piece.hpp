// The two ways to solve one piece. Both give a score for each cell, with `unseen` on a block.
#pragma once

#include "lab/solver/score.hpp"

namespace chipboard::lab {

using Scores = std::vector<score::Score>;

struct Swept {
  Scores scores;
  std::vector<std::uint32_t> grundy;
};

// Visits each cell once, after all that it leads to. The rules are impartial. It gives nothing if play can
// come back to a cell.
std::optional<Swept> sweepOnePiece(const Rules& rules);
// Works backwards from the end of any game, a round at a time. The scores are for each player to move, or for
// either if they have the same moves. It gives nothing if it was cancelled.
std::optional<std::vector<Scores>> labelOnePiece(const Rules& rules, const OnProgress& onProgress);

}  // namespace chipboard::lab
