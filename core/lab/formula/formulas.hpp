// From a game's rules to its formulas. None is given unless it holds on ranges twice as long as those that it
// was found on, and on the game's own.
#pragma once

#include "lab/solving.hpp"

namespace chipboard::lab {

struct Formulas {
  // As Python, or empty if none was found. The first is about the player who moves first.
  std::string loses = {};
  std::string draws = {};
  std::string grundy = {};
  int64_t checked = 0;  // starts
  bool isProved = false;
  bool hasDraws = false;
  std::string reach = {};   // how far they are known to hold, or why there is none, in a sentence or two
  std::string losing = {};  // without a formula, the smallest losing starts
};

// A clock that counts seconds from any time. With one, the search gives up 3 s after the game's own ranges
// have been solved.
using Clock = std::function<double()>;

Result<Formulas> findFormulas(const SolveRequest& request, const Clock& clock = {},
                              const OnWork& onWork = {});

}  // namespace chipboard::lab
