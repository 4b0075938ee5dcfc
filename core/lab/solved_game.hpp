#pragma once

#include <map>

#include "game/answers.hpp"
#include "lab/solution.hpp"

namespace chipboard::lab {

// The solution of some painted rules. Whatever takes reading all of it is remembered, since every frame asks
// again.
class SolvedGame final : public SolvedTable {
 public:
  explicit SolvedGame(Solution solution);

  const Solution& solution() const { return solution_; }
  bool covers(const Rules& rules) const;
  Counts counts(Player first) const;
  Counts countsByRound(Player first, int64_t round) const;
  int64_t largestGrundy() const { return largestGrundy_; }
  // The round after the last one that labels a start. It leaves only the draws.
  int64_t finalRound(Player first) const;

 private:
  Solution solution_;
  int64_t largestGrundy_ = 0;
  mutable Tiles lastCovered_ = solution_.rules().tiles;
  mutable std::array<std::optional<Counts>, 2> counts_;
  mutable std::array<std::optional<int64_t>, 2> finalRounds_;
  mutable std::map<std::pair<Player, int64_t>, Counts> countsByRound_;
};

// What a session needs to answer for the solution's rules.
AnswerSource answerSourceOf(Solution solution);

}  // namespace chipboard::lab
