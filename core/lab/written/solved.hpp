#pragma once

#include "lab/solved_game.hpp"

namespace chipboard::lab {

class SolvedWritten final : public SolvedGame {
 public:
  explicit SolvedWritten(written::Solution solution) : solution_(std::move(solution)) {}

  const written::Solution& solution() const { return solution_; }

  bool covers(const SolveRequest& request) const override;
  std::optional<Value> valueOfStart(const Spot& spot, Player toMove) const override {
    return solution_.at(spot, toMove);
  }
  std::optional<int64_t> grundyOf(const Spot& spot) const override { return solution_.grundy(spot); }
  std::string_view whyNoGrundyNumbers() const override;
  Counts counts(Player first) const override { return tally(first).all; }
  Counts countsByRound(Player first, int64_t round) const override;
  int64_t finalRound(Player first) const override { return std::ssize(tally(first).wonBy); }
  int64_t largestGrundy() const override;

 private:
  struct Tally {
    Counts all;
    std::vector<std::array<std::int32_t, 2>> wonBy;  // each round, by each player
  };

  Value valueInPlay(const Spot& spot, Player toMove) const override {
    return solution_.at(spot, toMove).value_or(Value());
  }
  const Tally& tally(Player first) const;

  written::Solution solution_;
};

}  // namespace chipboard::lab
