// Eat the Chip, as the app shows it. game/state.hpp and game/answers.hpp say what each function is for.
#pragma once

#include "chips/format.hpp"
#include "game/answers.hpp"
#include "game/control_maker.hpp"
#include "game/game.hpp"

namespace chipboard::chips {

extern const Game game;

// The pieces are in the order of the players.
inline constexpr std::array players{Player::alice, Player::bob};
constexpr Player playerOf(size_t piece) { return static_cast<Player>(piece); }
constexpr size_t pieceOf(Player player) { return static_cast<size_t>(player); }

enum class Gaps : std::uint8_t { all, odd, even };

struct Setup {
  Position position;
  Gaps keptGaps = Gaps::all;  // the rows that the map colours
  bool prefersOneGap = true;  // in Every start, to the atlas of all starts
  int64_t chosenGap = 0;      // for that picture; 0 follows the position

  bool operator==(const Setup&) const = default;
};

class State final : public StateWith<Setup>, public JudgesCase, public Match, public PairsChart {
 public:
  using StateWith::StateWith;
  State withPosition(const Position& other) const {
    return State(Setup{other, keptGaps, prefersOneGap, chosenGap});
  }

  // Setting up.
  std::optional<Fault> fault() const override;
  std::span<const Piece> pieces() const override { return game.pieces; }
  Cell cellOf(size_t piece) const override { return position.chip(playerOf(piece)); }
  AnyState withPieceOn(size_t piece, Cell cell) const override;
  std::vector<Control> controls(const ControlContext& context) const override;
  AnyState withLinkKeys(LinkKeys& keys, ModeId mode) const override;
  std::optional<LabVersion> labVersion() const override;

  // The judge's case.
  Case toCase() const override { return caseOf(position); }
  AnyState withCase(const Case& numbers) const override;
  AnyState withJudgesRules() const override;

  // Words and pictures.
  std::string describeRules() const override;
  Prompt prompt() const override;
  std::string cellName(Cell cell) const override;
  Grid grid(ModeId mode) const override;
  Picture picture(const PaintContext& context) const override;

  // Play.
  Player toMove() const override { return position.toMove; }
  int64_t countLegalMoves() const override;
  bool isLegal(const MoveId& move) const override;
  AnyState after(const MoveId& move) const override;
  std::optional<MoveId> moveTo(Cell cell) const override;
  std::optional<Cell> targetOf(const MoveId& move) const override;
  Block legalMovesBlock() const override;
  std::optional<size_t> movingPiece() const override { return pieceOf(position.toMove); }
  std::vector<MoveId> offeredMoves() const override;
  std::string nameMove(const MoveId& move) const override;
  std::string describeMove(const MoveId& move) const override;
  std::string describeLegalMoves() const override;
  std::optional<MoveId> readMove(std::string_view text) const override;

  // Every start.
  std::optional<AnyState> startAt(Cell cell) const override;
  Cell cellOfStart() const override;
  std::string describeStart() const override;
  std::optional<AnyState> withMostPairsInView() const override {
    return State(Setup{position, keptGaps, false});
  }
  std::string questionOfPairs() const override;

 private:
  std::shared_ptr<const GameAnswers> answers(const std::shared_ptr<const SolvedTable>& table) const override;
};

struct Answers final : ClosedForm {
  explicit Answers(State itsState) : state(std::move(itsState)) {}

  std::string verdict() const override;
  std::vector<ReasonStep> reason() const override;
  std::string tip(size_t selectedPiece, Cell cell) const override;
  Painter layer(size_t index, const PaintContext& context) const override;
  Painter overlay(const PaintContext& context) const override;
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

// "Bob moves first.", or nothing under the judge's rules.
std::string describeChangedRules(const State& state);
std::vector<Control> pairsControls(const State& state, Box stripArea);
Grid pairsGrid(const State& state);
Picture pairsPicture(const Context& context);
Painter pairsMap(const Context& context);
Painter startsMap(const Context& context);
Painter movesMap(const Context& context);
Painter proof(const Context& context);

}  // namespace chipboard::chips
