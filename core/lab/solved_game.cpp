#include "lab/solved_game.hpp"

namespace chipboard::lab {

SolvedGame::SolvedGame(Solution solution) : solution_(std::move(solution)) {
  if (!solution_.hasGrundyNumbers()) return;
  for (const Cell cell : startingCells(solution_.rules(), Player::alice)) {
    largestGrundy_ = std::max(largestGrundy_, solution_.grundy(cell).value_or(0));
  }
}

bool SolvedGame::covers(const Rules& rules) const {
  // Tiles that share their cells compare at once, so the last ones that matched stand in for the solution's.
  Rules own = solution_.rules();
  own.tiles = lastCovered_;
  if (own != rules) return false;
  lastCovered_ = rules.tiles;
  return true;
}

Counts SolvedGame::counts(Player first) const {
  std::optional<Counts>& known = counts_[static_cast<size_t>(first)];
  if (!known) known = solution_.counts(first);
  return *known;
}

Counts SolvedGame::countsByRound(Player first, int64_t round) const {
  const auto [entry, isNew] = countsByRound_.try_emplace({first, round});
  if (isNew) entry->second = solution_.countsByRound(first, round);
  return entry->second;
}

int64_t SolvedGame::finalRound(Player first) const {
  std::optional<int64_t>& known = finalRounds_[static_cast<size_t>(first)];
  if (!known) known = solution_.longestGame(first).value_or(0) + 1;
  return *known;
}

AnswerSource answerSourceOf(Solution solution) {
  return AnswerSource(std::make_shared<const SolvedGame>(std::move(solution)));
}

}  // namespace chipboard::lab
