// What the two games with painted rules share: one_piece.cpp has the one, and two_chips.cpp the other. A move
// is the row and the column of the cell that it leads to.
#pragma once

#include "game/control_maker.hpp"
#include "lab/cases.hpp"
#include "lab/painted/data.hpp"

namespace chipboard::lab {

inline MoveId moveOnto(Cell cell) { return {cell.row, cell.column}; }
inline Cell cellReachedBy(const MoveId& move) { return {move[0], move[1]}; }

class PaintedState : public State, public JudgesCase {
 public:
  explicit PaintedState(PaintedData data) : data_(std::move(data)) {}

  const PaintedData& data() const { return data_; }
  const Rules& rules() const { return data_.rules(); }
  const Position& position() const { return data_.setup.start; }
  Position positionAfter(const MoveId& move) const {
    return afterMove(rules(), position(), cellReachedBy(move));
  }
  // The position that a cell of the picture stands for, which need not be a start.
  virtual Position positionAt(ModeId mode, size_t selectedPiece, Cell cell) const = 0;
  // In Map, how the pieces can move from here.
  virtual void paintMoves(Scene& scene, const Camera& camera) const = 0;

  // Setting up.
  std::optional<Fault> fault() const final;
  Cell cellOf(size_t piece) const final { return piece == 0 ? position().a : position().b; }
  AnyState withPieceOn(size_t piece, Cell cell) const final {
    return withPosition(positionAt(ModeId::map, piece, cell));
  }
  std::vector<Control> controls(const ControlContext& context) const final;
  std::optional<CellTool> cellTool(size_t selectedPiece) const final;
  std::optional<AnyState> withoutLook() const final {
    return PaintedData{data_.setup, data_.labels, data_.spare};
  }
  AnyState withLinkKeys(LinkKeys& keys, ModeId mode) const final;
  PositionLine positionLine() const override;
  std::optional<Result<AnyState>> afterTyping(std::string_view text) const override;

  // Testing a program.
  Case toCase() const final { return caseOf(data_.setup, position()); }
  AnyState withCase(const Case& numbers) const final;
  AnyState withJudgesRules() const final;
  std::string problemLink() const final;

  // Words and pictures.
  std::string describeRules() const final;
  std::string cellName(Cell cell) const final;
  std::string_view describeObstacle(size_t piece, Cell cell) const final;
  chipboard::Grid grid(ModeId mode) const override;
  Picture picture(const PaintContext& context) const override;

  // The moves.
  Player toMove() const final { return position().toMove; }
  Stuck stuck() const final { return rules().stuck; }
  Draws draws() const final { return rules().draws; }
  std::vector<MoveId> legalMoves() const final;
  bool isPass(const MoveId& move) const final;
  bool winsAtOnce(const MoveId& move) const final {
    return winnerAt(rules(), positionAfter(move)).has_value();
  }
  AnyState after(const MoveId& move) const final { return withPosition(positionAfter(move)); }
  std::optional<Cell> targetOf(const MoveId& move) const final { return cellReachedBy(move); }
  std::string nameMove(const MoveId& move) const override;
  std::string describeMove(const MoveId& move) const override;
  std::string_view describeWin() const override;

 protected:
  AnyState withPosition(const Position& other) const;
  // The controls of the rules that are seldom changed.
  virtual std::vector<Control> rarerRules(const ControlMaker<PaintedData>& make) const;

 private:
  bool equals(const GameState& other) const final;
  std::shared_ptr<const GameAnswers> answers(const std::shared_ptr<const SolvedTable>& table) const final;

  PaintedData data_;
};

AnyState onePieceState(PaintedData data);
AnyState twoChipsState(PaintedData data);

}  // namespace chipboard::lab
