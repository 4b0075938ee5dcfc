// A game of the Lab, as the app shows it. game/state.hpp and game/answers.hpp say what each function is for.
// The app calls a move by its target, so in here a move is a Cell.
#pragma once

#include <map>

#include "game/answers.hpp"
#include "lab/cases.hpp"
#include "lab/labels.hpp"
#include "lab/link.hpp"
#include "lab/solution.hpp"
#include "lab/spare.hpp"

namespace chipboard::lab {

// What the map writes on its cells.
enum class Numbers : std::uint8_t { none, moves, grundy };
// Whose moves the pad shows and changes.
enum class Whose : std::uint8_t { both, alice, bob };

// How the user looks at a game. A change of this alone is no step of undo.
struct Look {
  Numbers numbers = Numbers::none;
  Tile brush = Tile::empty;  // with the empty one, a drag pans
  Whose pad = Whose::both;
  bool isLabelling = false;  // a tap then labels a start of the first piece, which is out of the way

  bool operator==(const Look&) const = default;
};

struct Data {
  Setup setup;  // in Play, its start is the position that the moves have led to
  Labels labels = {};
  Spare spare = {};
  Look look = {};

  bool operator==(const Data&) const = default;
};

class State final : public StateWith<Data>, public JudgesCase, public Match, public PairsChart {
 public:
  using StateWith::StateWith;
  const Rules& rules() const { return setup.rules; }
  const Position& position() const { return setup.start; }
  State withPosition(const Position& other) const;
  State withChipOn(size_t piece, Cell cell) const;

  // Setting up.
  std::optional<Fault> fault() const override;
  std::span<const Piece> pieces() const override;
  Cell cellOf(size_t piece) const override { return piece == 0 ? position().a : position().b; }
  AnyState withPieceOn(size_t piece, Cell cell) const override { return withChipOn(piece, cell); }
  std::vector<Control> controls(const ControlContext& context) const override;
  std::optional<CellTool> cellTool(size_t selectedPiece) const override;
  std::optional<AnyState> withoutLook() const override { return State(Data{setup, labels, spare}); }
  AnyState withLinkKeys(LinkKeys& keys) const override;
  PositionLine positionLine() const override;
  std::optional<Result<AnyState>> afterTyping(std::string_view text) const override;

  // Testing a program.
  Case toCase() const override { return caseOf(setup, position()); }
  AnyState withCase(const Case& numbers) const override { return withStart(numbers); }
  State withStart(const Case& numbers) const;
  AnyState withJudgesRules() const override;
  std::string problemLink() const override;

  // Words and pictures.
  std::string describeRules() const override;
  Prompt prompt() const override;
  std::string cellName(Cell cell) const override;
  chipboard::Grid grid(ModeId mode) const override;
  Picture picture(const PaintContext& context) const override;

  // Play.
  Player toMove() const override { return position().toMove; }
  std::vector<Cell> targets() const { return legalMoves(rules(), position()); }
  int64_t countLegalMoves() const override { return std::ssize(targets()); }
  std::optional<Outcome> outcomeOfRepetition() const override { return outcomeOfDraw(rules().draws); }
  bool isLegal(Cell move) const override;
  Block legalMovesBlock() const override;
  AnyState after(Cell move) const override { return withPosition(afterMove(rules(), position(), move)); }
  std::optional<size_t> movingPiece() const override;
  std::vector<Cell> offeredMoves() const override;
  std::string nameMove(Cell move) const override;
  std::string describeMove(Cell move) const override;
  std::string describeLegalMoves() const override;
  std::string writeMove(Cell move) const override;
  std::optional<Cell> readMove(std::string_view text) const override;

  // Every start.
  bool hasAtlas() const;
  std::optional<AnyState> startAt(Cell cell) const override;
  Cell cellOfStart() const override;
  std::string describeStart() const override;

 private:
  std::shared_ptr<const GameAnswers> answers(const std::shared_ptr<const SolvedTable>& table) const override;
};

// A solution. Whatever takes reading all of it is remembered, since every frame asks again.
class SolvedGame final : public SolvedTable {
 public:
  explicit SolvedGame(Solution solution) : solution_(std::move(solution)) {}

  const Solution& solution() const { return solution_; }
  bool covers(const State& state) const;
  Counts counts(Player first) const;
  Counts countsByRound(Player first, int64_t round) const;
  // The round after the last one that labels a start. It leaves only the draws.
  int64_t finalRound(Player first) const;

 private:
  Solution solution_;
  mutable Tiles lastCovered_ = solution_.rules().tiles;
  mutable std::array<std::optional<Counts>, 2> counts_;
  mutable std::array<std::optional<int64_t>, 2> finalRounds_;
  mutable std::map<std::pair<Player, int64_t>, Counts> countsByRound_;
};

// What a session needs to answer for the solution's rules.
Solver solverOf(Solution solution);

struct Answers final : BestPlay, MoveResults, Rounds {
  Answers(State itsState, std::shared_ptr<const SolvedGame> itsTable)
      : state(std::move(itsState)), table(std::move(itsTable)) {}

  const Solution& solution() const { return table->solution(); }
  Value value() const { return solution().at(state.position()); }
  Value valueAfter(Cell move) const {
    return solution().at(afterMove(state.rules(), state.position(), move));
  }

  std::string verdict() const override;
  std::string remark() const override;
  std::vector<ReasonStep> reason() const override;
  std::string tip(size_t selectedPiece, Cell cell) const override;
  Painter layer(size_t index, const PaintContext& context) const override;
  std::vector<ReasonStep> summarizePairs() const override;

  Outcome outcome() const override { return value().outcome; }
  Cell bestMove() const override { return solution().bestMove(state.position()).value_or(Cell()); }
  std::string explainMistake(Cell move) const override;

  std::vector<Cell> rankedMoves() const override;
  std::string describeResult(Cell move) const override;
  int64_t finalRound() const override { return table->finalRound(state.toMove()); }
  std::string describeRound(int64_t round) const override;

  State state;
  std::shared_ptr<const SolvedGame> table;
};

// "Alice wins in 5 moves", or "Draw, by endless play".
std::string describeValue(const Value& value);

// What the pictures share.
inline constexpr double smallestNumberedCell = 12;

struct Atlas {
  // A miniature board for each start of Alice's, in which Bob's start varies. Each has a gutter after it.
  Board board;

  Board miniature() const { return {board.rows + 1, board.columns + 1}; }
  Cell cellOf(Cell alice, Cell bob) const;
  // In a gutter, Bob is off the board.
  Position positionAt(Cell cell, Player toMove) const;
};

// The position that a cell of the picture stands for, which need not be a start.
Position positionAt(const State& state, ModeId mode, size_t selectedPiece, Cell cell);

// Fills the cells in view that have a role, and reports each run of one role. Small cells are drawn in runs.
using RoleOfCell = std::function<std::optional<Role>(Cell)>;
void paintCells(Scene& scene, const Camera& camera, const RoleOfCell& roleOf,
                const std::function<void(Block, Role)>& onRun = {});

}  // namespace chipboard::lab
