#include "lab/solved_game.hpp"

namespace chipboard::lab {

std::optional<int64_t> SolvedGame::grundyOfSum(std::span<const Spot> parts) const {
  int64_t sum = 0;
  for (const Spot& part : parts) {
    const std::optional<int64_t> number = grundyOf(part);
    if (!number) return std::nullopt;
    sum ^= *number;
  }
  return sum;
}

Value SolvedGame::valueOf(std::span<const Spot> parts, Player toMove) const {
  if (parts.size() == 1) return valueInPlay(parts.front(), toMove);
  return {winFor(grundyOfSum(parts) == 0 ? opponent(toMove) : toMove)};
}

}  // namespace chipboard::lab
