// The moves in Play. All of them lead to the next row, so a move is its column alone.
#include "chips/game.hpp"
#include "text/format.hpp"
#include "text/number.hpp"

namespace chipboard::chips {
namespace {

Cell moversCell(const Position& position) { return position.chip(position.toMove); }
int64_t nextRow(const Position& position) { return moversCell(position).row + forward(position.toMove); }

Interval openColumns(const Position& position) {
  const bool isCaptured = position.alice == position.bob;
  return isCaptured ? Interval{} : legalColumns(position, position.toMove);
}

}  // namespace

int64_t State::countLegalMoves() const { return openColumns(position).size(); }

bool State::isLegal(const MoveId& move) const { return openColumns(position).contains(move.front()); }

AnyState State::after(const MoveId& move) const { return withPosition(afterMove(position, move.front())); }

std::optional<MoveId> State::moveTo(Cell cell) const {
  return legalMovesBlock().contains(cell) ? std::optional(MoveId{cell.column}) : std::nullopt;
}

std::optional<Cell> State::targetOf(const MoveId& move) const {
  return Cell{nextRow(position), move.front()};
}

Block State::legalMovesBlock() const {
  return {{nextRow(position), nextRow(position)}, openColumns(position)};
}

std::vector<MoveId> State::offeredMoves() const {
  const int64_t column = moversCell(position).column;
  return {{column - 1}, {column}, {column + 1}};
}

std::string State::nameMove(const MoveId& move) const {
  const int64_t column = moversCell(position).column;
  if (move.front() == column) return "Straight";
  return move.front() < column ? "Left" : "Right";
}

std::string State::describeMove(const MoveId& move) const {
  const std::string step = formatted("steps {}", lowerCase(nameMove(move)));
  const Cell target{nextRow(position), move.front()};
  if (target == position.chip(opponent(position.toMove))) return step + " and captures";
  // Longer numbers would not fit the list of moves.
  return std::max(target.row, target.column) < 10'000 ? formatted("{} to {}", step, target) : step;
}

std::string State::describeLegalMoves() const {
  return formatted("from {} to {}", openColumns(position).first, openColumns(position).last);
}

std::optional<MoveId> State::readMove(std::string_view text) const {
  return readNumber(text).transform([](int64_t column) { return MoveId{column}; });
}

}  // namespace chipboard::chips
