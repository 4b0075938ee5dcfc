// A position of a game whose rules are written.
#pragma once

#include "lab/piece_state.hpp"

namespace chipboard::lab {

// Which two numbers are the rows and the columns.
using Axes = std::array<size_t, 2>;

struct WrittenData {
  WrittenRules rules;
  Parts pieces = {};
  Player toMove = Player::alice;
  ProgramFormat format = {};
  std::string conjecture = {};
  // How the user looks at it.
  Numbers numbers = Numbers::none;
  Axes axes = {0, 1};
  // What the moves so far leave of the picture. Two positions never differ by these.
  size_t pieceInFront = 0;            // the one whose slice is on show
  std::optional<Spot> furthest = {};  // the largest of each number

  operator AnyState() const;
  bool operator==(const WrittenData& other) const;
};

class WrittenState final : public PieceState {
 public:
  explicit WrittenState(WrittenData data);
  // With its piece on the last start.
  static Result<AnyState> of(std::string_view text);
  static AnyState fromLink(LinkKeys& keys) { return linked({}, keys); }

  const WrittenData& data() const { return data_; }
  const written::Rules& rules() const { return *data_.rules; }

  // Setting up.
  std::optional<Fault> fault() const override;
  SolveRequest request() const override;
  Settings settings() const override;
  AnyState withSettings(const Settings& settings) const override;
  Parts parts() const override { return data_.pieces; }
  AnyState withParts(Parts parts) const override;
  // Keeps the pieces, as far as the new rules have such positions.
  Result<AnyState> withText(std::string_view text) const;
  std::vector<Control> controls(const ControlContext& context) const override;
  // A move may leave the slice on show, and several splits may have a part on one cell.
  std::optional<std::span<const MoveId>> listedMoves() const override { return legalMoves(); }
  std::optional<AnyState> withoutLook() const override;
  AnyState withLinkKeys(LinkKeys& keys, ModeId /*mode*/) const override { return linked(data_, keys); }

  // Testing a program.
  AnyState withJudgesRules() const override { return withCase(toCase()); }
  std::string problemLink() const override;

  // Words and pictures.
  Spot spotAt(ModeId mode, size_t selectedPiece, Cell cell) const override;
  Cell cellOfSpot(const Spot& spot) const override;
  std::string describeRules() const override;
  std::string cellName(Cell cell) const override { return rules().describe(spotAt(ModeId::map, 0, cell)); }
  std::string nameSpot(const Spot& spot) const override;
  std::string_view describeObstacle(size_t piece, Cell cell) const override;
  MapStyle mapStyle() const override { return {data_.numbers, true}; }
  chipboard::Grid grid(ModeId mode) const override;
  Picture picture(const PaintContext& context) const override;
  // The cells of the ranges, unless the board has grown past them.
  std::optional<Block> rangesOnBoard() const;

  Player toMove() const override { return data_.toMove; }
  bool isImpartial() const override { return rules().isImpartial(); }
  bool hasRounds() const override { return !isSum() && !rules().hasSplits(); }

 private:
  static AnyState linked(WrittenData data, LinkKeys& keys);

  bool equals(const GameState& other) const override;
  std::vector<Interval> typableRanges() const override;
  size_t countNumbers() const override { return rules().names.size(); }
  std::vector<Parts> movesOf(const Spot& spot) const override;
  AnyState afterTurn(Parts parts, size_t movedPiece) const override;
  std::optional<size_t> heapTakenFrom() const override;
  bool isHeap() const { return countNumbers() == 1; }

  WrittenData data_;
  // The values of the numbers that are drawn. A heap has only columns.
  Interval rows_{1, 1};
  Interval columns_;
};

}  // namespace chipboard::lab
