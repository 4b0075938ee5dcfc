// A position of any game of the Lab. A kind of rules says which moves there are, and Play, Why, the map, the
// words and a program's cases are then the same for all. They know a move only by its id, so it need not lead
// to a cell on show.
#pragma once

#include <map>

#include "game/state.hpp"
#include "lab/program_format.hpp"

namespace chipboard::lab {

// What the map writes on its cells.
enum class Numbers : std::uint8_t { none, moves, grundy, letters };

struct MapStyle {
  Numbers numbers = Numbers::none;
  bool showsWinningMoves = false;
};

// What the user sets in the same way for every kind of rules.
struct Settings {
  Player first = Player::alice;
  Stuck stuck = Stuck::loses;
  Draws draws = Draws::draw;
  ProgramFormat format = {};
  Numbers numbers = Numbers::none;
  std::string conjecture = {};
};

// A move as the board shows it.
struct Arrow {
  MoveId move;
  Cell from;
  Cell to;
};

class State : public GameState, public Match, public JudgesCase {
 public:
  virtual SolveRequest request() const = 0;
  virtual Settings settings() const = 0;
  virtual AnyState withSettings(const Settings& settings) const = 0;

  // The link in which a report opens its cases. Unlike problemLink(), it keeps the board that is on show.
  virtual std::string rulesLink() const { return problemLink(); }

  virtual Parts parts() const = 0;
  // The result may be invalid.
  virtual AnyState withParts(Parts parts) const = 0;
  // The spot that a cell of the picture stands for, which need not be a start.
  virtual Spot spotAt(ModeId mode, size_t selectedPiece, Cell cell) const = 0;

  // Each move once, in an order that does not depend on the answers.
  const std::vector<MoveId>& legalMoves() const;
  virtual Parts partsAfter(const MoveId& move) const = 0;
  virtual bool isPass(const MoveId& move) const = 0;
  // Whether the move itself wins, as one onto a goal does.
  virtual bool winsAtOnce(const MoveId& /*move*/) const { return false; }
  // After such a move, what follows "Alice wins": ", on the goal". Otherwise it is empty.
  virtual std::string_view describeWin() const { return {}; }
  virtual size_t pieceMovedBy(const MoveId& move) const = 0;
  // Where a move from that state lies in this state's picture. A split has an arrow to each part.
  virtual std::vector<Arrow> arrowsOf(const State& before, const MoveId& move) const = 0;
  // One for each cell that a press can move to. Where several pieces can go there, the selected one does.
  const std::vector<Arrow>& arrows(size_t selectedPiece) const;

  virtual MapStyle mapStyle() const = 0;
  // What keeps the piece from starting on this cell, if it has a name: "a block".
  virtual std::string_view describeObstacle(size_t /*piece*/, Cell /*cell*/) const { return {}; }
  // "(3, 5)", to follow "From".
  virtual std::string describePosition() const { return cellName(cellOf(0)); }
  // With the names of its numbers, as a formula has them: "x = 3, y = 5".
  std::string describeSpot(const Spot& spot) const;
  // In few characters: "(3, 5)" or "5".
  virtual std::string nameSpot(const Spot& spot) const = 0;

  Numbering numbering() const { return request().numbering(); }
  bool isSum() const { return parts().size() > 1; }
  // The player to move, now or after a move, if the game speaks of that player.
  std::optional<Player> mover() const { return speaksOfMover() ? std::optional(toMove()) : std::nullopt; }
  std::string nameFirstPlayer() const {
    return speaksOfMover() ? "The player to move" : formatted("{}, moving first,", toMove());
  }
  std::optional<Player> nextMover() const { return mover().transform(opponent); }

  int64_t countLegalMoves() const final { return std::ssize(legalMoves()); }
  std::optional<Outcome> outcomeOfRepetition() const final { return outcomeOfDraw(settings().draws); }
  bool isLegal(const MoveId& move) const final;
  std::optional<MoveId> moveTo(Cell cell) const final { return moveOf(0, cell); }
  std::optional<MoveId> moveOf(size_t piece, Cell cell) const final;
  std::optional<Cell> targetOf(const MoveId& move) const final;
  Block legalMovesBlock() const final;
  std::vector<MoveId> offeredMoves() const final;
  std::string describeLegalMoves() const final;
  std::optional<MoveId> readMove(std::string_view text) const final;

  // cases.cpp has these.
  Case toCase() const final;
  AnyState withCase(const Case& numbers) const final;
  PositionLine positionLine() const override;
  std::optional<Result<AnyState>> afterTyping(std::string_view text) const override;

 protected:
  // What the position field takes for each number.
  virtual std::vector<Interval> typableRanges() const = 0;
  // For parts that were typed or tested, and so may lie off the board on show.
  virtual AnyState withRoomFor(Parts parts) const { return withParts(std::move(parts)); }

 private:
  virtual std::vector<MoveId> listMoves() const = 0;
  std::shared_ptr<const GameAnswers> answers(const std::shared_ptr<const SolvedTable>& table) const final;

  // A position may have a million, and a frame asks for them many times.
  mutable std::optional<std::vector<MoveId>> legalMoves_;
  mutable std::map<size_t, std::vector<Arrow>> arrows_;
};

}  // namespace chipboard::lab
