// A game for two, move by move.
#pragma once

#include <vector>

#include "game/format.hpp"
#include "terms/players.hpp"

namespace chipboard {

// A column or a guess. Links hold it as this number.
using Move = int64_t;

struct State {
  Case numbers{};
  Player toMove = Player::alice;
  bool decided = false;  // the last move won or lost on the spot

  bool operator==(const State&) const = default;
};

// Every function takes constant time. Links count best moves instead of listing them, so which move a
// game calls best must never change.
struct Match {
  std::string_view moveName;
  Interval (*legalMoves)(const State&);  // empty once the game is over
  State (*after)(const State&, Move);
  Outcome (*value)(const State&);

  Move (*bestMove)(const State&);
  int64_t (*bestLength)(const State&);  // the number of best moves until the game is over
  State (*afterBest)(const State&, int64_t moves);

  Cell (*cellOf)(const State&, Move);
  std::optional<Move> (*moveTo)(const State&, Cell);  // if that is legal
  // The few moves that the panel offers. With answers hidden, they must not give the best one away.
  std::vector<Move> (*choices)(const State&, bool answersHidden);
  std::string (*describeMove)(const State&, Move);
  // Why a move that changes the result does so.
  std::string (*explainMistake)(const State&, Move);
};

}  // namespace chipboard
