// The answers of any game of the Lab. A kind of rules looks them up in its table. explanation.cpp puts them
// into words, and map.cpp draws them.
#pragma once

#include "game/answers.hpp"
#include "lab/solution.hpp"
#include "lab/state.hpp"

namespace chipboard::lab {

class Answers : public BestPlay,
                public MoveResults,
                public Rounds,
                public std::enable_shared_from_this<Answers> {
 public:
  virtual const State& state() const = 0;
  virtual Value value() const = 0;
  virtual Value valueAfter(const MoveId& move) const = 0;
  virtual std::optional<int64_t> grundy() const = 0;

  // Of the start that a cell of the picture stands for, if it stands for one.
  virtual std::optional<Value> valueAt(ModeId mode, size_t selectedPiece, Cell cell) const = 0;
  virtual std::optional<int64_t> grundyAt(Cell cell) const = 0;
  virtual int64_t largestGrundy() const = 0;
  // A sentence, unless there are Grundy numbers.
  virtual std::string_view whyNoGrundyNumbers() const = 0;
  // The starts that each player has won by this round. All others count as draws.
  virtual Counts countsByRound(int64_t round) const = 0;

  std::string verdict() const final;
  std::string verdictInPlay() const final;
  ResultLabel resultLabel() const final;
  int64_t period() const final;
  std::string remark() const final;
  std::vector<ReasonStep> reason() const final;
  std::string tip(size_t selectedPiece, Cell cell) const final;
  Painter layer(size_t index, const PaintContext& context) const final;
  Outcome outcome() const final { return value().outcome; }
  std::string explainBlunder(const MoveId& move) const final;
  std::vector<MoveId> rankedMoves() const final;
  std::string describeResult(const MoveId& move) const final;
  std::string describeRound(int64_t round) const final;
};

}  // namespace chipboard::lab
