// The moves in Play. One is written as its target's row and column, with a dot between them.
#include "lab/state.hpp"
#include "text/number.hpp"

namespace chipboard::lab {
namespace {

Cell moversCell(const State& state) { return chipOf(state.rules(), state.position(), state.toMove()); }

}  // namespace

bool State::isLegal(Cell move) const { return std::ranges::count(targets(), move) > 0; }

Block State::legalMovesBlock() const {
  const std::vector<Cell> all = targets();
  if (all.empty()) return blockOf(moversCell(*this));
  const auto [left, right] = std::ranges::minmax(all, {}, &Cell::column);
  return {{all.front().row, all.back().row}, {left.column, right.column}};
}

std::optional<size_t> State::movingPiece() const {
  return rules().hasTwoChips && toMove() == Player::bob ? 1 : 0;
}

// Of many, these are spread evenly. A pass cannot be made on the board, so it is always among them. Once
// there is no move, a cell off the board keeps the row of buttons open.
std::vector<Cell> State::offeredMoves() const {
  constexpr size_t most = 4;
  std::vector<Cell> all = targets();
  if (all.empty()) return {Cell()};
  const bool mayPass = std::erase(all, moversCell(*this)) > 0;
  std::vector<Cell> offered(std::min(all.size(), most));
  for (size_t i = 0; i < offered.size(); ++i)
    offered[i] = all[all.size() > most ? i * (all.size() - 1) / (most - 1) : i];
  if (mayPass) offered.push_back(moversCell(*this));
  return offered;
}

std::string State::nameMove(Cell move) const {
  if (!rules().board.contains(move)) return {};
  return move == moversCell(*this) ? "Pass" : cellName(move);
}

std::string State::describeMove(Cell move) const {
  if (move == moversCell(*this)) return "passes";
  const Position next = afterMove(rules(), position(), move);
  if (rules().hasTwoChips && next.a == next.b) return say("lands on {} at {}", next.toMove, cellName(move));
  return say("{} {}", winnerAt(rules(), next) ? "reaches the goal at" : "moves to", cellName(move));
}

std::string State::describeLegalMoves() const {
  constexpr size_t most = 8;
  const std::vector<Cell> all = targets();
  const std::string listed = joined(
      mapped(std::span(all).first(std::min(all.size(), most)), [this](Cell move) { return writeMove(move); }),
      ", ");
  return all.size() > most ? say("one of {} and {} more", listed, all.size() - most)
                           : say("one of {}", listed);
}

std::string State::writeMove(Cell move) const { return say("{}.{}", move.row, move.column); }

std::optional<Cell> State::readMove(std::string_view text) const {
  const std::vector<std::string_view> parts = splitAt(text, '.');
  if (parts.size() != 2) return std::nullopt;
  const std::optional<int64_t> row = readNumber(parts[0]);
  const std::optional<int64_t> column = readNumber(parts[1]);
  if (!row || !column) return std::nullopt;
  return Cell{*row, *column};
}

}  // namespace chipboard::lab
