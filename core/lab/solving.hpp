// Solves rules of either kind. The board itself never calls this, and so holds no solver.
#pragma once

#include "lab/solved_game.hpp"

namespace chipboard::lab {

// How far a solve has got: a round of painted rules, or the moves tried with written ones.
struct Work {
  int64_t amount = 0;
  bool isRound = false;

  // "round 12", or "3 million moves"
  std::string describe() const;
};

// Cancels the solve by returning false.
using OnWork = std::function<bool(Work)>;
using Solved = Result<std::shared_ptr<const SolvedGame>>;

Solved solveRequest(const SolveRequest& request, const OnWork& onWork = {});
// The same, and with one painted piece also which starts a larger board would change.
Solved solveForMap(const SolveRequest& request, const OnWork& onWork = {});
Result<StartTable> solveStarts(const SolveRequest& request, const OnWork& onWork = {});

}  // namespace chipboard::lab
