// What the two games with painted rules share: one_piece.cpp has the one, and two_chips.cpp the other.
#pragma once

#include "game/control_maker.hpp"
#include "lab/painted/data.hpp"

namespace chipboard::lab {

class PaintedState : public virtual State {
 public:
  explicit PaintedState(PaintedData data) : data_(std::move(data)) {}

  const PaintedData& data() const { return data_; }
  const Rules& rules() const { return data_.rules(); }
  // With the first piece of a sum.
  const Position& position() const { return data_.setup.start; }
  // In Map, how the pieces can move from here.
  virtual void paintMoves(Scene& scene, const PaintContext& context) const = 0;

  // Setting up.
  std::optional<Fault> fault() const override;
  SolveRequest request() const final { return data_.setup.request(); }
  Settings settings() const final;
  AnyState withSettings(const Settings& settings) const final;
  Parts parts() const final { return data_.setup.parts(); }
  AnyState withParts(Parts parts) const final;
  std::vector<Control> controls(const ControlContext& context) const override;
  std::optional<CellTool> cellTool(size_t selectedPiece) const final;
  std::optional<AnyState> withoutLook() const final {
    return PaintedData{data_.setup, data_.labels, data_.spare, data_.conjecture};
  }
  AnyState withLinkKeys(LinkKeys& keys, ModeId mode) const final;

  // Testing a program.
  AnyState withJudgesRules() const final;
  std::string problemLink() const final;
  std::string rulesLink() const final { return writeSetup(data_.setup); }

  // Words and pictures.
  std::string describeRules() const final;
  std::string cellName(Cell cell) const final;
  std::string_view describeObstacle(size_t piece, Cell cell) const final;
  chipboard::Grid grid(ModeId mode) const override;
  Picture picture(const PaintContext& context) const override;

  Player toMove() const final { return position().toMove; }
  bool hasRounds() const final { return !isSum(); }

 protected:
  // The controls of the rules that are seldom changed.
  virtual std::vector<Control> rarerRules(const ControlMaker<PaintedData>& make) const;

 private:
  bool equals(const GameState& other) const final;
  std::vector<Interval> typableRanges() const final;
  AnyState withRoomFor(Parts parts) const final;

  PaintedData data_;
};

AnyState onePieceState(PaintedData data);
AnyState twoChipsState(PaintedData data);

}  // namespace chipboard::lab
