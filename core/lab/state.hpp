// A position of any game of the Lab. A kind of rules says which moves there are, and Play, Why, the map and
// the words are then the same for all. They know a move only by its id, so it need not lead to a cell on
// show.
#pragma once

#include "game/state.hpp"
#include "lab/rules.hpp"

namespace chipboard::lab {

// What the map writes on its cells.
enum class Numbers : std::uint8_t { none, moves, grundy, letters };

inline std::string numbersLabels(bool speaksOfMover) {
  return formatted("{},Moves to the end,Grundy numbers,Letters", speaksOfMover ? "Losing cells" : "Who wins");
}

struct MapStyle {
  Numbers numbers = Numbers::none;
  bool showsWinningMoves = false;
};

class State : public GameState, public Match {
 public:
  // Each move once, in an order that does not depend on the answers.
  virtual std::vector<MoveId> legalMoves() const = 0;
  virtual bool isPass(const MoveId& move) const = 0;
  // Whether the move itself wins, as one onto a goal does.
  virtual bool winsAtOnce(const MoveId& move) const = 0;
  // After such a move, what follows "Alice wins": ", on the goal". Otherwise it is empty.
  virtual std::string_view describeWin() const = 0;
  virtual Stuck stuck() const = 0;
  virtual Draws draws() const = 0;
  virtual MapStyle mapStyle() const = 0;
  // What keeps the piece from starting on this cell, if it has a name: "a block".
  virtual std::string_view describeObstacle(size_t /*piece*/, Cell /*cell*/) const { return {}; }

  // "(3, 5)", to follow "From".
  virtual std::string describePosition() const { return cellName(cellOf(0)); }

  // The player to move, now or after a move, if the game speaks of that player.
  std::optional<Player> mover() const { return speaksOfMover() ? std::optional(toMove()) : std::nullopt; }
  std::optional<Player> nextMover() const { return mover().transform(opponent); }
  // The cells that the legal moves lead to, as far as they are on show.
  std::vector<Cell> targets() const;

  int64_t countLegalMoves() const final { return std::ssize(legalMoves()); }
  std::optional<Outcome> outcomeOfRepetition() const final { return outcomeOfDraw(draws()); }
  bool isLegal(const MoveId& move) const final;
  std::optional<MoveId> moveTo(Cell cell) const final;
  Block legalMovesBlock() const final;
  std::vector<MoveId> offeredMoves() const final;
  std::string describeLegalMoves() const final;
  std::optional<MoveId> readMove(std::string_view text) const final;
};

}  // namespace chipboard::lab
