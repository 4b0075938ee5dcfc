#pragma once

#include "lab/solved_game.hpp"

namespace chipboard::lab {

class SolvedPainted final : public SolvedGame {
 public:
  // For each cell, a bit for each player to move whose answer is another on a larger board. It may be empty.
  using Changes = std::vector<std::uint8_t>;

  explicit SolvedPainted(Solution solution, Changes changes = {})
      : solution_(std::move(solution)), changes_(std::move(changes)) {}

  const Solution& solution() const { return solution_; }
  const Changes& changes() const { return changes_; }

  bool covers(const SolveRequest& request) const override;
  std::optional<Value> valueOfStart(const Spot& spot, Player toMove) const override;
  std::optional<int64_t> grundyOf(const Spot& spot) const override {
    return solution_.grundy({spot[0], spot[1]});
  }
  std::string_view whyNoGrundyNumbers() const override;
  bool dependsOnEdges(const Spot& spot, Player toMove) const override;
  Counts counts(Player first) const override;
  Counts countsByRound(Player first, int64_t round) const override;
  int64_t finalRound(Player first) const override;
  int64_t largestGrundy() const override;

 private:
  Value valueInPlay(const Spot& spot, Player toMove) const override {
    return solution_.at(positionOf(spot, toMove));
  }

  Solution solution_;
  Changes changes_;
  mutable Tiles lastCovered_ = solution_.rules().tiles;
};

}  // namespace chipboard::lab
