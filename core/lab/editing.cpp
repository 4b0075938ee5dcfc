#include "lab/editing.hpp"

#include <cstdlib>
#include <utility>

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

State withBoard(State state, Board board) {
  Rules& rules = state.setup.rules;
  Position& start = state.setup.start;
  sortOutSpare(state.spare, rules, std::exchange(rules.board, board), state.labels);
  settle(rules, Player::alice, start.a, Cell());
  if (rules.hasTwoChips) settle(rules, Player::bob, start.b, start.a);
  return state;
}

State withTwoChips(State state, bool hasTwoChips) {
  Rules& rules = state.setup.rules;
  if (rules.hasTwoChips == hasTwoChips) return state;
  rules.hasTwoChips = hasTwoChips;
  const int64_t side = rules.limits().side;
  const Board board{std::min(rules.board.rows, side), std::min(rules.board.columns, side)};
  state.setup.start.b = hasTwoChips ? Cell{board.rows, board.columns} : Cell();
  state.look.brush = std::min(state.look.brush, Tile::goal);
  return withBoard(std::move(state), board);
}

State withStroke(State state, std::span<const Cell> cells) {
  Rules& rules = state.setup.rules;
  const Tile brush = state.look.brush;
  const bool clears = rules.tiles.at(cells.front()) == brush;
  for (Cell last = cells.front(); const Cell next : cells) {
    forEachOnLine(last, next, [&](Cell cell) {
      const Tile old = rules.tiles.at(cell);
      if (clears && old != brush) return;
      rules.tiles.set(cell, clears ? Tile::empty : brush);
      if (!isStart(rules, state.position())) rules.tiles.set(cell, old);
    });
    last = next;
  }
  return state;
}

Whose padOwner(const State& state) {
  return state.look.pad == Whose::both && state.rules().alice != state.rules().bob ? Whose::alice
                                                                                   : state.look.pad;
}

const Moves& padMoves(const State& state) {
  return padOwner(state) == Whose::bob ? state.rules().bob : state.rules().alice;
}

State withPadMoves(State state, const Moves& moves) {
  state.look.pad = padOwner(state);
  if (state.look.pad != Whose::bob) state.setup.rules.alice = simplified(moves);
  if (state.look.pad != Whose::alice) state.setup.rules.bob = simplified(moves);
  return state;
}

State withPadOwner(State state, Whose whose) {
  const Moves onPad = padMoves(state);
  if (whose == Whose::both) state.setup.rules.alice = state.setup.rules.bob = onPad;
  state.look.pad = whose;
  return state;
}

State withPadTapped(const State& state, Cell offset) {
  Moves moves = padMoves(state);
  const auto found = std::ranges::find(moves, offset, [](Move move) { return Cell{move.down, move.right}; });
  if (found == moves.end()) {
    moves.push_back({offset.row, offset.column});
  } else if (found->steps == 1 && !found->isPass()) {
    found->steps = Move::unlimited;
  } else {
    moves.erase(found);
  }
  return withPadMoves(state, moves);
}

}  // namespace chipboard::lab
