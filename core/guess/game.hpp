// The guessing game, as the app shows it. game/state.hpp and game/answers.hpp say what each function is for.
// Its board is one row, with a cell for each number.
#pragma once

#include "game/answers.hpp"
#include "game/control_maker.hpp"
#include "game/game.hpp"
#include "guess/format.hpp"

namespace chipboard::guess {

extern const Game game;

// Indices into the game's pieces, which are the markers of X, L and R.
namespace piece {
inline constexpr size_t x = 0, l = 1, r = 2;
}

struct Setup {
  Position position;
  bool isOver = false;     // X has been named
  int64_t chosenHeap = 0;  // the largest heap that Every start shows; 0 follows the position

  bool operator==(const Setup&) const = default;
};

class State final : public StateWith<Setup>, public JudgesCase, public Match, public PairsChart {
 public:
  using StateWith::StateWith;
  State afterNaming(int64_t guess) const;

  // Setting up.
  std::optional<Fault> fault() const override;
  std::span<const Piece> pieces() const override { return game.pieces; }
  Cell cellOf(size_t piece) const override;
  AnyState withPieceOn(size_t piece, Cell cell) const override;
  std::vector<Control> controls(const ControlContext& context) const override;
  AnyState withLinkKeys(LinkKeys& keys, ModeId mode) const override;
  std::optional<LabVersion> labVersion() const override;

  // The judge's case.
  Case toCase() const override { return {position.range.first, position.range.last, position.target}; }
  AnyState withCase(const Case& numbers) const override { return State(Setup{positionOf(numbers)}); }
  AnyState withJudgesRules() const override { return *this; }

  // Words and pictures.
  std::string describeRules() const override;
  Prompt prompt() const override;
  std::string cellName(Cell cell) const override { return decimal(cell.column); }
  Grid grid(ModeId mode) const override;
  Picture picture(const PaintContext& context) const override;
  std::optional<Box> gripOf(size_t piece, const Camera& camera) const override;

  // Play.
  Player toMove() const override { return position.toMove; }
  int64_t countLegalMoves() const override;
  bool isLegal(const MoveId& move) const override;
  AnyState after(const MoveId& move) const override { return afterNaming(move.front()); }
  std::optional<MoveId> moveTo(Cell cell) const override;
  std::optional<Cell> targetOf(const MoveId& move) const override;
  Block legalMovesBlock() const override;
  std::optional<size_t> movingPiece() const override { return std::nullopt; }
  std::vector<MoveId> offeredMoves() const override;
  std::string nameMove(const MoveId& move) const override;
  std::string describeMove(const MoveId& move) const override;
  std::string describeLegalMoves() const override;
  std::optional<MoveId> readMove(std::string_view text) const override;

  // Every start.
  std::optional<AnyState> startAt(Cell cell) const override;
  Cell cellOfStart() const override;
  std::string describeStart() const override;

 private:
  std::shared_ptr<const GameAnswers> answers(const std::shared_ptr<const SolvedTable>& table) const override;
};

struct Answers final : ClosedForm {
  explicit Answers(State itsState) : state(std::move(itsState)) {}

  std::string verdict() const override;
  std::vector<ReasonStep> reason() const override;
  std::string tip(size_t selectedPiece, Cell cell) const override;
  Painter layer(size_t index, const PaintContext& context) const override;
  StartCounts countStarts() const override;
  std::vector<ReasonStep> describePattern() const override;

  Outcome outcome() const override;
  MoveId bestMove() const override;
  std::string explainBlunder(const MoveId& move) const override;
  int64_t bestLength() const override;
  AnyState afterBest(int64_t moves) const override;

  State state;
};

// What the files of this folder share.
using Context = ContextWith<State>;

// Where one heap is drawn.
struct HeapRow {
  Box box;
  double stoneWidth = 1;
  int64_t size = 0;

  void paint(Scene& scene, Interval stones, Role role) const;
};

HeapRow heapRow(const Context& context, bool isAbove);
std::vector<Control> pairsControls(const State& state);
Grid pairsGrid(const State& state);
Picture pairsPicture(const Context& context);
Painter pairsMap(const Context& context);
Painter proof(const Context& context);

}  // namespace chipboard::guess
