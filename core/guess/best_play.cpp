// Best play: the winner makes the heaps equal. The loser holds out longest by naming the lowest number.
#include "guess/game.hpp"
#include "text/format.hpp"

namespace chipboard::guess {

Outcome Answers::outcome() const { return winFor(state.isOver ? state.toMove() : winner(state.position)); }

MoveId Answers::bestMove() const {
  return {winningGuess(state.position).value_or(state.position.range.first)};
}

int64_t Answers::bestLength() const {
  if (state.isOver) return 0;
  const auto [below, above] = heaps(state.position);
  return 2 * std::min(below, above) + (below == above ? 1 : 2);
}

AnyState Answers::afterBest(int64_t moves) const {
  State now = state;
  while (moves > 0) {
    // From equal heaps, each round takes one number off both ends.
    const auto [below, above] = heaps(now.position);
    const int64_t rounds = below == above ? std::min(moves / 2, below) : 0;
    const auto [low, high] = now.position.range;
    now = rounds == 0 ? now.afterNaming(Answers(now).bestMove().front())
                      : now.afterNaming(low + rounds - 1).afterNaming(high - rounds + 1);
    moves -= rounds > 0 ? 2 * rounds : 1;
  }
  return now;
}

std::string Answers::explainBlunder(const MoveId& move) const {
  const State next = state.afterNaming(move.front());
  const auto [below, above] = heaps(next.position);
  const std::string fault =
      next.isOver ? "It names X itself." : formatted("It leaves unequal heaps, {} and {}.", below, above);
  return formatted("{} Naming {} would have made the heaps equal.", fault, bestMove().front());
}

}  // namespace chipboard::guess
