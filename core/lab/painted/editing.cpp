#include "lab/painted/editing.hpp"

#include <cstdlib>
#include <utility>

#include "lab/tile_keys.hpp"

namespace chipboard::lab {
namespace {

// Where there is no such cell the chip stays, and the state is refused as invalid.
void settle(const Rules& rules, Player player, Cell& chip, Cell other) {
  std::vector<Cell> cells = startingCells(rules, player);
  std::erase(cells, other);
  const auto distance = [chip](Cell cell) {
    return std::abs(cell.row - chip.row) + std::abs(cell.column - chip.column);
  };
  if (!cells.empty()) chip = std::ranges::min(cells, {}, distance);
}

// It steps along one axis at a time, so that a wall has no diagonal gaps.
void forEachOnLine(Cell from, Cell to, const auto& visit) {
  const int64_t rows = std::abs(to.row - from.row);
  const int64_t columns = std::abs(to.column - from.column);
  visit(from);
  for (int64_t down = 0, across = 0; down < rows || across < columns; visit(from)) {
    if ((2 * down + 1) * columns < (2 * across + 1) * rows) {
      from.row += to.row > from.row ? 1 : -1;
      ++down;
    } else {
      from.column += to.column > from.column ? 1 : -1;
      ++across;
    }
  }
}

}  // namespace

PaintedData withBoard(PaintedData data, Board board) {
  Rules& rules = data.setup.rules;
  Position& start = data.setup.start;
  sortOutSpare(data.spare, rules, std::exchange(rules.board, board), data.labels);
  settle(rules, Player::alice, start.a, Cell());
  if (rules.hasTwoChips) settle(rules, Player::bob, start.b, start.a);
  for (Cell& piece : data.setup.morePieces) settle(rules, Player::alice, piece, Cell());
  data.setup.format.fit(data.setup.request().numbering());
  return data;
}

PaintedData withTwoChips(PaintedData data, bool hasTwoChips) {
  Rules& rules = data.setup.rules;
  if (rules.hasTwoChips == hasTwoChips) return data;
  rules.hasTwoChips = hasTwoChips;
  const int64_t side = rules.limits().side;
  const Board board{std::min(rules.board.rows, side), std::min(rules.board.columns, side)};
  data.setup.start.b = hasTwoChips ? Cell{board.rows, board.columns} : Cell();
  data.setup.morePieces.clear();
  data.look.brush = std::min(data.look.brush, Tile::goal);
  return withBoard(std::move(data), board);
}

PaintedData withStroke(PaintedData data, std::span<const Cell> cells) {
  Rules& rules = data.setup.rules;
  const Tile brush = data.look.brush;
  const bool clears = rules.tiles.at(cells.front()) == brush;
  for (Cell last = cells.front(); const Cell next : cells) {
    forEachOnLine(last, next, [&](Cell cell) {
      const Tile old = rules.tiles.at(cell);
      if (clears && old != brush) return;
      rules.tiles.set(cell, clears ? Tile::empty : brush);
      const bool holdsPiece = std::ranges::count(data.setup.morePieces, cell) > 0;
      if (holdsPiece || !isStart(rules, data.setup.start)) rules.tiles.set(cell, old);
    });
    last = next;
  }
  return data;
}

std::string brushWords(const Rules& rules, std::string_view words, char separator) {
  std::vector<std::string> all = mapped(splitAt(words, separator), std::identity());
  all.resize(static_cast<size_t>(lastTileOf(rules)) + 1);
  return joined(all, {&separator, 1});
}

Whose padOwner(const PaintedData& data) {
  return data.look.pad == Whose::both && data.rules().alice != data.rules().bob ? Whose::alice
                                                                                : data.look.pad;
}

const Moves& padMoves(const PaintedData& data) {
  return padOwner(data) == Whose::bob ? data.rules().bob : data.rules().alice;
}

PaintedData withPadMoves(PaintedData data, const Moves& moves) {
  data.look.pad = padOwner(data);
  if (data.look.pad != Whose::bob) data.setup.rules.alice = simplified(moves);
  if (data.look.pad != Whose::alice) data.setup.rules.bob = simplified(moves);
  return data;
}

PaintedData withPadOwner(PaintedData data, Whose whose) {
  const Moves onPad = padMoves(data);
  if (whose == Whose::both) data.setup.rules.alice = data.setup.rules.bob = onPad;
  data.look.pad = whose;
  return data;
}

PaintedData withPadTapped(const PaintedData& data, Cell offset) {
  Moves moves = padMoves(data);
  const auto found = std::ranges::find(moves, offset, [](Move move) { return Cell{move.down, move.right}; });
  if (found == moves.end()) {
    moves.push_back({offset.row, offset.column});
  } else if (found->steps == 1 && !found->isPass()) {
    found->steps = Move::unlimited;
  } else {
    moves.erase(found);
  }
  return withPadMoves(data, moves);
}

}  // namespace chipboard::lab
