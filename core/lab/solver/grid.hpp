// How moves cross a board. The rules and both solvers share this.
#pragma once

#include "lab/rules.hpp"

namespace chipboard::lab {

inline constexpr std::array bothPlayers{Player::alice, Player::bob};

constexpr size_t indexOf(Player player) { return static_cast<size_t>(player); }

constexpr std::optional<Player> winnerOfMeeting(Meet meet, Player moved) {
  if (meet == Meet::blocked) return std::nullopt;
  if (meet == Meet::mover) return moved;
  return meet == Meet::alice ? Player::alice : Player::bob;
}

// Cells are numbered row by row, from 0.
constexpr size_t numberOf(Board board, Cell cell) {
  return static_cast<size_t>((cell.row - 1) * board.columns + cell.column - 1);
}

void forEachCell(Board board, const auto& visit) {
  for (int64_t row = 1; row <= board.rows; ++row) {
    for (int64_t column = 1; column <= board.columns; ++column) visit(Cell{row, column});
  }
}

// Visits the cells that a move can end on, nearest first, for as long as `visit` returns true.
void walk(Board board, Wrap wrap, Cell from, Move move, const auto& visit) {
  if (move.isPass()) {
    visit(from);
    return;
  }
  // Between joined edges every step is taken forwards, so one subtraction brings it back to the board.
  const int64_t rowsRound = wrap == Wrap::both ? board.rows : 0;
  const int64_t columnsRound = wrap != Wrap::off ? board.columns : 0;
  if (rowsRound != 0) move.down = (move.down % rowsRound + rowsRound) % rowsRound;
  if (columnsRound != 0) move.right = (move.right % columnsRound + columnsRound) % columnsRound;
  Cell cell = from;
  for (int64_t step = 0; step < move.steps; ++step) {
    cell = {cell.row + move.down, cell.column + move.right};
    if (cell.row > board.rows) cell.row -= rowsRound;
    if (cell.column > board.columns) cell.column -= columnsRound;
    if (!board.contains(cell) || cell == from || !visit(cell)) return;
  }
}

// A board with numbered cells, and the moves of a chip that is alone on it.
class Grid {
 public:
  explicit Grid(const Rules& rules)
      : board_(rules.board), wrap_(rules.wrap), moves_{simplified(rules.alice), simplified(rules.bob)} {
    cells_.reserve(static_cast<size_t>(board_.rows * board_.columns));
    forEachCell(board_, [&](Cell cell) {
      cells_.push_back(cell);
      tiles_.push_back(rules.tiles.at(cell));
    });
  }

  size_t size() const { return cells_.size(); }
  Cell cell(size_t number) const { return cells_[number]; }
  Tile tile(size_t number) const { return tiles_[number]; }
  const Moves& moves(Player player) const { return moves_[indexOf(player)]; }

  void follow(Move move, size_t from, const auto& visit) const {
    if (tiles_[from] == Tile::block) return;
    const Tile* tiles = tiles_.data();
    walk(board_, wrap_, cells_[from], move, [tiles, board = board_, &visit](Cell cell) {
      const size_t number = numberOf(board, cell);
      if (tiles[number] == Tile::block) return false;
      visit(number);
      return true;
    });
  }

 private:
  Board board_;
  Wrap wrap_;
  std::array<Moves, 2> moves_;
  std::vector<Cell> cells_;
  std::vector<Tile> tiles_;
};

}  // namespace chipboard::lab
