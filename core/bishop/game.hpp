// The bishop, as the app shows it. game/state.hpp and game/answers.hpp say what each function is for.
// It is a puzzle for one, so it has neither Play nor Every start.
#pragma once

#include "bishop/format.hpp"
#include "bishop/position.hpp"
#include "game/answers.hpp"
#include "game/game.hpp"

namespace chipboard::bishop {

extern const Game game;

// Indices into the game's layers, after the map.
inline constexpr size_t proofIndex = 1, countsIndex = 2, distancesIndex = 3;

struct Answers;

struct State {
  using Answers = bishop::Answers;

  Position position;
  bool tapShowsRoute = false;         // in place of putting a blocker there
  std::optional<Cell> routeEnd = {};  // the square to which the shortest route is drawn

  bool operator==(const State&) const = default;

  // Setting up. The bishop is the only piece.
  std::optional<Fault> fault() const;
  Cell cellOf(size_t /*piece*/) const { return position.square; }
  State withPieceOn(size_t piece, Cell cell) const;
  std::string_view describeTap() const { return tapShowsRoute ? "see the route there" : "block it"; }
  std::optional<State> afterTap(Cell cell) const;
  std::vector<Setting<State>> settings(ModeId mode) const;
  void linkKeys(LinkKeys& keys);

  // The judge's case.
  Case toCase() const { return {position.square.row, position.square.column}; }
  State withCase(const Case& numbers) const { return withPieceOn(0, squareOf(numbers)); }
  State withJudgesRules() const { return {{.square = position.square}, tapShowsRoute}; }

  // Words and pictures.
  std::string rules() const;
  std::string cellName(Cell cell) const;
  std::optional<Cell> cellNamed(std::string_view name) const { return position.squareNamed(name); }
  Grid grid(ModeId mode) const;
  Picture picture(const PaintContext& context) const;
};

struct Answers {
  State state;

  std::string answer() const;
  std::string verdict() const;
  std::vector<ReasonStep> reason() const;
  std::string remark() const;
  std::string tip(size_t selectedPiece, Cell to) const;
  Painter layer(size_t index, const PaintContext& context) const;
};

// What the files of this folder share.
using Context = ContextWith<State>;

// "3 + 4 + 3 + 3 = 13"
std::string sumOfLengths(const Position& position);

}  // namespace chipboard::bishop
