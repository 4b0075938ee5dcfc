// The guessing game, as the app shows it. game/state.hpp and game/answers.hpp say what each function is for.
// Its board is one row, with a cell for each number.
#pragma once

#include "game/answers.hpp"
#include "game/game.hpp"
#include "guess/format.hpp"

namespace chipboard::guess {

extern const Game game;

// Indices into the game's pieces, which are the markers of X, L and R.
namespace piece {
inline constexpr size_t x = 0, l = 1, r = 2;
}

struct Answers;

struct State {
  using Answers = guess::Answers;

  Position position;
  bool isOver = false;     // X has been named
  int64_t chosenHeap = 0;  // the largest heap that Every start shows; 0 follows the position

  bool operator==(const State&) const = default;

  // Setting up.
  std::optional<Fault> fault() const;
  Cell cellOf(size_t piece) const;
  State withPieceOn(size_t piece, Cell cell) const;
  std::vector<Setting<State>> settings(ModeId mode) const;
  void linkKeys(LinkKeys& keys);

  // The judge's case.
  Case toCase() const { return {position.range.first, position.range.last, position.target}; }
  static State withCase(const Case& numbers) { return {positionOf(numbers)}; }
  State withJudgesRules() const { return *this; }

  // Words and pictures.
  static std::string rules();
  static std::string cellName(Cell cell) { return decimal(cell.column); }
  Grid grid(ModeId mode) const;
  Picture picture(const PaintContext& context) const;
  Box gripOf(size_t piece, const Camera& camera) const;

  // Play.
  Player toMove() const { return position.toMove; }
  int64_t countLegalMoves() const;
  bool isLegal(Move move) const;
  Block legalMovesBlock() const;
  State after(Move move) const;
  static std::optional<size_t> movingPiece() { return std::nullopt; }
  std::vector<Move> offeredMoves() const;
  static std::string nameMove(Move move);
  std::string describeMove(Move move) const;
  std::string describeLegalMoves() const;
  static std::string writeMove(Move move);
  static std::optional<Move> readMove(std::string_view text);

  // Every start.
  std::optional<State> startAt(Cell cell) const;
  Cell cellOfStart() const;
  std::string describeStart() const;
};

struct Answers {
  State state;

  std::string answer() const { return std::string(name(outcome())); }
  std::string verdict() const;
  std::vector<ReasonStep> reason() const;
  std::string tip(size_t selectedPiece, Cell cell) const;
  Painter layer(size_t index, const PaintContext& context) const;
  std::vector<ReasonStep> summarizePairs() const;

  Outcome outcome() const;
  Move bestMove() const;
  std::string explainMistake(Move move) const;
  int64_t bestLength() const;
  State afterBest(int64_t moves) const;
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
std::vector<Setting<State>> pairsSettings(const State& state);
Grid pairsGrid(const State& state);
Picture pairsPicture(const Context& context);
Painter pairsMap(const Context& context);
Painter proof(const Context& context);

}  // namespace chipboard::guess
