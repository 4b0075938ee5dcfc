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
  static constexpr int64_t notWatching = -1;

  Numbers numbers = Numbers::none;
  Tile brush = Tile::empty;  // with the empty one, a drag pans
  Whose pad = Whose::both;
  bool isLabelling = false;     // a tap then labels a start of the first piece, which is out of the way
  int64_t round = notWatching;  // the last round of solving that the map shows

  bool operator==(const Look&) const = default;
};

struct Answers;
class SolvedGame;

struct State {
  using Answers = lab::Answers;
  using Table = SolvedGame;

  Setup setup;  // in Play, its start is the position that the moves have led to
  Labels labels = {};
  Spare spare = {};
  Look look = {};

  bool operator==(const State&) const = default;
  const Rules& game() const { return setup.rules; }
  const Position& position() const { return setup.start; }
  State withPosition(const Position& other) const;

  // Setting up.
  std::optional<Fault> fault() const;
  std::span<const Piece> pieces() const;
  Cell cellOf(size_t piece) const { return piece == 0 ? position().a : position().b; }
  State withPieceOn(size_t piece, Cell cell) const;
  std::vector<Setting<State>> settings(ModeId mode) const;
  void linkKeys(LinkKeys& keys);
  PositionLine positionLine() const;
  Result<State> withPositionLine(std::string_view text) const;

  // Testing a program.
  Case toCase() const { return caseOf(setup, position()); }
  State withCase(const Case& numbers) const;
  State withJudgesRules() const;
  std::string problemLink() const;

  // Words and pictures.
  std::string rules() const;
  std::string cellName(Cell cell) const;
  chipboard::Grid grid(ModeId mode) const;
  Picture picture(const PaintContext& context) const;

  // Play.
  Player toMove() const { return position().toMove; }
  std::vector<Cell> targets() const { return legalMoves(game(), position()); }
  int64_t countLegalMoves() const { return std::ssize(targets()); }
  bool isLegal(Cell move) const;
  Block legalMovesBlock() const;
  State after(Cell move) const { return withPosition(afterMove(game(), position(), move)); }
  std::optional<size_t> movingPiece() const;
  std::vector<Cell> offeredMoves() const;
  std::string nameMove(Cell move) const;
  std::string describeMove(Cell move) const;
  std::string describeLegalMoves() const;
  static std::string writeMove(Cell move);
  static std::optional<Cell> readMove(std::string_view text);

  // Every start.
  bool hasAtlas() const;
  std::optional<State> startAt(Cell cell) const;
  Cell cellOfStart() const;
  std::string describeStart() const;
};

// A solution. Whatever takes reading all of it is remembered, since every frame asks again.
class SolvedGame {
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

struct Answers {
  State state;
  std::shared_ptr<const SolvedGame> table;

  const Solution& solution() const { return table->solution(); }
  Value value() const { return solution().at(state.position()); }
  Value valueAfter(Cell move) const { return solution().at(afterMove(state.game(), state.position(), move)); }
  // The round on show, if the user is watching the game being solved.
  std::optional<int64_t> round() const;

  std::string answer() const { return std::string(name(outcome())); }
  std::string verdict() const;
  std::string remark() const;
  std::vector<ReasonStep> reason() const;
  std::string tip(size_t selectedPiece, Cell cell) const;
  Painter layer(size_t index, const PaintContext& context) const;
  std::vector<ReasonStep> summarizePairs() const;

  Outcome outcome() const { return value().outcome; }
  Cell bestMove() const { return solution().bestMove(state.position()).value_or(Cell()); }
  std::string explainMistake(Cell move) const;
};

// "Alice wins in 5 moves", or "Draw, by endless play".
std::string describeValue(const Value& value);
// What a round adds to the ones before it.
std::string describeRound(const Answers& answers, int64_t round);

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
