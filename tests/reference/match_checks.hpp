// What must hold for every game that can be played.
#pragma once

#include <gtest/gtest.h>

#include "game/answers.hpp"

namespace chipboard {

// The closed forms for best play must equal playing it move by move.
inline void expectShortcutsMatchStepping(const AnyState& start) {
  const auto formula = AnswerSource().answers<ClosedForm>(start);
  AnyState state = start;
  int64_t moves = 0;
  for (; state.match()->countLegalMoves() > 0; ++moves) {
    ASSERT_TRUE(formula->afterBest(moves) == state);
    const MoveId best = AnswerSource().bestPlay(state)->bestMove();
    ASSERT_TRUE(state.match()->isLegal(best));
    state = state.match()->after(best);
  }
  ASSERT_TRUE(formula->afterBest(moves) == state);
  ASSERT_EQ(formula->bestLength(), moves);
}

// The worst that can happen to a player who follows bestMove, over every line of the opponent's:
// -1, 0 or 1. Only finished games are judged.
inline int worstResultFor(const AnyState& state, Player perfect) {
  const auto match = state.match();
  const auto answers = AnswerSource().bestPlay(state);
  if (match->countLegalMoves() == 0) {
    return (answers->outcome() == winFor(perfect)) - (answers->outcome() == winFor(opponent(perfect)));
  }
  if (match->toMove() == perfect) return worstResultFor(match->after(answers->bestMove()), perfect);
  int worst = 1;
  for (const Cell cell : cellsOf(match->legalMovesBlock())) {
    worst = std::min(worst, worstResultFor(match->after(match->moveTo(cell).value()), perfect));
  }
  return worst;
}

inline void expectPerfectPlayKeeps(const AnyState& start, Outcome value) {
  for (const Player perfect : {Player::alice, Player::bob}) {
    ASSERT_EQ(worstResultFor(start, perfect),
              (value == winFor(perfect)) - (value == winFor(opponent(perfect))));
  }
}

}  // namespace chipboard
