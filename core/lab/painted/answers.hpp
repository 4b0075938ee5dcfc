#pragma once

#include "lab/answers.hpp"
#include "lab/painted/state.hpp"
#include "lab/solved_game.hpp"

namespace chipboard::lab {

class PaintedAnswers final : public Answers {
 public:
  PaintedAnswers(std::shared_ptr<const PaintedState> state, std::shared_ptr<const SolvedGame> table)
      : state_(std::move(state)), table_(std::move(table)) {}

  const std::shared_ptr<const SolvedGame>& table() const { return table_; }
  const PaintedState& state() const override { return *state_; }

  Value value() const override { return solution().at(state_->position()); }
  Value valueAfter(const MoveId& move) const override { return solution().at(state_->positionAfter(move)); }
  MoveId bestMove() const override {
    return moveOnto(solution().bestMove(state_->position()).value_or(Cell()));
  }
  std::optional<int64_t> grundy() const override { return grundyAt(state_->position().a); }

  std::optional<Value> valueAt(ModeId mode, size_t selectedPiece, Cell cell) const override;
  std::optional<int64_t> grundyAt(Cell cell) const override { return solution().grundy(cell); }
  std::string_view whyNoGrundyNumbers() const override;
  Counts countsByRound(int64_t round) const override {
    return table_->countsByRound(state_->toMove(), round);
  }
  int64_t finalRound() const override { return table_->finalRound(state_->toMove()); }
  int64_t largestGrundy() const override { return table_->largestGrundy(); }
  StartCounts countStarts() const override;
  std::vector<ReasonStep> describePattern() const override;

 private:
  const Solution& solution() const { return table_->solution(); }

  std::shared_ptr<const PaintedState> state_;
  std::shared_ptr<const SolvedGame> table_;
};

}  // namespace chipboard::lab
