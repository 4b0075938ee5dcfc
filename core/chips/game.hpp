// Eat the Chip, as the app shows it. game/state.hpp and game/answers.hpp say what each function is for.
#pragma once

#include "chips/format.hpp"
#include "game/answers.hpp"
#include "game/game.hpp"

namespace chipboard::chips {

extern const Game game;

// The pieces are in the order of the players.
inline constexpr std::array players{Player::alice, Player::bob};
constexpr Player playerOf(size_t piece) { return static_cast<Player>(piece); }
constexpr size_t pieceOf(Player player) { return static_cast<size_t>(player); }

enum class Gaps : std::uint8_t { all, odd, even };

struct Answers;

struct State {
  using Answers = chips::Answers;

  Position position;
  Gaps keptGaps = Gaps::all;   // the rows that the map colours
  bool prefersOneGap = false;  // in Every start, to the atlas of all starts
  int64_t chosenGap = 0;       // for that picture; 0 follows the position

  bool operator==(const State&) const = default;
  State withPosition(const Position& other) const { return {other, keptGaps, prefersOneGap, chosenGap}; }

  // Setting up.
  std::optional<Fault> fault() const;
  Cell cellOf(size_t piece) const { return position.chip(playerOf(piece)); }
  State withPieceOn(size_t piece, Cell cell) const;
  std::vector<Setting<State>> settings(ModeId mode) const;
  void linkKeys(LinkKeys& keys);

  // The judge's case.
  Case toCase() const { return caseOf(position); }
  State withCase(const Case& numbers) const;
  State withJudgesRules() const;

  // Words and pictures.
  std::string rules() const;
  static std::string cellName(Cell cell);
  Grid grid(ModeId mode) const;
  Picture picture(const PaintContext& context) const;

  // Play.
  Player toMove() const { return position.toMove; }
  int64_t countLegalMoves() const;
  bool isLegal(Move move) const;
  Block legalMovesBlock() const;
  State after(Move move) const;
  std::optional<size_t> movingPiece() const { return pieceOf(position.toMove); }
  std::vector<Move> offeredMoves() const;
  std::string nameMove(Move move) const;
  std::string describeMove(Move move) const;
  std::string describeLegalMoves() const;
  static std::string writeMove(Move move);
  std::optional<Move> readMove(std::string_view text) const;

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

// "Bob moves first.", or nothing under the judge's rules.
std::string describeChangedRules(const State& state);
std::vector<Setting<State>> pairsSettings(const State& state);
Grid pairsGrid(const State& state);
Picture pairsPicture(const Context& context);
Painter pairsMap(const Context& context);
Painter startsMap(const Context& context);
Painter movesMap(const Context& context);
Painter proof(const Context& context);

}  // namespace chipboard::chips
