#include "lab/rules.hpp"

#include <utility>

#include "lab/solver/grid.hpp"
#include "terms/sort.hpp"

namespace chipboard::lab {

Moves simplified(Moves moves) {
  sortBy(moves);
  Moves kept;
  for (Move move : moves) {
    if (move.isPass()) move.steps = 1;
    if (!kept.empty() && kept.back().down == move.down && kept.back().right == move.right) kept.pop_back();
    kept.push_back(move);
  }
  return kept;
}

Tile Tiles::at(Cell cell) const {
  if (cell.row < 1 || cell.row > std::ssize(*rows_)) return Tile::empty;
  const std::vector<Tile>& row = (*rows_)[static_cast<size_t>(cell.row - 1)];
  if (cell.column < 1 || cell.column > std::ssize(row)) return Tile::empty;
  return row[static_cast<size_t>(cell.column - 1)];
}

void Tiles::set(Cell cell, Tile tile) {
  if (!Board{onePieceLimits.side, onePieceLimits.side}.contains(cell) || at(cell) == tile) return;
  if (rows_.use_count() > 1) rows_ = std::make_shared<Rows>(*rows_);
  Rows& rows = *rows_;
  rows.resize(std::max(rows.size(), static_cast<size_t>(cell.row)));
  std::vector<Tile>& row = rows[static_cast<size_t>(cell.row - 1)];
  row.resize(std::max(row.size(), static_cast<size_t>(cell.column)));
  row[static_cast<size_t>(cell.column - 1)] = tile;
  while (!row.empty() && row.back() == Tile::empty) row.pop_back();
  while (!rows.empty() && rows.back().empty()) rows.pop_back();
}

std::vector<Cell> Tiles::find(Tile tile, Board board) const {
  std::vector<Cell> found;
  for (Cell cell; const std::vector<Tile>& row : *rows_) {
    cell = {cell.row + 1, 0};
    for (const Tile each : row) {
      ++cell.column;
      if (each == tile && board.contains(cell)) found.push_back(cell);
    }
  }
  return found;
}

std::vector<Cell> startingCells(const Rules& rules, Player player) {
  std::vector<Cell> found;
  forEachCell(rules.board, [&](Cell cell) {
    if (canStartOn(rules.tiles.at(cell), player)) found.push_back(cell);
  });
  return found;
}

bool isStart(const Rules& rules, const Position& position) {
  const auto canStart = [&](Cell cell, Player player) {
    return rules.board.contains(cell) && canStartOn(rules.tiles.at(cell), player);
  };
  return canStart(position.a, Player::alice) &&
         (!rules.hasTwoChips || (canStart(position.b, Player::bob) && position.a != position.b));
}

std::optional<Player> winnerAt(const Rules& rules, const Position& position) {
  const Player moved = opponent(position.toMove);
  if (rules.hasTwoChips && position.a == position.b) return winnerOfMeeting(rules.meet, moved);
  if (isGoalFor(rules.tiles.at(chipOf(rules, position, moved)), moved)) return moved;
  return std::nullopt;
}

std::vector<Cell> legalMoves(const Rules& rules, const Position& position) {
  if (winnerAt(rules, position)) return {};
  const bool chipsBlock = rules.hasTwoChips && rules.meet == Meet::blocked;
  const Cell other = chipOf(rules, position, opponent(position.toMove));
  std::vector<Cell> targets;
  for (const Move move : rules.moves(position.toMove)) {
    walk(rules.board, rules.wrap, chipOf(rules, position, position.toMove), move, [&](Cell cell) {
      if (rules.tiles.at(cell) == Tile::block || (chipsBlock && cell == other)) return false;
      targets.push_back(cell);
      return true;
    });
  }
  sortBy(targets, [](Cell cell) { return std::pair(cell.row, cell.column); });
  targets.erase(std::unique(targets.begin(), targets.end()), targets.end());
  return targets;
}

Position afterMove(const Rules& rules, Position position, Cell target) {
  (rules.hasTwoChips && position.toMove == Player::bob ? position.b : position.a) = target;
  position.toMove = opponent(position.toMove);
  return position;
}

}  // namespace chipboard::lab
