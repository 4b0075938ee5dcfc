// The bishop, as the app shows it. game/state.hpp and game/answers.hpp say what each function is for.
// It is a puzzle for one, so it has neither Play nor Every start.
#pragma once

#include "bishop/format.hpp"
#include "bishop/position.hpp"
#include "game/answers.hpp"
#include "game/control_maker.hpp"
#include "game/game.hpp"

namespace chipboard::bishop {

extern const Game game;

// Indices into the game's layers, after the map.
inline constexpr size_t proofIndex = 1, countsIndex = 2, distancesIndex = 3;

struct Setup {
  Position position;
  bool tapShowsRoute = false;         // in place of putting a blocker there
  std::optional<Cell> routeEnd = {};  // the square to which the shortest route is drawn

  bool operator==(const Setup&) const = default;
};

class State final : public StateWith<Setup>, public JudgesCase {
 public:
  using StateWith::StateWith;

  // Setting up.
  std::optional<Fault> fault() const override;
  std::span<const Piece> pieces() const override { return game.pieces; }
  Cell cellOf(size_t /*piece*/) const override { return position.square; }
  AnyState withPieceOn(size_t piece, Cell cell) const override;
  std::vector<Control> controls(const ControlContext& context) const override;
  AnyState withLinkKeys(LinkKeys& keys, ModeId mode) const override;
  std::optional<CellTool> cellTool(size_t selectedPiece) const override;
  std::optional<Result<AnyState>> afterTyping(std::string_view text) const override;

  // The judge's case.
  Case toCase() const override { return {position.square.row, position.square.column}; }
  AnyState withCase(const Case& numbers) const override { return withPieceOn(0, squareOf(numbers)); }
  AnyState withJudgesRules() const override {
    return State(Setup{{.square = position.square}, tapShowsRoute});
  }

  // Words and pictures.
  std::string describeRules() const override;
  Prompt prompt() const override;
  std::string cellName(Cell cell) const override;
  Grid grid(ModeId mode) const override;
  Picture picture(const PaintContext& context) const override;

 private:
  std::shared_ptr<const GameAnswers> answers(const std::shared_ptr<const SolvedTable>& table) const override;
};

struct Answers final : GameAnswers {
  explicit Answers(State itsState) : state(std::move(itsState)) {}

  std::string answer() const override;
  std::string verdict() const override;
  std::vector<ReasonStep> reason() const override;
  std::string remark() const override;
  std::string tip(size_t selectedPiece, Cell to) const override;
  Painter layer(size_t index, const PaintContext& context) const override;
  Painter overlay(const PaintContext& context) const override;

  State state;
};

// What the files of this folder share.
using Context = ContextWith<State>;

// "3 + 4 + 3 + 3 = 13"
std::string sumOfLengths(const Position& position);

}  // namespace chipboard::bishop
