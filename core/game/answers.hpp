// All that a game knows about who wins, and why. The only way to it is through an AnswerSource, which the
// code that draws and describes the board does not get while answers are hidden.
#pragma once

#include "draw/legend.hpp"
#include "game/state.hpp"

namespace chipboard {

// A reason has any number of these. Each adds a part to the proof layer, and only the last gives the answer.
struct ReasonStep {
  std::string title;
  std::string text;
  std::string question = {};  // the board's title, while this step is open
};

struct StartCounts {
  Wide alice = 0;
  Wide bob = 0;
  Wide draw = 0;
};

// About one state.
class GameAnswers {
 public:
  virtual ~GameAnswers() = default;

  // As a judge wants it: "Alice" or "13".
  virtual std::string answer() const = 0;
  // The same in a sentence.
  virtual std::string verdict() const = 0;
  virtual std::vector<ReasonStep> reason() const = 0;
  // About a cell of the board, in Map.
  virtual std::string tip(size_t selectedPiece, Cell cell) const = 0;
  // An index into Game::layers.
  virtual Painter layer(size_t index, const PaintContext& context) const = 0;

  // Is on show while Why is closed.
  virtual std::string remark() const { return {}; }
  // What answers the pointer in Map, whichever layers are on. Without `paint` there is nothing.
  virtual Painter overlay(const PaintContext& /*context*/) const { return {}; }
  // Those of Map that give an answer away.
  virtual std::vector<Control> controls() const { return {}; }
  // For a heap: after how many cells the map's colours repeat, or 0.
  virtual int64_t period() const { return 0; }
  // These two take the place of the verdict and the reason in Every start.
  virtual StartCounts countStarts() const { return {}; }
  virtual std::vector<ReasonStep> describePattern() const { return {}; }
};

// The answers of a state that has a Match.
class BestPlay : public GameAnswers {
 public:
  std::string answer() const final { return std::string(name(outcome())); }

  virtual Outcome outcome() const = 0;
  virtual ResultLabel resultLabel() const { return {lowerCase(answer()), describe(outcome())}; }
  // In Play, where the players have names.
  virtual std::string verdictInPlay() const { return verdict(); }
  // The game must not be over.
  virtual MoveId bestMove() const = 0;
  // Why a move that changes the outcome does so.
  virtual std::string explainBlunder(const MoveId& move) const = 0;
};

// Best play that always ends, and that a formula follows in constant time. Links then count best moves in
// place of listing them, so which move such a game calls best must never change.
class ClosedForm : public BestPlay {
 public:
  virtual int64_t bestLength() const = 0;
  virtual AnyState afterBest(int64_t moves) const = 0;
};

// With these, Why lists the moves of the position, and a press follows one.
class MoveResults {
 public:
  virtual ~MoveResults() = default;

  // The best so many legal moves, best first.
  virtual std::vector<MoveId> rankedMoves(size_t most) const = 0;
  // "To (3, 4): Alice wins in 5 moves"
  virtual std::string describeResult(const MoveId& move) const = 0;
};

// For a game that is solved backwards from its end, a move a round. With these, the user can watch that.
class Rounds {
 public:
  virtual ~Rounds() = default;

  // The first round is 0, and this one labels nothing more.
  virtual int64_t finalRound() const = 0;
  // What a round adds to the ones before it.
  virtual std::string describeRound(int64_t round) const = 0;
};

// What a game that takes time to solve was solved into.
class SolvedTable {
 public:
  virtual ~SolvedTable() = default;
};

// Finds the answers for a state. Most games work them out on the spot. One that needs a table gets it from
// here, once whoever computes the table has handed it over. So no Document holds a table.
class AnswerSource {
 public:
  AnswerSource() = default;
  explicit AnswerSource(std::shared_ptr<const SolvedTable> table) : table_(std::move(table)) {}

  // Null unless the state's answers are of this class, and for as long as they need a table that is not here.
  template <class Answers = GameAnswers>
  std::shared_ptr<const Answers> answers(const AnyState& state) const {
    return std::dynamic_pointer_cast<const Answers>(state->answers(table_));
  }
  std::shared_ptr<const BestPlay> bestPlay(const AnyState& state) const { return answers<BestPlay>(state); }

 private:
  std::shared_ptr<const SolvedTable> table_;
};

}  // namespace chipboard
