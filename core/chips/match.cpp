// The moves in Play. All of them lead to the next row, so one is written as its column alone.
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

bool State::isLegal(Move move) const {
  return move.row == nextRow(position) && openColumns(position).contains(move.column);
}

Block State::legalMovesBlock() const {
  return {{nextRow(position), nextRow(position)}, openColumns(position)};
}

AnyState State::after(Move move) const { return withPosition(afterMove(position, move.column)); }

std::vector<Move> State::offeredMoves() const {
  const int64_t row = nextRow(position);
  const int64_t column = moversCell(position).column;
  return {{row, column - 1}, {row, column}, {row, column + 1}};
}

std::string State::nameMove(Move move) const {
  const int64_t column = moversCell(position).column;
  if (move.column == column) return "Straight";
  return move.column < column ? "Left" : "Right";
}

std::string State::describeMove(Move move) const {
  const std::string step = say("steps {}", lowerCase(nameMove(move)));
  if (move == position.chip(opponent(position.toMove))) return step + " and captures";
  // Longer numbers would not fit the list of moves.
  return std::max(move.row, move.column) < 10'000 ? say("{} to {}", step, move) : step;
}

std::string State::describeLegalMoves() const {
  return say("from {} to {}", openColumns(position).first, openColumns(position).last);
}

std::string State::writeMove(Move move) const { return decimal(move.column); }

std::optional<Move> State::readMove(std::string_view text) const {
  return readNumber(text).transform([this](int64_t column) { return Move{nextRow(position), column}; });
}

}  // namespace chipboard::chips
