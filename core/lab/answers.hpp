// The answers of any game of the Lab, looked up in its table. explanation.cpp puts them into words, and
// map.cpp draws them.
#pragma once

#include "lab/solved_game.hpp"
#include "lab/state.hpp"

namespace chipboard::lab {

class Answers final : public BestPlay,
                      public MoveResults,
                      public Rounds,
                      public std::enable_shared_from_this<Answers> {
 public:
  Answers(std::shared_ptr<const State> state, std::shared_ptr<const SolvedGame> game)
      : state_(std::move(state)), game_(std::move(game)) {}

  const State& state() const { return *state_; }
  const SolvedGame& game() const { return *game_; }
  StartTable starts() const { return {game_, state_->numbering(), state_->toMove()}; }

  Value value() const { return game_->valueOf(state_->parts(), state_->toMove()); }
  Value valueAfter(const MoveId& move) const {
    return game_->valueOf(state_->partsAfter(move), opponent(state_->toMove()));
  }
  // Of the start that a cell of the picture stands for, if it stands for one.
  std::optional<Value> valueAt(ModeId mode, size_t selectedPiece, Cell cell) const {
    return game_->valueOfStart(state_->spotAt(mode, selectedPiece, cell), state_->toMove());
  }
  std::optional<int64_t> grundyAt(Cell cell) const {
    return game_->grundyOf(state_->spotAt(ModeId::map, 0, cell));
  }
  Counts countsByRound(int64_t round) const { return game_->countsByRound(state_->toMove(), round); }

  // The index of each legal move with its result, best first. Moves that are as good keep their order.
  using Ranking = std::vector<std::pair<size_t, Value>>;
  const Ranking& ranking() const;

  Outcome outcome() const override { return value().outcome; }
  MoveId bestMove() const override;
  std::vector<MoveId> rankedMoves(size_t most) const override;
  int64_t finalRound() const override { return game_->finalRound(state_->toMove()); }
  StartCounts countStarts() const override;

  std::string verdict() const override;
  std::string verdictInPlay() const override;
  ResultLabel resultLabel() const override;
  std::string remark() const override;
  std::vector<ReasonStep> reason() const override;
  std::vector<ReasonStep> describePattern() const override;
  std::string tip(size_t selectedPiece, Cell cell) const override;
  std::string explainBlunder(const MoveId& move) const override;
  std::string describeResult(const MoveId& move) const override;
  std::string describeRound(int64_t round) const override;

  std::vector<Control> controls() const override;
  int64_t period() const override;
  Painter layer(size_t index, const PaintContext& context) const override;

 private:
  std::shared_ptr<const State> state_;
  std::shared_ptr<const SolvedGame> game_;
};

}  // namespace chipboard::lab
