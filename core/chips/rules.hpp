// Eat the Chip (Codeforces 1921E). Alice steps down and Bob up, straight or diagonally. Landing on the
// other chip wins, and a player with no move ends the game in a draw.
#pragma once

#include "../terms/grid.hpp"
#include "../terms/players.hpp"

namespace chipboard::chips {

inline constexpr int64_t maxRows = 1'000'000;
inline constexpr int64_t maxColumns = 1'000'000'000;

struct Position {
  Board board;
  Cell alice;
  Cell bob;
  Player toMove = Player::alice;

  constexpr Cell chip(Player player) const { return player == Player::alice ? alice : bob; }
  constexpr Cell& chip(Player player) { return player == Player::alice ? alice : bob; }
  constexpr bool operator==(const Position&) const = default;
};

// Every other function of this game expects a position that passes this test.
constexpr bool isValid(const Position& position) {
  return position.board.rows <= maxRows && position.board.columns <= maxColumns &&
         position.board.contains(position.alice) && position.board.contains(position.bob) &&
         position.alice != position.bob;
}

// The change of row that each move of this player makes.
constexpr int64_t forward(Player player) { return player == Player::alice ? 1 : -1; }

// The columns that a chip in this column can be in after so many moves.
constexpr Interval reach(Board board, int64_t column, int64_t moves) {
  return intersection({column - moves, column + moves}, {1, board.columns});
}

// The columns of the next row that this player's chip can step to: none from the last row.
constexpr Interval legalColumns(const Position& position, Player player) {
  const Cell from = position.chip(player);
  if (!position.board.contains({from.row + forward(player), from.column})) return {};
  return reach(position.board, from.column, 1);
}

// Steps to one of the legal columns. After a capture the chips share a cell, and the game is over.
constexpr Position afterMove(Position position, int64_t column) {
  Cell& chip = position.chip(position.toMove);
  chip = {chip.row + forward(position.toMove), column};
  position.toMove = opponent(position.toMove);
  return position;
}

}  // namespace chipboard::chips
