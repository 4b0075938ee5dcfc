// A position's value for the player to move, as one number. The player who moves there prefers the lowest,
// so a position's score follows from the minimum over its moves.
#pragma once

#include "lab/solution.hpp"

namespace chipboard::lab::score {

using Score = std::uint32_t;

// While solving.
inline constexpr Score unseen = 0;
inline constexpr Score open = 1;
// A loss in k moves is so much above this, and a win in k moves so much below `won`.
inline constexpr Score lost = 2;
inline constexpr Score endless = Score{1} << 30U;
inline constexpr Score noMoveLeft = endless + 1;
inline constexpr Score won = Score{1} << 31U;
// The minimum over no moves.
inline constexpr Score none = won + 1;

constexpr Score fromBestMove(Score best, Stuck stuck) {
  if (best < endless) return won - (best - lost) - 1;
  if (best <= noMoveLeft) return best;
  if (best != none) return lost + (won - best) + 1;
  return stuck == Stuck::draw ? noMoveLeft : stuck == Stuck::loses ? lost : won;
}

constexpr Value valueOf(Score score, Player toMove, Draws draws) {
  if (score < endless) return {winFor(opponent(toMove)), Ending::win, score - lost};
  if (score > noMoveLeft) return {winFor(toMove), Ending::win, won - score};
  return {outcomeOfDraw(draws), score == endless ? Ending::endless : Ending::noMoveLeft};
}

}  // namespace chipboard::lab::score
